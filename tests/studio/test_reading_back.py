"""A site that came without its catalogue opens with what its page tells."""

import re

import pytest

import gamereel
from support.sites import ROOT
from support.studio import unzipped
from support.studio_engine import Desk

RELEASED = ROOT / "tests" / "released" / "fixtures"
LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8z"/></svg>'
CLUB = """site:
  title: {de: Verein, en: Club & Co}
  description: "Our games: all of them"
  languages: [de, en]
  logo: logo.svg
  url: https://example.org/play/
kinds:
  cards: Cards
  party: {en: Party, de: Fete}
games:
  - {name: "No", kind: party, players: 4+, minutes: 15-20, age: 8, best: [2, 3, 6], weight: 2.5}
  - {name: "1830", mode: [teams, together], account: yes, where: "3", available: no, kind: Cards}
  - {name: Go, url: "https://go.example/?a=1&b=2", video: https://go.example/v, added: 2026-01-05}
  - {name: Go, players: 1, where: Attic}
  - name: {en: Chess, de: Schach}
    id: kings
    players: 2
    text: {en: A <b> king, de: Ein König}
    expansions: [Clock, {name: {en: Four, de: Vier}, players: 3-4}]
    tags: [{en: Old, de: Alt}, Wood]
    rules: {en: "Sit.\\n\\n2. Move.\\n3. Win.\\n\\n- Or not", de: Zieh.}
  - builtin: tenzies
"""


def opened(content, name="dist"):
    desk = Desk()
    assert desk.bring(content, name)["isReadBack"]
    return desk


def built(desk):
    files = unzipped(desk.download("site"))
    return {name: data for name, data in files.items() if name not in ("studio.json", "games.yaml")}


def test_a_build_of_the_command_line_gives_the_same_site_again():
    site = built(Desk(CLUB, {"logo.svg": LOGO}))
    assert built(opened(site)) == site


def test_a_long_list_comes_whole_from_the_page_alone():
    names = [f"Game {number}" for number in range(200)]
    page = gamereel.build(text=f"games: {names}").files["index.html"]
    assert re.search(rb"<noscript>.*Game 199", page)
    assert opened(page, "index.html").names == names


@pytest.mark.parametrize("folder", ["site", "site-1.1"])
def test_the_sites_of_earlier_releases_open(folder):
    paths = (path for path in (RELEASED / folder).rglob("*") if path.is_file())
    desk = opened({path.relative_to(RELEASED).as_posix(): path.read_bytes() for path in paths})
    assert desk.games == [{"name": "Chess"}, {"name": "Go"}, {"builtin": "tenzies"}]


def test_paragraphs_need_no_end():
    page = (
        "<!doctype html><html lang=en data-languages=[]><li data-game><h2>go</h2></li>"
        "<div data-rules=go><div><p>Sit.<p>Think.<ol><li>Move.</li></ol></div></div><p>Other"
    )
    assert opened(page, "index.html").games == [
        {"name": "go", "rules": "Sit.\n\nThink.\n\n1. Move."}
    ]
