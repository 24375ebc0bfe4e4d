"""A theme's own markup changes nothing, as long as the hooks are there."""

import pytest
from playwright.sync_api import expect

from support.picker import draws, pool, shown
from support.sites import gamereel, write

CATALOGUE = """
site: {theme: mine}
games: [{name: Chess, kind: Board, players: 2}, {name: Go, kind: Board}, {name: Uno, kind: Cards}]
"""
INTRO = """
{% extends "default/picker.html" %}
{% block intro %}
<style>h1 { color: var(--icon) }</style>
<h1>Club</h1><h2>News</h2><ul><li>Friday</li></ul><canvas></canvas>
<details><summary>Join</summary>Us</details>
<form><input name="players" value="9"><input id="mail"></form>
{% endblock %}
"""
CARDS = """
<div id="games">
{% for kind, group in cards|groupby("0.kind.id") %}<h2>{{ kind }}</h2><ul>
{% for game, its_tile in group %}
<li class="own" {% if game.players %}data-players="{{ game.players }}"{% endif %}
    data-game="{{ game.id }}">
  <h3>{{ say(game.name) }}</h3><i title="Kind" data-kind="{{ kind }}"></i><ul><li>Ours</li></ul>
</li>
{% endfor %}</ul>{% endfor %}
</div>
"""
BARE = """
{% extends "base.html" %}
{% block body %}
<button id="draw">Go</button><div id="reel"></div>{% include "cards.html" %}
{% endblock %}
"""


@pytest.mark.parametrize(
    ("name", "text"), [("picker", INTRO), ("cards", CARDS)], ids=["intro", "cards"]
)
def test_own_elements_and_attributes_in_any_order(site, tmp_path, name, text):
    write(tmp_path / f"mine/templates/{name}.html", text)
    page = site(CATALOGUE)
    assert pool(page) == {"chess", "go", "uno"}
    page.click("[data-filter=board]")
    page.click("#more summary")
    page.fill("#players", "3")
    assert shown(page) == draws(page, 1) == ["go"]
    expect(page.locator("#reel b")).to_have_text("Go")
    if name == "picker":
        expect(page.locator("h1")).to_have_css("color", "rgb(232, 69, 47)")
        page.locator("#mail").press_sequentially("a/b")
        assert page.input_value("#mail") == "a/b"


def test_everything_but_the_required_hooks_can_be_left_out(site, tmp_path):
    write(tmp_path / "mine/templates/picker.html", BARE)
    assert pool(site(CATALOGUE)) == {"chess", "go", "uno"}


@pytest.mark.parametrize(
    ("name", "text", "hooks"),
    [
        ("reel", "<!-- <p id=draw> --><p id='reel'></p><p id=drawer></p>", ["#draw"]),
        ("picker", '{% include "cards.html" %}', ["#draw", "#reel"]),
        ("cards", "<ul></ul>", ["[data-game]"]),
    ],
)
def test_a_missing_hook_is_named_with_its_template(tmp_path, name, text, hooks):
    template = write(tmp_path / f"mine/templates/{name}.html", text)
    run = gamereel("check", write(tmp_path / "games.yaml", CATALOGUE), "--json")
    problems = run.report["problems"]
    assert (run.code, [problem["file"] for problem in problems]) == (
        0,
        [str(template)] * len(hooks),
    )
    assert [problem["message"].split()[4].rstrip(",") for problem in problems] == hooks


@pytest.mark.parametrize(
    ("scripts", "code", "is_warned"),
    [
        ("mine", "console.log(1)", True),
        ("catch-up, picker, install, mine", "console.log(1)", False),
        ("mine", "document.querySelector('#draw').onclick = () => {}", False),
    ],
)
def test_a_script_that_displaces_the_pickers_own_is_named(tmp_path, scripts, code, is_warned):
    script = write(tmp_path / "mine/scripts/mine.js", code)
    write(tmp_path / "mine/pages/picker.yaml", f"scripts: [{scripts}]")
    run = gamereel("check", write(tmp_path / "games.yaml", CATALOGUE), "--json")
    found = [(problem["file"], problem["hint"]) for problem in run.report["problems"]]
    hint = "In pages/picker.yaml, write scripts: [catch-up, picker, install, mine]."
    assert (run.code, found) == (0, [(str(script), hint)] * is_warned)


def test_a_themes_own_pages_may_have_everyday_names(site, tmp_path):
    for name in ("menu", "questions", "where", "video", "expansions"):
        write(tmp_path / f"mine/pages/{name}.yaml", f"path: {name}/")
        write(tmp_path / f"mine/templates/{name}.html", '{% extends "base.html" %}')
    page = site(CATALOGUE)
    expect(page.locator("#scheme")).to_be_hidden()
    expect(page.locator("#questions")).to_have_css("display", "flex")
    assert pool(page) == {"chess", "go", "uno"}
