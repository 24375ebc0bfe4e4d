"""A café's shelf: what is known to fit, what is out or new, and what the winner tells a guest."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from gamereel.base.problems import Problems
from gamereel.read.link import read_link
from support.browser import PHONE, axe_violations
from support.catalogues import site_of
from support.host import hosting
from support.picker import draws, follow, pool, shown, winner
from support.sites import RELEASED, build, write

TAGS = ", ".join(f"Tag {n}" for n in range(12))
CAFE = f"""
site: {{budget: 99 KB}}
games:
  - Mystery
  - {{name: The Islands, players: 3-4, minutes: 60, age: 10, where: 1R, url: example.org/i,
      expansions: [Mills, {{name: Seafarers, players: 5-6}}], video: example.org/how, weight: 2}}
  - {{name: Crowd, players: 4-8, minutes: 15, age: 8, mode: teams, where: Shelf 3, kind: Party,
      tags: [{TAGS}], best: 6, added: 2026-11-20, account: yes}}
  - {{name: Orchard, players: 2-4, minutes: 10, age: 3, where: Attic, added: 2027-01-02, weight: 1}}
  - {{name: Away, players: 2-8, minutes: 10, age: 8, available: no, where: Shelf 30, tags: Tag 11}}
"""
TODAY = datetime(2027, 1, 8, 19)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with hosting(build(tmp_path_factory.mktemp("cafe"), CAFE)) as address:
        yield address


@pytest.fixture
def page(visit, url):
    page = visit("about:blank", viewport=PHONE, reduced_motion="reduce")
    page.clock.set_fixed_time(TODAY)
    page.goto(url)
    return page


def remarks(page):
    return dict(
        page.eval_on_selector_all(
            "[data-game]:not([hidden]) .remark",
            "(all) => all.map((one) => [one.parentNode.dataset.game, one.textContent])",
        )
    )


def test_the_page_and_the_table_cards_draw_from_the_same_games(page, tmp_path):
    site = site_of(tmp_path, CAFE)
    for link in (
        *("players=6", "players=9", "players=2&unknown=yes", "minutes=1/2 h", "age=8", "kids=no"),
        *("mode=teams", "account=no", "weight=light&weight=medium", "players=6&best=yes"),
        *("kind=party", "tag=tag-11", "tag=tag-11&tag=tag-2", "new=yes"),
    ):
        follow(page, link)
        games = read_link(link, site, Problems()).games
        assert pool(page) == {game.id for game in games}, link


def test_a_game_without_figures_is_last_marked_and_drawn_only_if_asked_or_alone(page):
    follow(page, "players=7&minutes=15")
    assert shown(page) == ["crowd", "away", "mystery"]
    assert remarks(page)["mystery"] == "Not known to fit"
    assert (pool(page), page.inner_text("#tally b")) == ({"crowd"}, "1")
    page.get_by_role("button", name="1 may fit").click()
    assert pool(page) == {"crowd", "mystery"}
    page.get_by_role("button", name="Remove filter Also those").click()
    assert pool(page) == {"crowd"}
    follow(page, "players=99")
    assert draws(page, 1) == ["mystery"]
    expect(page.locator("#reel")).to_contain_text("Not known to fit")
    expect(page.locator("#include")).to_be_hidden()


def test_a_game_says_which_expansion_it_needs(page):
    follow(page, "game=the-islands&players=6")
    assert remarks(page)["the-islands"] == page.inner_text("#reel .remark") == "with Seafarers"
    page.fill("[data-sets=players]", "4")
    assert "the-islands" not in remarks(page)
    assert (winner(page), page.locator("#reel .remark").count()) == ("the-islands", 0)


def test_no_draw_choice_or_day_lands_on_a_game_that_is_out(page):
    expect(page.locator("[data-game=away]")).to_contain_text("Not available")
    assert page.inner_text("#tally b") == "4"
    for day in range(1, 11):
        page.clock.set_fixed_time(datetime(2027, 2, day, 19))
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert page.inner_text("#daily b") != "Away"
    follow(page, "players=2")
    page.click("#three")
    page.click("[data-choice=orchard]:only-child")
    page.click("#played")
    assert pool(page) == {"orchard"}  # the round does not wait for the other
    follow(page, "game=away")
    expect(page.locator("#reel")).to_contain_text("Not available")


def test_a_themes_own_cards_keep_a_game_that_is_out_from_the_draw(site, tmp_path):
    write(tmp_path / "mine/templates/cards.html", (RELEASED / "cards.html").read_text("utf-8"))
    page = site("site: {theme: mine}\ngames: [Go, {name: Away, available: no}]")
    assert (pool(page), remarks(page)) == ({"go"}, {"away": "Not available"})


def test_a_game_is_new_for_sixty_days_by_the_visitors_clock(page):
    follow(page, "sort=added")
    assert shown(page) == ["orchard", "crowd", "mystery", "the-islands", "away"]
    follow(page, "new=yes")
    for day, new in ((18, ["crowd", "orchard"]), (19, ["orchard"])):
        page.clock.set_fixed_time(datetime(2027, 1, day, 12))
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert (shown(page), remarks(page)) == (new, dict.fromkeys(new, "New"))


def test_the_winner_says_teams_and_where_and_offers_its_video(page):
    said = {
        "crowd": ["Teams", "4–8 players", "15 min", "Shelf 3"],
        "orchard": ["2–4 players", "10 min", "Where: Attic"],
        "the-islands": ["3–4 players", "60 min", "Shelf: 1R"],
    }
    video = page.get_by_role("link", name="Watch how to play")
    for game, figures in said.items():
        follow(page, f"game={game}")
        assert page.locator("#reel .figures i").all_inner_texts() == figures
        assert video.count() == (game == "the-islands")
    assert page.inner_text("#play") == "Website"
    expect(video).to_have_attribute("href", "https://example.org/how")
    assert axe_violations(page) == []
    page.click("#about")
    expect(page.locator("#details-video")).to_have_attribute("href", "https://example.org/how")


def test_a_press_anywhere_on_a_card_opens_its_details_over_a_page_that_stays(page):
    assert page.locator("[data-game] .skip").count() == 0
    page.click("[data-game=the-islands] a")
    expect(page.locator("#details h2")).to_have_text("The Islands")
    assert len(page.context.pages) == 1
    place = page.evaluate("scrollY")
    page.mouse.move(3, 3)
    page.mouse.wheel(0, -300)
    page.get_by_role("button", name="Not today").click()
    assert page.evaluate("scrollY") == place
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#aside-games button")).to_have_text(["The Islands"])


def test_a_links_filters_are_chips_and_the_panel_shows_the_count_and_whole_tags(page):
    follow(page, "players=6&tag=tag-9&kids=no")
    expect(page.locator("#players")).to_be_hidden()
    chips = page.locator("#chosen button")
    assert chips.all_inner_texts() == ["Players 6", "No kids’ games", "Tag 9"]
    chips.nth(1).click()
    assert chips.all_inner_texts() == ["Players 6", "Tag 9"]
    page.get_by_text("All filters").click()
    for part in ("#players", "#tally"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    tags = page.locator("#tags label:visible")
    assert tags.all_inner_texts() == ["Tag 11", *(f"Tag {n}" for n in (0, 1, 2, 3, 4, 9))]
    page.click("#all-tags")
    assert tags.count() == 12


def test_words_together_win_and_an_article_is_not_sorted_by(page):
    follow(page, "search=shelf 3")
    assert shown(page) == ["crowd"]
    follow(page, "sort=name")
    assert shown(page) == ["away", "crowd", "the-islands", "mystery", "orchard"]


def test_a_page_has_a_fields_code_only_if_its_list_has_the_field(tmp_path, sample_dist):
    cafe = (build(tmp_path, CAFE) / "index.html").read_text("utf-8")
    sample = (sample_dist / "index.html").read_text("utf-8")
    for trace in ("#out", "#is-new", "#video", "#only-with", "#include", ".shelved"):
        assert (trace in cafe, trace in sample) == (True, False), trace


def test_a_game_that_is_out_does_not_keep_those_that_may_fit_from_the_draw(page, tmp_path):
    link = "players=2&minutes=10&kids=no"
    follow(page, link)
    assert shown(page) == ["away", "mystery"]
    assert set(draws(page, 3)) == {"mystery"}
    expect(page.locator("#include")).to_be_hidden()
    games = read_link(link, site_of(tmp_path, CAFE), Problems()).games
    assert [game.id for game in games] == ["mystery"]


def test_choices_have_the_remarks_of_their_cards(page):
    follow(page, "players=6&three=the-islands,crowd,mystery")
    expect(page.locator("[data-choice] small")).to_have_text(
        ["with Seafarers", "New", "Not known to fit"], use_inner_text=True
    )
    last = page.locator("[data-choice=crowd] i:visible").last
    assert last.evaluate("(figure) => getComputedStyle(figure, '::after').content") == "none"


def test_a_linked_choice_that_has_gone_out_says_so_and_cannot_win(page):
    follow(page, "present=yes&three=away,crowd,orchard")
    expect(page.locator("[data-choice=away]")).to_contain_text("Not available")
    expect(page.locator("[data-choice=away]")).to_be_disabled()
    for key in ("PageDown", "PageDown", "PageDown", "b"):
        page.keyboard.press(key)
    assert winner(page) == "crowd"


def test_the_reel_says_when_there_is_nothing_to_draw(page):
    for link in ("search=nothing", "search=away"):
        follow(page, link)
        assert page.inner_text("#reel").strip() == "No game fits."
        looks = page.eval_on_selector_all(
            "#draw, #three", "(both) => both.map((one) => getComputedStyle(one).backgroundColor)"
        )
        assert looks[0] == looks[1]
    page.click("#reset")
    assert "No game fits." not in page.inner_text("#reel")


def test_a_link_may_have_its_choices_in_capitals(page):
    follow(page, "MODE=Teams&KIDS=NO&Sort=NAME")
    ticked = page.eval_on_selector_all("#more :checked", "(all) => all.map((one) => one.value)")
    assert sorted(ticked) == ["name", "no", "teams"]
