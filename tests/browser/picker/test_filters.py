"""Filters and "Not today" narrow the list and the draw alike."""

from playwright.sync_api import expect

from support.browser import SMALL_PHONE
from support.picker import draws, pool, shown, winner

SHELF = """
games:
  - {name: Würfelturm, kind: Family, players: 2-6, minutes: 15-25, age: 6, mode: free-for-all}
  - {name: Шпион, kind: Party, players: 4+, minutes: 10, age: 12, mode: teams, account: yes}
  - {name: Duel, kind: Family, players: 2, minutes: 45, text: A café standoff.}
  - Anything
"""
# What is typed or ticked, the games that fit, and those that are not known to.
ANSWERS = [
    ({"#players": "7"}, ["шпион"], ["anything"]),
    ({"#minutes": "15"}, ["wurfelturm", "шпион"], ["anything"]),
    ({"#age": "8"}, ["wurfelturm"], ["duel", "anything"]),
    ({"#players": "2", "#minutes": "20"}, ["wurfelturm"], ["anything"]),
    ({"#search": "wurfel"}, ["wurfelturm"], []),
    ({"#search": "шпион"}, ["шпион"], []),
    ({"#search": "CAFE"}, ["duel"], []),
    ({"#search": "family"}, ["wurfelturm", "duel"], []),
    ({"Teams": True}, ["шпион"], ["duel", "anything"]),
    ({"No account needed": True, "#players": "4"}, ["wurfelturm"], ["anything"]),
    ({"No kids’ games": True}, ["шпион", "duel", "anything"], []),
]


def test_a_kind_narrows_list_and_draw_and_is_gone_after_a_reload(picker):
    picker.click("[data-filter=geo]")
    assert shown(picker) == ["travle", "geoguessr"]
    assert set(draws(picker, 10)) == {"travle", "geoguessr"}
    assert picker.locator("#tally").inner_text() == "2 of 12 in the draw"
    picker.click("summary")
    picker.fill("#players", "9")
    picker.get_by_role("checkbox", name="No account needed").check()
    picker.reload()
    assert len(shown(picker)) == 12
    assert picker.locator("[data-filter][aria-pressed=true]").inner_text() == "All"
    assert picker.input_value("#players") == ""


def test_more_filters(site):
    page = site(SHELF)
    for inputs, expected, unknown in ANSWERS:
        page.click("summary")
        for control, value in inputs.items():
            if value is True:
                page.get_by_role("checkbox", name=control).check()
            else:
                page.fill(control, value)
        assert (shown(page), pool(page)) == (expected + unknown, set(expected)), inputs
        page.click("summary")
        assert page.locator("summary b").inner_text() == str(len(inputs)), inputs
        page.click("#reset")


def test_a_control_is_there_only_where_the_catalogue_has_data_for_it(site):
    controls = """() => [...document.querySelectorAll("#more input")].map((input) => input.name)
        .filter((name) => name !== "sort" && name !== "played")"""
    assert site("games: [Chess, Go]").evaluate(controls) == ["search"]
    page = site("games: [{name: Chess, minutes: 30}, Go]")
    assert page.evaluate(controls) == ["minutes", "unknown", "search"]
    assert page.locator("[data-filter]").count() == 0


def test_slash_opens_and_focuses_the_search_and_is_a_letter_inside_it(picker):
    picker.keyboard.type("/ha/")
    assert picker.input_value("#search") == "ha/"
    picker.keyboard.press("Backspace")
    picker.keyboard.type("x\n")
    assert shown(picker) == ["haxball"]


def test_when_nothing_fits_the_page_says_so_and_offers_to_reset(picker):
    draws(picker, 1)
    picker.click("[data-filter=geo]")
    picker.keyboard.type("/football")
    expect(picker.locator("#none")).to_be_visible()
    expect(picker.locator("#draw")).to_be_disabled()
    assert draws(picker, 1) == [None]
    picker.get_by_role("button", name="Reset filters").click()
    assert len(shown(picker)) == 12
    expect(picker.locator("#none")).to_be_hidden()
    expect(picker.locator("#draw")).to_be_enabled()


def test_not_today_from_a_card_and_back(picker):
    button = picker.get_by_role("button", name="Not today: Travle")
    picker.click("[data-filter=geo]")
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")
    assert set(draws(picker, 10)) == {"geoguessr"}
    button.click()
    assert set(draws(picker, 10)) == {"travle", "geoguessr"}
    button.click()
    picker.reload()
    assert "travle" not in pool(picker)


def test_not_today_from_the_winner_draws_again_until_none_is_left(picker):
    picker.click("[data-filter=geo]")
    (first,) = draws(picker, 1)
    picker.click("#skip")
    assert {first, winner(picker)} == {"travle", "geoguessr"}
    picker.click("#skip")
    expect(picker.locator("#draw")).to_be_disabled()
    expect(picker.locator("#restore")).to_be_focused()
    picker.keyboard.press("Enter")
    assert set(draws(picker, 10)) == {"travle", "geoguessr"}


def test_the_far_end_of_a_long_list_can_be_found_and_drawn(site):
    page = site(
        "games:\n" + "".join(f"- {{name: Game {n}, players: {n}}}\n" for n in range(1, 301))
    )
    page.click("summary")
    page.fill("#players", "300")
    assert shown(page) == draws(page, 1) == ["game-300"]
    expect(page.locator("[data-game=game-300] h2")).to_be_in_viewport()
    assert page.locator("#reel").inner_text().split() == ["Game", "300", "300", "players"]


def test_a_filtered_long_list_keeps_its_order_and_leaves_no_gaps(site):
    games = "".join(f"- {{name: G{n}, kind: k{n % 7 % 3}, age: {n % 5 + 1}}}\n" for n in range(100))
    page = site(f"games:\n{games}", viewport={"width": 1280, "height": 900})
    page.click("summary")
    for kind, age in [(1, 2), (2, 5), (0, 1), (1, 4), (0, 5), (2, 3)]:
        page.click(f"[data-filter=k{kind}]")
        page.fill("#age", str(age))
        assert shown(page) == [f"g{n}" for n in range(100) if n % 7 % 3 == kind and n % 5 < age]
    for width, columns in [(1280, 3), (800, 2), (390, 1)]:
        page.set_viewport_size({"width": width, "height": 900})
        page.wait_for_function(
            """(columns) => {
                const lefts = [...document.querySelectorAll("[data-game]:not([hidden])")]
                    .map((card) => card.getBoundingClientRect().left);
                return new Set(lefts).size === columns
                    && lefts.every((x, i) => x === lefts[i % columns]);
            }""",
            arg=columns,
        )
    page.click("#reset")
    assert shown(page) == [f"g{n}" for n in range(100)]


def test_a_winner_survives_typing_a_number_that_it_fits(visit, sample_url):
    page = visit(sample_url + "#game=codenames", reduced_motion="reduce")
    page.click("summary")
    page.type("#players", "1")
    assert page.get_attribute("#reel", "data-winner") is None
    page.keyboard.type("0")
    assert winner(page) == "codenames"


def test_a_link_within_the_page_keeps_the_filters(picker):
    picker.click("[data-filter=geo]")
    picker.evaluate("() => new Promise((done) => { onhashchange = done; location = '#games'; })")
    assert (len(shown(picker)), picker.evaluate("location.hash")) == (2, "#games")


def test_search_does_not_run_languages_together(site):
    page = site("site: {languages: [en, de]}\ngames: [{name: {en: Chess, de: Schach}}, Go]")
    page.keyboard.type("/sssch")
    assert shown(page) == []
    page.fill("#search", "schach")
    assert shown(page) == ["chess"]


def test_on_a_small_phone_the_note_and_the_reel_come_into_view(visit, sample_url):
    page = visit(sample_url, viewport=SMALL_PHONE, reduced_motion="reduce")
    page.keyboard.type("/zzz")
    expect(page.locator("#none")).to_be_in_viewport()
    page.click("#reset")
    page.evaluate("() => document.querySelector('#draw').scrollIntoView()")
    page.click("#draw")
    expect(page.locator("#reel")).to_be_in_viewport(ratio=0.99)
