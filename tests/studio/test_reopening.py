"""What the downloads carry, and how they and catalogues open."""

import io
import json
from zipfile import ZipFile

import pytest

import gamereel
from support.sites import build
from support.studio import unzipped
from support.studio_engine import Desk, encoded, losses

LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><!-- secret1 --><path d="M0 0h8v8z"/></svg>'  # noqa: E501
CLUB = """# secret2
site:
  title: {en: Club, fr: secret3}  # secret4
  languages: [en, de]
  logo: art/crest.svg
  colors: {accent: "#2372e1"}
x-party: &party {kind: party, players: 4+}
x-note: secret6
kinds:
  party: {en: Party, de: Fete}
  secret7: Secret7
games:
  - {<<: *party, name: Charades, tile: {mark: dice, ink: "#ffffff"}}
  - name: {es: Ajedrez, it: secret9}
    id: chess
    available: no
    expansions: [Clock, {name: {en: Four, de: Vier, nl: secret5}, players: 4}]
    tags: [{en: Old, de: Alt, pl: secret10}]
    rules: |
      1. Move.
      2. Win.
  - builtin: tenzies
"""


def zipped(files):
    archive = io.BytesIO()
    with ZipFile(archive, "w") as out:
        for name, data in files.items():
            out.writestr(name, data)
    return archive.getvalue()


def reopened(content, name):
    desk = Desk()
    assert desk.bring(content, name)["way"] == "open"
    return desk.agree()


@pytest.fixture(scope="module")
def club():
    desk = Desk(CLUB, {"art/crest.svg": LOGO})
    return {what: desk.download(what) for what in ("site", "page", "project")}


@pytest.mark.parametrize("what", ["site", "page", "project"])
def test_a_download_reopens_and_gives_the_same_site(club, what):
    again = unzipped(reopened(club[what], "download").download("site"))
    assert again == unzipped(club["site"])


def test_the_site_carries_nothing_that_its_pages_do_not_show(club):
    carried = b"".join(unzipped(club["site"]).values()) + reopened(club["page"], "a").text.encode()
    assert b"secret" not in carried.lower()


def test_the_project_is_the_catalogue_as_it_is_and_builds_when_unpacked(club, tmp_path):
    ZipFile(io.BytesIO(club["project"])).extractall(tmp_path)
    assert (tmp_path / "content/games.yaml").read_text("utf-8") == CLUB
    assert (build(tmp_path, tmp_path / "content/games.yaml") / "logo.svg").exists()


def test_work_with_mistakes_is_saved_too():
    text = "games:\n  - name: [Go\n"
    assert reopened(Desk(text).download("project"), "my-games.zip").text == text


@pytest.mark.parametrize("pack", [zipped, dict], ids=["zipped again", "as a folder"])
def test_a_download_that_was_unpacked_reopens(club, pack):
    files = {f"site/{name}": data for name, data in unzipped(club["site"]).items()}
    assert [*reopened(pack(files), "site").files] == ["logo.svg"]


@pytest.mark.parametrize(
    ("manifest", "code"),
    [
        ({"version": 2}, "newer"),
        ({"version": 1, "catalogue": "gone.yaml"}, "damaged"),
        ({"version": "1", "catalogue": "games.yaml"}, "damaged"),
        ([], "damaged"),
        (None, "bare-site"),
    ],
)
def test_a_zip_that_cannot_be_opened_says_why(manifest, code):
    files = {"sw.js": "", "manifest.webmanifest": "{}"}
    if manifest is not None:
        files |= {"studio.json": json.dumps(manifest), "games.yaml": "games: [Go]"}
    listing = Desk().bring(zipped(files), "site.zip")
    assert (listing["ok"], [one["code"] for one in listing["problems"]]) == (False, [code])


@pytest.mark.parametrize(
    "text",
    [
        "# mine\ngames: [Chess]\n",
        "games:\n  # the long one\n  - name: Go\n    players: many\n",
        "site:\n  title: [broken\ngames:\n  - Go\n",
        "games:\n  - name: Go\n   players: 2\n",
    ],
)
def test_a_catalogue_is_opened_as_it_is(text):
    assert reopened(text, "games.yaml").text == text


def test_yaml_from_another_site_is_imported():
    desk = Desk()
    desk.bring("games:\n- title: Pebbles\n  minPlayer: 2\n  maxPlayer: 4\n", "games.yaml")
    assert desk.games == [{"name": "Pebbles", "players": "2-4"}]


def test_a_catalogue_never_gets_the_logo_of_the_draft_before():
    desk = Desk("site: {title: Old, logo: logo.svg}\ngames: [Go]\n", {"logo.svg": LOGO})
    listing = desk.bring("site: {logo: logo.svg}\ngames: [Go, Hex]\n", "games.yaml")
    assert losses(listing) == {"settings": 1, "logo": 1}
    assert [one["path"] for one in desk.agree().ask("preview")["problems"]] == [["site", "logo"]]


@pytest.mark.parametrize(
    ("site", "game"),
    [
        ("{logo: gone.png}", "Go"),
        ("{logo: broken.png}", "Go"),
        ("{url: not an address}", "{name: Go, players: many, mark: nothing}"),
        ("{}", "{players: 2}"),
    ],
)
def test_a_wrong_value_blanks_no_tile(site, game):
    shown = Desk(f"site: {site}\ngames: [Azul, {game}]\n", {"broken.png": b"?"}).ask("preview")
    assert shown["problems"][0]["severity"] == "error"
    assert [tile[:4] for tile in shown["site"]["tiles"]] == ["<svg"] * 2


def test_a_file_cannot_lie_outside_the_draft():
    desk = Desk("games: [Go]")
    desk.files = encoded({"../logo.svg": LOGO})
    assert sorted(unzipped(desk.download("project"))) == ["content/games.yaml", "studio.json"]


def test_the_budget_follows_the_list_into_the_catalogue_and_goes_on_following():
    def games(numbers):
        return "".join(f"  - Game {hash((n, 1)):x} {hash((n, 2)):x}\n" for n in numbers)

    desk = Desk(f"games:\n{games(range(500))}")
    assert not gamereel.build(text=desk.text).ok
    assert desk.ask("check")["size"]["budget"] is None
    saved = reopened(desk.download("project"), "my-games.zip")
    assert gamereel.build(text=saved.text).ok
    saved.text += games(range(500, 1000))
    assert "index.html" in unzipped(saved.download("site"))


def test_a_budget_of_ones_own_is_a_limit():
    desk = Desk("site: {budget: 5 KB}\ngames: [Go]\n")
    assert (desk.ask("check")["size"]["budget"], desk.ask("site")["data"]) == (5000, None)
    assert desk.download("list").decode() == desk.text


def test_the_imports_own_comments_are_no_loss():
    desk = Desk()
    desk.bring("Name\nAzul\nGo\n")
    assert desk.bring("games: [Azul, Go]\n", "games.yaml")["losses"] == []
