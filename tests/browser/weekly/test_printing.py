"""The poster and the table cards, printed to PDF and read back with a scanner."""

import pypdfium2
import pytest
import zxingcpp

from gamereel.api.qr import qr_cards
from gamereel.base.problems import Problems
from gamereel.read.catalogue.reader import read_catalogue
from gamereel.read.link import read_link
from support.picker import shown
from support.sites import build

URL = "https://xn--bcherei-n2a.example/gr%C3%B6%C3%9Fe/"
LINKS = {"players=2&minutes=30": "players=2&minutes=30", "kind=围棋": "kind=%E5%9B%B4%E6%A3%8B"}
OVERFLOWING = """() => [...document.querySelectorAll(".poster, .face")]
    .filter((box) => box.scrollHeight > box.clientHeight + 1
        || box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.innerText)"""


def cards(tmp_path, settings, links):
    text = f"""
site: {{url: "https://bücherei.example/größe/", {settings}}}
games: [{{name: Go, kind: 围棋, players: 2, minutes: 20, age: 6, weight: 4}}, Chess]
"""
    (tmp_path / "cards.html").write_text(qr_cards(text=text, links=links).html, "utf-8")
    return (tmp_path / "cards.html").as_uri()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_printed_code_leads_where_it_should(tmp_path, visit, paper):
    dark = 'colors: {page: "#0b1f3a", text: "#ffffff", accent: "#ff6b00"}'
    page = visit(cards(tmp_path, dark, LINKS))
    scanned = [
        sorted(code.text for code in zxingcpp.read_barcodes(sheet.render(scale=2).to_pil()))
        for sheet in pypdfium2.PdfDocument(page.pdf(format=paper))
    ]
    assert scanned == [[URL], *([URL, URL] + [f"{URL}#{one}"] * 2 for one in LINKS.values())]
    assert page.locator(".poster .address").inner_text() == "bücherei.example/größe"


@pytest.mark.parametrize("title", ["Donaudampfschifffahrtsspieleabend " * 4, "WWW MMM " * 6])
def test_long_texts_stay_on_their_card(tmp_path, visit, title):
    settings = f"languages: [de], title: {title}, description: {title * 3}"
    link = "kind=围棋&players=2&minutes=25&age=12&weight=heavy&played=never&search=go"
    assert visit(cards(tmp_path, settings, [link])).evaluate(OVERFLOWING) == []


def test_the_picker_draws_from_what_a_printed_link_was_checked_against(tmp_path, host, visit):
    games = """
    games:
      - {name: A, kind: 围棋, players: 2, minutes: 30-60, age: 6, weight: 3, best: 2, tags: [x, y]}
      - {name: B, players: 2-6, minutes: 15, age: 8, weight: 2, best: 4, tags: x, mode: together}
      - {name: C, players: 4+, minutes: 31, weight: 1.9, mode: teams, account: yes}
      - D
    """
    url = host(build(tmp_path, games))
    site = read_catalogue(tmp_path / "games.yaml", Problems()).site
    page = visit(url)
    for typed in (
        *("kind=围棋", "tag=x&tag=y", "mode=teams", "mode=teams&mode=together", "account=no"),
        *("players=7", "players=2&best=yes", "minutes=30", "age=7", "weight=light", "weight=heavy"),
    ):
        link = read_link(typed, site, Problems())
        page.goto(link.address(url))
        page.wait_for_function("() => !location.hash")
        # Games that are not known to fit are listed last, and not counted.
        in_the_draw = shown(page)[: int(page.inner_text("#tally b"))]
        assert in_the_draw == [game.id for game in link.games], typed
