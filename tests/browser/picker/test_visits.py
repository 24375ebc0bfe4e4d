"""What lasts how long: filters, "Not today", the winner and the game of the day."""

import datetime

from playwright.sync_api import expect

from support.browser import PHONE, SMALL_PHONE
from support.picker import KEEP_COPIES, draws, overflow, shown, winner

EVENING = datetime.datetime(2027, 3, 5, 23, 58, tzinfo=datetime.UTC)


def aside(page):
    return page.locator("[data-game]:has([aria-pressed=true]) h2").all_inner_texts()


def set_aside(page, *games):
    for game in games:
        page.locator(f"[data-game={game}]").get_by_text("Not today").click(force=True)


def test_games_come_back_singly_or_all_at_once_and_nothing_shifts(visit, sample_url):
    page = visit(sample_url, viewport={"width": 1280, "height": 1400})
    top = page.evaluate("games.offsetTop")
    set_aside(page, "travle", "codenames", "haxball")
    page.get_by_role("button", name="Bring back: Travle").click()
    assert aside(page) == ["Codenames", "HaxBall"]
    assert page.evaluate("games.offsetTop") == top
    page.get_by_role("button", name="Bring all back").click()
    assert aside(page) == []


def test_a_double_click_takes_out_one_game(picker):
    draws(picker, 1)
    picker.dblclick("#skip")
    assert len(aside(picker)) == 1
    picker.locator(".skip[aria-pressed=false]").first.dblclick()
    assert len(aside(picker)) == 2


def test_filters_outlast_tenzies_but_not_the_visit(picker, sample_url):
    picker.click("[data-filter=geo]")
    set_aside(picker, "travle")
    picker.click("#draw")
    picker.goto(sample_url + "tenzies/")
    picker.click("header a")
    picker.wait_for_selector("#reel[data-winner]")
    assert (shown(picker), aside(picker)) == (["travle", "geoguessr"], ["Travle"])
    later = picker.context.new_page()
    later.goto(sample_url)
    assert (len(shown(later)), aside(later)) == (12, ["Travle"])


def test_an_open_page_follows_the_clock(visit, sample_url):
    page = visit("about:blank", [KEEP_COPIES], timezone_id="UTC", reduced_motion="reduce")
    page.clock.install(time=EVENING)
    page.goto(sample_url + "#game=haxball")
    set_aside(page, "travle")
    page.click("#share")
    yesterday = page.inner_text("#daily")
    page.clock.fast_forward("03:00")
    expect(page.locator("#share").get_by_text("Link copied")).to_be_hidden()
    assert page.inner_text("#daily") != yesterday
    page.clock.fast_forward("11:00:00")
    assert aside(page) == ["Travle"]
    page.clock.fast_forward("01:00:00")
    assert aside(page) == []


def test_a_mangled_link_finds_its_game_which_outlasts_a_reload(visit, sample_url):
    page = visit(sample_url + "#game=Travle),", reduced_motion="reduce")
    page.reload()
    assert winner(page) == "travle"


def test_a_link_to_a_game_that_is_gone_says_so(visit, sample_url):
    page = visit(sample_url + "#game=gone")
    expect(page.locator("#notice")).to_have_text(
        "That game is not on the list any more.", use_inner_text=True
    )
    page.click("h1")
    expect(page.locator("#notice")).to_be_empty()


def test_a_query_filters_offline_too(visit, sample_url):
    page = visit(sample_url, service_workers="allow")
    page.evaluate("async () => { await navigator.serviceWorker.ready; }")
    page.context.set_offline(True)
    page.goto(sample_url + "?kind=geo&players=6")
    assert shown(page) == ["travle"]


def test_damaged_storage_is_passed_over(visit, sample_url):
    damage = """
        if (location.host) {
            localStorage["gamereel:/:aside"] = '{"travle": {}, "go": null}';
            sessionStorage["gamereel:/:visit"] = "[{";
        }
    """
    page = visit(sample_url, [damage], reduced_motion="reduce")
    assert (aside(page), len(shown(page))) == ([], 12)


def test_at_twice_the_text_size_nothing_is_cut_or_covered(visit, sample_url):
    page = visit(sample_url, viewport=SMALL_PHONE, locale="de", reduced_motion="reduce")
    page.evaluate("() => { document.documentElement.style.fontSize = '200%' }")
    page.click("[data-filter=geo]")
    for control in ("#draw", "#reset", "#daily", "summary", "[data-game=travle] .skip", "#restore"):
        page.click(control)
        assert overflow(page) == 0, control
    assert page.locator("#tally").evaluate("(p) => p.scrollWidth <= p.clientWidth")


def test_chips_are_large_enough_and_the_chosen_one_shows_in_forced_colours(visit, sample_url):
    page = visit(sample_url, viewport=PHONE, forced_colors="active")
    chips = page.locator("[data-filter]").evaluate_all(
        "(all) => all.map((chip) => [chip.offsetHeight, getComputedStyle(chip).outlineStyle])"
    )
    assert min(height for height, _ in chips) >= 44
    assert chips[0][1] != chips[1][1]
