"""What a visitor meets with real lists: long words, old links and small screens."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.browser import PHONE
from support.host import hosting
from support.picker import follow
from support.sites import build

PROJECTOR = {"width": 1280, "height": 720}
SENTENCE = "A village looks for the wolves among its people, one night at a time."
LIBRARY = f"""
site: {{languages: [en, de, fr]}}
games:
  - {{name: Werewolves of Miller's Hollow and the New Moon, id: wolves, text: "{SENTENCE}"}}
  - {{name: Mafia, text: "{SENTENCE}", kind: Party, players: 6-16, minutes: 20, rules: Vote.}}
  - {{name: Regenbogenbande, kind: Family, tags: [Kids], players: 2-4, minutes: 15}}
""" + "".join(f"  - Game {n}\n" for n in range(160))
# For each choice, the least room between its border and the lines that it shows.
ROOM = """(all) => all.map((choice) => {
  const box = choice.getBoundingClientRect();
  const lines = [...choice.querySelectorAll("b, p")].map((one) => one.getBoundingClientRect())
    .filter((line) => line.height && line.left < box.right);
  return Math.min(...lines.flatMap((line) => [line.top - box.top, box.bottom - line.bottom]));
})"""


@pytest.fixture(scope="module")
def library_url(tmp_path_factory):
    with hosting(build(tmp_path_factory.mktemp("library"), LIBRARY, "--budget", "1 MB")) as url:
        yield url


@pytest.fixture
def library(visit, library_url):
    def open_library(fragment="", viewport=PHONE):
        return visit(library_url + fragment, viewport=viewport, reduced_motion="reduce")

    return open_library


def test_three_choices_have_room_and_none_comes_twice(library):
    page = library("#three=wolves,mafia,regenbogenbande")
    for viewport in (PHONE, PROJECTOR):
        page.set_viewport_size(viewport)
        assert min(page.eval_on_selector_all("[data-choice]", ROOM)) >= 5
        sentence = page.locator("[data-choice=mafia] p:last-child")
        assert sentence.evaluate("(one) => one.scrollHeight - one.clientHeight") <= 1
    follow(page, "three=mafia,Mafia,wolves")
    expect(page.locator("[data-choice] > span")).to_have_text(["1", "3"])


def test_a_winners_long_word_stays_whole_on_a_phone(library):
    name = library("#game=regenbogenbande").locator("#reel b")
    type_px = name.evaluate("(name) => parseFloat(getComputedStyle(name).fontSize)")
    assert 20 <= type_px <= name.bounding_box()["height"] < 2 * type_px


def test_a_link_says_that_its_kind_or_tag_is_gone(library):
    page = library("#kind=Party&tag=KIDS")
    expect(page.locator("#notice")).to_be_empty()
    for gone in ("kind=quiz", "tag=loud"):
        page.keyboard.press("Shift")  # which clears a notice
        follow(page, f"{gone}&players=2")
        expect(page.locator("#notice")).to_contain_text("That kind is not on the list")
        expect(page.locator("#players")).to_have_value("2")


def test_the_open_panel_shows_every_order_and_nothing_lies_on_it(library):
    page = library("#game=mafia")
    page.click("#skip")
    page.get_by_text("All filters").click()
    for order in page.locator("#orders label").all():
        expect(order).to_be_in_viewport(ratio=0.99)
    panel, aside = (page.locator(one).bounding_box() for one in ("#more", "#aside"))
    assert aside["y"] >= panel["y"] + panel["height"]


def test_a_projector_shows_its_filters_and_what_is_to_come(library):
    page = library("#game=mafia")
    page.click("#skip")
    page.get_by_text("All filters").click()
    follow(page, "present=yes&kind=family&players=2")
    expect(page.locator("#chosen button").first).to_be_visible()
    assert page.locator("#restore").bounding_box()["height"] < 50  # on one line
    page.set_viewport_size(PROJECTOR)
    for waiting in ("#present-blank", "#timer"):
        expect(page.locator(waiting)).to_be_visible()
    page.click("#draw")
    expect(page.locator("#present-blank")).to_be_hidden()


def test_a_projectors_stage_waits_for_the_count_that_would_push_it_down(visit, sample_url):
    def cut_before_the_count(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().partition("<div id=ask")[0])

    page = visit("about:blank")
    page.route(sample_url, cut_before_the_count)
    page.goto(f"{sample_url}#present=yes")
    expect(page.locator("h1")).to_be_visible()
    expect(page.locator("#reel")).to_have_css("visibility", "hidden")


def test_the_keyboard_keeps_its_place_and_its_whole_ring(picker):
    picker.press("[data-game=travle] .skip", "Enter")
    picker.press("#aside-games button", "Enter")
    expect(picker.locator("#draw")).to_be_focused()
    picker.keyboard.press("Enter")
    picker.evaluate("scrollTo(0, 0)")
    box = picker.locator("#draw").bounding_box()
    below = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] + 4}
    dot = Image.open(io.BytesIO(picker.screenshot(clip={**below, "width": 1, "height": 1})))
    red, _, blue = dot.getpixel((0, 0))[:3]
    assert blue > red + 60
