"""`gamereel qr`: its links, their wording and its file. The browser tests read the codes."""

import html
import re

import pytest

from gamereel.api.qr import qr_cards
from gamereel.base.problems import Problems
from gamereel.read.catalogue.reader import read_catalogue
from gamereel.read.link import read_link
from support.sites import gamereel, write

URL = "https://example.org/play/"
GAMES = """
games:
  - {name: Chess, kind: Brain games, players: 2, minutes: 30-60, age: 6, weight: 3, best: 2}
  - {name: Würfel & Co, kind: iPad, tags: [Dice, Loud], players: 2-6, minutes: 15,
     age: 8, weight: 1.5}
  - {name: Charades, kind: Party, mode: teams, tags: Loud, players: 4+, minutes: 20,
     age: 10, account: yes}
"""


def catalogue(settings=""):
    return f"site: {{url: '{URL}', {settings}}}{GAMES}"


def headings(page):
    found = re.findall(r"<h2[^>]*>(.*?)</h2>", page, re.DOTALL)
    return [" ".join(html.unescape(re.sub("<.*?>", "", one)).split()) for one in found]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    path = tmp_path_factory.mktemp("qr") / "games.yaml"
    return read_catalogue(path, Problems(), catalogue("extras: [three]")).site


@pytest.mark.parametrize(
    ("language", "worded"),
    [
        (
            "en",
            {
                "players=2&minutes=30": "Two players, under half an hour",
                "minutes=45&players=5": "5 players, under 45 minutes",
                "kind=ipad&tag=dice&age=9": "iPad, Dice, for 9-year-olds",
                "players=2&best=yes&weight=heavy": "Best with 2 players, for experts",
                "account=no&search=<b>co": "No account needed, games with “<b>co”",
                "players=2&kids=no": "Two players, no kids’ games",
                "game=wurfel-co": "Würfel & Co",
                "about=chess": "All about Chess",
            },
        ),
        ("de", {"players=2&minutes=30": "Zu zweit, höchstens eine halbe Stunde"}),
    ],
)
def test_a_card_says_its_filters_in_the_sites_language(language, worded):
    page = qr_cards(text=catalogue(f"languages: [{language}]"), links=worded).html
    fronts = headings(page)[1::2]
    assert fronts[1 : len(worded) + 1] == list(worded.values())


def test_plural_forms_and_commas_are_the_languages_own(tmp_path):
    forms = '{one: "{n} gracz", few: "{n} graczy (kilku)", many: "{n} graczy", other: "{n}"}'
    write(tmp_path / "locales/pl.yaml", f'qr: {{players: {forms}, comma: "{{phrase}};"}}')
    path = write(tmp_path / "games.yaml", catalogue("languages: [pl]"))
    said = headings(qr_cards(path, links=["players=22", "kind=party&players=5"]).html)
    assert {"22 graczy (kilku)", "Party; 5 graczy"} <= set(said)


@pytest.mark.parametrize(
    ("typed", "fragment", "games"),
    [
        ("#players=2", "players=2", 2),
        ("?players=2", "players=2", 2),
        (f"{URL}#game=chess&players=2", "game=chess&players=2", 1),
        (f"{URL}?players=4#minutes=15", "players=4&minutes=15", 1),
        ("Kind=Brain games&minutes=1h", "kind=brain-games&minutes=60", 1),
        ("game=Würfel %26 Co", "game=wurfel-co", 1),
        ("search=würfel", "search=w%C3%BCrfel", 1),
        ("weight=light", "weight=light", 1),
        ("weight=light&unknown=yes", "weight=light&unknown=yes", 2),
        ("kids=no", "kids=no", 2),
        ("minutes=1/2 h", "minutes=30", 3),
        ("age=6&mode=teams", "age=6&mode=teams", 1),
        ("tag=loud&tag=dice", "tag=loud&tag=dice", 1),
        ("spin", "spin=", 3),
    ],
)
def test_a_link_is_written_as_the_picker_reads_it(site, typed, fragment, games):
    link = read_link(typed, site, problems := Problems())
    assert (link.address(URL), len(link.games), [*problems]) == (f"{URL}#{fragment}", games, [])


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("kind=prty", 'no kind "prty". Did you mean "party"?'),
        ("tag=cards", 'no tag "cards". Use one of: dice, loud.'),
        ("game=go", 'no game "go"'),
        ("player=2", 'Did you mean "players"?'),
        ("players=2,minutes=30", "joined with &"),
        ("players=2-4", "not one number"),
        ("players=many", "not a number of players"),
        ("players=", "has no value"),
        ("players=2&players=3", "only one players"),
        ("best=yes", "needs a number of players"),
        ("players=9&kind=ipad", "No game fits"),
        ("game=chess&players=3", "No game fits"),
        ("played=never", "Add history to site.extras"),
        ("new=yes", "no such filter"),
        ("sort=added", "no such filter"),
        ("present=yes", "Add present to site.extras"),
        ("", "sets nothing"),
        (URL, "sets nothing"),
    ],
)
def test_a_link_that_would_not_work_is_refused(site, typed, said):
    problems = Problems()
    assert read_link(typed, site, problems) is None
    (problem,) = problems
    assert said in f"{problem.message} {problem.hint}"
    assert problem.place.file.startswith("--link")


@pytest.mark.parametrize(
    ("text", "link", "said"),
    [
        (GAMES, "players=2", "site.url is not set"),
        (f"site: {{url: '{URL}'}}\ngames: [Go]", "players=2", "no such filter"),
        (catalogue(), "search=" + "chess " * 50, "too fine to scan"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, text, link, said):
    out = tmp_path / "cards.html"
    run = gamereel("qr", write(tmp_path / "games.yaml", text), "--link", link, "--out", out)
    assert (run.code, out.exists()) == (2, False)
    assert said in run.err


def test_only_earlier_cards_are_replaced(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "content/games.yaml", catalogue())
    assert gamereel("qr").code == gamereel("qr", "--link", "players=2").code == 0
    assert "Two players" in (tmp_path / "cards.html").read_text("utf-8")

    mine = write(tmp_path / "index.html", "<!doctype html>Made by gamereel qr, and then by me")
    (tmp_path / "folder.html").mkdir()
    for out in (
        "index.html",
        "folder.html",
        "content/games.yaml",
        "cards.pdf",
        "index.html/a.html",
    ):
        run = gamereel("qr", "--out", out)
        assert (run.code, run.err.startswith(out)) == (2, True)
    assert mine.read_text().endswith("by me")


def test_the_page_needs_no_other_file_and_keeps_text_as_text():
    page = qr_cards(text=catalogue("title: '<script>alert(1)</script>'")).html
    assert not re.search(r'<script|<link|(?:src|href)="(?!data:|#)', page)
    assert "&lt;script&gt;alert(1)" in page
