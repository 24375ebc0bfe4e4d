"""Links to a draw, and the game of the day."""

import datetime

from playwright.sync_api import expect

from support.browser import arrive
from support.picker import KEEP_COPIES, draws, shown, winner
from support.sites import build

HURRY_SPINS = """
const animate = Element.prototype.animate;
Element.prototype.animate = function (...all) {
  window.spun = true;
  return Object.assign(animate.apply(this, all), { playbackRate: 50 });
};
"""


def copy_link(page):
    page.click("#share")
    expect(page.locator("#share").get_by_text("Link copied")).to_be_visible()
    return page.evaluate("copied")


def test_a_link_spins_to_the_same_winner_after_the_list_was_reordered(site, visit, tmp_path):
    page = site("games: [围棋, 象棋, Go & more, Uno]", init=[KEEP_COPIES])
    links = {}
    while len(links) < 4:
        (drawn,) = draws(page, 1)
        links[drawn] = links.get(drawn) or copy_link(page)
    build(tmp_path, "games: [New, Uno, Go & more, 象棋, 围棋]")
    guest = visit("about:blank", [HURRY_SPINS])
    for game, link in links.items():
        arrive(guest, link)
        assert (winner(guest), guest.evaluate("spun")) == (game, True)


def test_a_link_carries_filters_which_show_and_then_leave_the_address(visit, sample_url):
    host = visit(sample_url, [KEEP_COPIES], reduced_motion="reduce")
    host.click("[data-filter=guessing]")
    host.click("summary")
    host.fill("#players", "7")
    (drawn,) = draws(host, 1)
    guest = visit(copy_link(host), reduced_motion="reduce")
    assert (winner(guest), shown(guest), guest.url) == (drawn, shown(host), sample_url)
    assert guest.locator("#chosen button").all_inner_texts() == ["Guessing", "Players 7"]
    expect(guest.locator("#players")).to_have_value("7")
    guest.reload()
    assert len(shown(guest)) == 12


def test_a_link_works_offline(visit, sample_url):
    page = visit(sample_url, reduced_motion="reduce", service_workers="allow")
    page.evaluate("async () => { await navigator.serviceWorker.ready; }")
    page.context.set_offline(True)
    guest = page.context.new_page()
    guest.goto(sample_url + "#game=haxball")
    assert winner(guest) == "haxball"


def test_filters_that_no_longer_fit_the_winner_give_way(visit, sample_url):
    page = visit(sample_url + "#game=haxball&kind=geo", reduced_motion="reduce")
    assert (winner(page), len(shown(page))) == ("haxball", 12)


def test_a_stale_or_mangled_link_opens_the_normal_page(visit, sample_url):
    page = visit("about:blank", reduced_motion="reduce")
    for fragment in (
        "game=gone&kind=geo",
        "game=%E0%A4%A",
        "kind=nope&players=x&minutes=-1&mode=y",
        '"]<b>&&==',
    ):
        arrive(page, f"{sample_url}#{fragment}")
        assert len(shown(page)) == 12, fragment
        assert page.get_attribute("#reel", "data-winner") is None, fragment
        expect(page.locator("#reset"), fragment).to_be_hidden()


def test_without_a_clipboard_the_link_is_shown_to_copy(visit, sample_url):
    none = "Object.defineProperty(navigator, 'clipboard', {}); prompt = (_, t) => self.offered = t"
    page = visit(sample_url + "#game=travle", [none], reduced_motion="reduce")
    page.click("#share")
    assert page.evaluate("offered") == sample_url + "#game=travle"


def test_the_game_of_the_day_is_the_same_everywhere_and_goes_through_the_list(visit, sample_url):
    def two_rounds(zone, hour_in_utc):
        page = visit(sample_url, timezone_id=zone, reduced_motion="reduce")
        for day in range(1, 25):
            page.clock.set_fixed_time(
                datetime.datetime(2027, 3, day, hour_in_utc, tzinfo=datetime.UTC)
            )
            page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
            yield page.inner_text("#daily b")
        page.click("#daily")
        assert page.inner_text("#daily b") == page.inner_text("#said") == page.inner_text("#reel b")

    days = list(two_rounds("Asia/Tokyo", 1))
    assert days == list(two_rounds("America/Los_Angeles", 23))
    assert len(set(days)) == 12


def test_a_kind_or_a_tag_may_have_signs_in_its_name(visit, host, tmp_path):
    games = "[{name: Go, kind: Co-op!, tags: D&D}, {name: Uno, kind: Co-op!}, Skat]"
    url = host(build(tmp_path, f"games: {games}"))
    assert shown(visit(url + "#kind=co-op%21")) == ["go", "uno"]
    assert shown(visit(url + "#tag=d%26d%20see%20you")) == ["go"]
