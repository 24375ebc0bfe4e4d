"""A theme written from the manual of version 1.1 works. The examples are as it printed them."""

import pytest
from playwright.sync_api import expect

import gamereel
from support.host import hosting
from support.picker import winner
from support.sites import write

CATALOGUE = """
site:
  theme: mine
  logo: logo.svg
  colors:
    accent: "#ff6b00"
    page: {light: midnight blue, dark: "#0b1f3a"}
  icon: meeple
games:
  - {name: Chess, mark: flag}
  - {name: The Mind, mark: initial}
  - builtin: quiz
"""
FILES = {
    "logo.svg": """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2" fill="red"/></svg>
        """,
    "marks/flag.svg": """
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">
          <path d="M14 38V11l20 8-20 8" fill="none" stroke="#000" stroke-width="3"/>
          <circle cx="30" cy="35" r="3"/>
        </svg>
        """,
    "locales/en.yaml": "picker:\n  draw: Spin the reel!",
    "mine/theme.yaml": "extends: club",
    "mine/styles/custom.css": "h1 { font-style: italic }",
    "mine/templates/picker.html": """
        {% extends "club/picker.html" %}
        {% block intro %}{{ super() }}<p id="welcome">{{ t("picker.draw") }}</p>{% endblock %}
        """,
    "mine/pages/picker.yaml": "scripts: [catch-up, picker, install, mine]",
    "mine/scripts/mine.js": "document.body.dataset.mine = 'ran'; // ends in a comment",
    "mine/pages/quiz.yaml": "path: quiz/\ntemplate: quiz.html\nstyles: [base]\ncard: {players: 2+}",
    "mine/templates/quiz.html": """
        {% extends "base.html" %}
        {% block body %}<h1>{{ say(title) }}</h1><a id="back" href="{{ page.root }}">Back</a>
        {% endblock %}
        """,
    "club/styles/custom.css": "h1 { font-style: normal; text-transform: uppercase }",
    "club/templates/picker.html": """
        {% extends "default/picker.html" %}
        {% block footer %}<p>Every Friday at seven.</p>{% endblock %}
        """,
}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    for name, text in FILES.items():
        write(folder / name, text)
    result = gamereel.build(write(folder / "games.yaml", CATALOGUE))
    assert result.report["problems"] == []
    result.write(folder / "dist")
    with hosting(folder / "dist") as address:
        yield address


def test_colours_logo_marks_and_words_show(visit, url):
    page = visit(url, color_scheme="dark")
    expect(page.locator("#draw")).to_contain_text("Spin the reel!")
    expect(page.locator("#draw")).to_have_css("background-color", "rgb(255, 107, 0)")
    expect(page.locator("img[src='logo.svg']")).to_be_visible()
    expect(page.locator("svg text", has_text="M")).to_have_count(1)
    assert "M14 38V11" in page.content()


def test_each_layer_adds_its_templates_styles_and_scripts(visit, url):
    page = visit(url, reduced_motion="reduce")
    expect(page.get_by_text("Every Friday at seven.")).to_be_visible()
    expect(page.locator("#welcome")).to_have_text("Spin the reel!")
    expect(page.locator("h1")).to_have_css("font-style", "italic")
    expect(page.locator("h1")).to_have_css("text-transform", "uppercase")
    expect(page.locator("body")).to_have_attribute("data-mine", "ran")
    page.click("#draw")
    assert winner(page) in ("chess", "the-mind", "quiz")


def test_a_declared_page_is_a_game_on_the_list(visit, url):
    page = visit(f"{url}#game=quiz", reduced_motion="reduce")
    page.click("#play")
    expect(page.locator("h1")).to_have_text("Quiz", ignore_case=True)
    page.click("#back")
    expect(page.locator("#draw")).to_be_visible()
