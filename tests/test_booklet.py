"""`gamereel booklet`: what it holds, and its file. The browser tests print it."""

import html
import re
from datetime import date, timedelta

import pytest

from gamereel import booklet, qr_cards
from support.sites import LANGUAGES, gamereel, write

CATALOGUE = """
site: {title: {en: Our games, de-AT: Unsere Spiele}, languages: [en, de-AT]}
games:
  - Tag
  - name: {en: Chess, de-AT: Schach}
    kind: Brain
    players: 2
    minutes: 30-60
    where: Shelf 3
    expansions: [Clock, {name: Bughouse, players: 4}]
    url: https://example.org/play?game=chess
    rules: {en: "1. Move.\\n2. Win.", de-AT: "1. Zieh.\\n2. Gewinn."}
  - {name: Charades, kind: Party, players: 4+, rules: Act it out.}
  - {name: Go, kind: Brain, players: 2}
  - builtin: tenzies
"""


def words(page):
    body = page.partition("<main>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).split())


def names(page):
    entries = re.findall(r"(?s)<article.*?<h3>(.*?)</h3>", page)
    return [words(f"<main>{name}") for name in entries]


def test_games_are_grouped_by_kind_and_the_index_gives_their_numbers():
    page = booklet(text=CATALOGUE, language="en").html
    assert names(page) == ["Chess", "Go", "Charades", "Tenzies", "Tag"]
    assert "Brain Chess 1 Go 2 Party Charades 3 Dice Tenzies 4 Other games Tag 5" in words(page)
    assert (
        "1 Chess 2 players 30–60 min Move. Win. Where to find it: Shelf 3 Expansions: Clock "
        "· Bughouse (4 players) example.org/play?game=chess 2 Go"
    ) in words(page)


@pytest.mark.parametrize("cards", [False, True])
def test_every_language_is_printed_unless_one_is_named(cards):
    both = words(booklet(text=CATALOGUE, cards=cards).html)
    assert [both.count(one) for one in ("Move.", "Zieh.", "Act it out.")] == [1, 1, 1]
    for typed in ("de-AT", "de", "DE_at", "German", "deutsch"):
        german = words(booklet(text=CATALOGUE, cards=cards, language=typed).html)
        assert ("Zieh." in german, "Move." in german, "players" in german) == (True, False, False)


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_language_has_its_own_words(language):
    catalogue = f"site: {{languages: [{language}]}}\ngames: [{{name: A, kind: K}}, B]"
    result = booklet(text=catalogue)
    assert result.ok
    assert not re.search(r"Contents|Other games|2 games|\{", words(result.html))


def test_tiles_are_those_of_the_site_whatever_is_chosen():
    def colour(**options):
        page = booklet(text=CATALOGUE, **options).html
        return re.search(r'id="game-1" style="(.*?)"', page)[1]

    assert colour() == colour(language="de", links=["game=chess"])


def test_links_choose_the_games_that_any_of_them_shows():
    page = booklet(text=CATALOGUE, language="en", links=["kind=party", "game=go"]).html
    assert names(page) == ["Go", "Charades"]
    assert "2 games Party Go" in words(page)
    assert names(booklet(text=CATALOGUE, cards=True, links=["kind=brain"]).html) == ["Chess", "Go"]


def test_new_games_are_those_of_the_day_of_printing():
    days = {name: date.today() - timedelta(days=ago) for name, ago in (("Old", 90), ("New", 30))}
    games = ", ".join(f"{{name: {name}, added: {day}}}" for name, day in days.items())
    assert names(booklet(text=f"games: [{games}, Go]", links=["new=yes"]).html) == ["New"]


def test_table_cards_take_a_language():
    text = CATALOGUE.replace("site: {", "site: {url: 'https://example.org/', ")
    page = qr_cards(text=text, language="de", links=["players=2", "game=chess"]).html
    assert '<html lang="de-AT"' in page
    assert all(one in words(page) for one in ("Unsere Spiele", "Zu zweit", "Schach"))
    assert not qr_cards(text=text, language="fr").ok


def test_what_a_card_cannot_hold_follows_the_cards_with_a_warning():
    rules = "Take turns. " * 400 + "The end."
    result = booklet(text=f"games: [Go, {{name: Saga, rules: {rules}}}]", cards=True)
    (warning,) = result.problems
    assert (warning.severity, '"Saga"' in warning.message) == ("warning", True)
    assert words(result.html).endswith(f"rules sheet, no. 2 How to play 2 Saga {rules}")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--language", "fr"], "Name one of en, de-AT"),
        (["--link", "kind=prty"], 'Did you mean "party"?'),
        (["--link", "search=zebra"], "No game fits"),
        (["--link", "played=never"], "Only a visitor's device knows"),
        (["--out", "booklet.pdf"], "open that file in a browser"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, monkeypatch, options, said):
    monkeypatch.chdir(tmp_path)
    run = gamereel("booklet", write(tmp_path / "games.yaml", CATALOGUE), *options)
    assert (run.code, said in run.err) == (2, True)
    assert [path.name for path in tmp_path.iterdir()] == ["games.yaml"]


def test_only_an_earlier_booklet_is_replaced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "content/games.yaml", "site: {url: 'https://example.org/'}\ngames: [Go]")
    assert gamereel("booklet").code == gamereel("booklet", "--cards").code == 0
    assert 'class="card"' in (tmp_path / "game-cards.html").read_text("utf-8")
    assert 'class="card"' not in (tmp_path / "booklet.html").read_text("utf-8")
    assert gamereel("booklet", "--cards", "--out", "booklet.html").code == 0
    assert 'class="card"' in (tmp_path / "booklet.html").read_text("utf-8")
    assert gamereel("qr").code == 0
    table_cards = (tmp_path / "cards.html").read_bytes()
    assert gamereel("booklet", "--cards", "--out", "cards.html").code == 2
    assert (tmp_path / "cards.html").read_bytes() == table_cards


@pytest.mark.parametrize("cards", [False, True])
def test_the_page_needs_no_other_file_and_keeps_text_as_text(cards):
    fields = ", ".join(
        f"{key}: '<i>{key}&lt;'" for key in ("name", "kind", "text", "rules", "where")
    )
    text = f"site: {{title: '</title><script>'}}\ngames: [{{{fields}}}]"
    page = booklet(text=text, cards=cards).html
    assert not re.search(r'<script|<link|<i>|(?:src|href)="(?!data:|#)', page)
    assert all(f"<i>{key}&lt;" in words(page) for key in ("name", "kind", "text", "rules", "where"))
