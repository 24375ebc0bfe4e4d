"""The first screen: two questions and the draw, with all else behind words."""

import io

from PIL import Image
from playwright.sync_api import expect

from support.browser import PHONE, SMALL_PHONE
from support.picker import draws, follow, settle, shown, winner
from support.sites import gamereel, write

WORDLESS = """() => [...document.querySelectorAll("button, a, summary")].filter((control) => {
    const seen = [...control.querySelectorAll(".sr")]
        .reduce((text, hidden) => text.replace(hidden.innerText, ""), control.innerText);
    return control.checkVisibility() && !seen.trim();
}).map((control) => control.outerHTML)"""


def test_how_many_how_long_and_draw_are_on_the_first_screen(visit, sample_url):
    page = visit(sample_url, viewport=SMALL_PHONE, reduced_motion="reduce")
    for words, typed in (("How many?", "14"), ("How long?", "1/4 h")):
        page.get_by_text(words).click()
        page.keyboard.type(typed)
    expect(page.locator("#draw")).to_be_in_viewport(ratio=1)
    assert (page.input_value("#players"), page.input_value("#minutes")) == ("14", "1/4 h")
    page.keyboard.press("Enter")
    assert winner(page) in shown(page)
    assert 0 < len(shown(page)) < 12
    assert page.evaluate(WORDLESS) == []
    page.click("#reset")
    assert page.input_value("[data-sets=players]") == ""


def test_the_menu_has_words_and_closes_at_escape_a_choice_or_a_press_elsewhere(picker):
    switches = picker.locator("#menu + div > :visible")
    assert switches.count() == 0
    picker.click("#menu")
    said = [" ".join(words.split()) for words in switches.all_inner_texts()]
    assert said == ["DE Deutsch", "Dark mode", "Projector view", "Sound"]
    picker.keyboard.press("Tab")
    picker.keyboard.press("Escape")
    expect(picker.locator("#menu")).to_be_focused()
    assert switches.count() == 0
    for press in ("main > p", "#scheme"):
        picker.click("#menu")
        picker.click(press)
        assert switches.count() == 0


def test_the_game_of_the_day_shows_only_while_it_fits(picker):
    name = picker.inner_text("#daily b")
    follow(picker, f"search={name}")
    expect(picker.locator("#daily")).to_be_visible()
    follow(picker, "search=" + ("haxball" if name == "Travle" else "travle"))
    expect(picker.locator("#daily")).to_be_hidden()


def test_a_phone_shows_every_game_that_is_set_aside(visit, sample_url):
    page = visit(sample_url, viewport=SMALL_PHONE, reduced_motion="reduce")
    for game in ("gartic-phone", "guess-the-price", "geoguessr"):
        page.click(f"[data-game={game}] .skip")
    buttons = page.locator("#aside button").all()
    assert len(buttons) == 4
    for button in buttons:
        expect(button).to_be_in_viewport(ratio=0.99)


def test_a_tiny_list_offers_nothing_that_it_has_no_use_for(site):
    assert site("games: [Chess, Go]").locator("#three").count() == 0
    page = site("games: [{name: Chess, players: 2}]")
    assert page.locator("input:visible, summary:visible, #daily").count() == 0
    assert page.locator("#history").count() == 1
    assert draws(page, 1) == ["chess"]


def test_a_label_runs_its_own_way_on_an_arabic_site(site):
    page = site(
        'site: {languages: [ar]}\ngames: [{name: Go, kind: "Co-op!", tags: "Co-op!"}, Uno]',
        viewport=PHONE,
    )
    page.locator("[data-filter]").last.click()
    page.get_by_text("كل الفلاتر").click()
    ends = (
        page.get_by_text("Co-op!")
        .locator("visible=true")
        .evaluate_all(
            """(all) => all.map((label) => {
            const text = [...label.childNodes].find((node) => node.data), range = new Range();
            const left = (at) => {
                range.setStart(text, at);
                range.setEnd(text, at + 1);
                return range.getBoundingClientRect().left;
            };
            return left(5) > left(0);
        })"""
        )
    )
    assert ends == [True] * 4


def test_a_part_that_has_no_slot_is_named_and_the_menus_go_to_the_header(tmp_path, site):
    write(
        tmp_path / "mine/templates/picker.html",
        """
        {% extends "base.html" %}
        {% block body %}
        <header>{{ slot("header") }}</header>
        {% include "reel.html" %}{% include "filters.html" %}{% include "cards.html" %}
        {{ slot("words") }}
        {% endblock %}
        """,
    )
    expect(site("site: {theme: mine}\ngames: [Go, Uno]").locator("header #present")).to_be_visible()
    (problem,) = gamereel("check", tmp_path / "games.yaml", "--json").report["problems"]
    assert problem["message"] == 'The page has no slot("end"), so it is without: history.'
    assert problem["file"].endswith("mine/templates/picker.html")


def test_the_panel_opens_into_view_and_leaves_the_kinds_as_they_look(visit, sample_url):
    page = visit(sample_url, viewport=SMALL_PHONE, reduced_motion="reduce")
    chip = page.locator("[data-filter='']")
    page.get_by_text("All filters").click()
    for field in ("#players", "#search", "#tally"):
        expect(page.locator(field)).to_be_in_viewport(ratio=1)
    page.click("#search", trial=True)  # which the count must not cover
    page.mouse.wheel(0, 200)
    settle(page)
    picture = Image.open(io.BytesIO(chip.screenshot()))
    middle, bottom = picture.width // 2, picture.height - 4
    assert picture.getpixel((middle, bottom)) == picture.getpixel((middle, 4))


def test_enter_on_an_answer_that_is_no_number_says_so(picker):
    picker.get_by_text("How long?").click()
    picker.keyboard.type("soon\n")
    assert "Type a number" in picker.inner_text("#notice")


def test_the_winners_buttons_leave_each_others_focus_ring_whole(visit, sample_url):
    page = visit(f"{sample_url}#game=travle", viewport=PHONE, reduced_motion="reduce")
    page.press("#played", "Tab")
    box = page.locator("#skip:focus-visible").bounding_box()
    around = {"x": box["x"] - 8, "y": box["y"] + box["height"] / 2, "height": 1}
    line = Image.open(io.BytesIO(page.screenshot(clip={**around, "width": box["width"] + 16})))
    ring = [
        x for x in range(line.width) if line.getpixel((x, 0))[2] > line.getpixel((x, 0))[0] + 99
    ]
    assert max(ring, default=0) - min(ring, default=0) > box["width"] - 8


def test_a_choices_sentence_gives_way_to_its_name(site):
    text = "A quick game for the whole class, on your feet, with no chairs."
    games = ", ".join(f'{{name: Two Truths and a Very Big Lie {n}, text: "{text}"}}' for n in "ABC")
    page = site(f"games: [{games}]", viewport=SMALL_PHONE)
    page.click("#three")
    for name in page.locator("[data-choice] b").all():
        assert name.evaluate("(name) => name.scrollHeight - name.clientHeight") <= 1
