"""`gamereel import` from end to end. The formats are tested in importing/."""

import hashlib
import html
import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import gamereel
from gamereel.base.command import CATALOGUE
from gamereel.cli import main
from gamereel.importing.cells import SHEET_ERROR
from gamereel.starter.files import SCHEMA_LINE

pytestmark = pytest.mark.usefixtures("quick_brotli")

SOURCE = "git+https://example.org/gamereel"


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("list.csv").write_text("Spiel;Spieler;Besitzer\nMühle;2;secret\n;3;\n", "utf-8")


def written(path=CATALOGUE):
    return yaml.safe_load(Path(path).read_bytes())


def test_a_list_becomes_a_catalogue_that_builds(capsys):
    assert main(["import", "list.csv", "--title", "No: 1"]) == 0
    said = capsys.readouterr().out
    assert "1 imported, 1 skipped" in said
    assert '"Besitzer"' in said
    assert {key: written()[key] for key in ("site", "games")} == {
        "site": {"title": "No: 1", "languages": ["de"]},
        "games": [{"name": "Mühle", "players": 2}],
    }
    assert main(["check"]) == 0
    assert "warning" not in capsys.readouterr().err


def test_only_an_untouched_starter_is_replaced_unasked(capsys):
    main(["init", "--source", SOURCE])
    assert main(["import", "list.csv"]) == 0
    assert "untouched starter" in capsys.readouterr().out
    assert CATALOGUE.read_text("utf-8").startswith(SCHEMA_LINE)

    CATALOGUE.write_text("games: [Mine]")
    assert main(["import", "list.csv"]) == 2
    assert "--force" in capsys.readouterr().err
    assert written() == {"games": ["Mine"]}
    assert main(["import", "list.csv", "--force", "--language", "en"]) == 0
    assert written()["site"] == {"languages": ["en"]}
    assert f"kept as {CATALOGUE}.bak" in capsys.readouterr().out
    assert written(f"{CATALOGUE}.bak") == {"games": ["Mine"]}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--out", "list.csv", "--force"], "the list itself"),
        (["--out", ".", "--force"], "folder"),
        (["--out", "list.csv/games.yaml"], "cannot be written"),
        (["--language", "Klingon"], "not a language"),
        (["--columns", "name=9"], "no column 9"),
    ],
)
def test_a_refusal_changes_nothing(capsys, options, words):
    before = Path("list.csv").read_bytes()
    assert main(["import", "list.csv", *options]) == 2
    assert words in capsys.readouterr().err
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"list.csv": before}


def test_a_list_with_no_games_says_what_it_skipped(capsys):
    Path("list.csv").write_text("objectname,objectid,own\nGo,1,0\n")
    assert main(["import", "list.csv"]) == 2
    assert "not owned: Go (line 2)" in capsys.readouterr().err
    assert not CATALOGUE.exists()


def test_a_long_list_gets_a_budget_that_fits(capsys):
    noise = (hashlib.sha512(bytes([number])).hexdigest() for number in range(250))
    Path("long.csv").write_text("Name,Text\n" + "".join(f"{x[:9]},{x}{x[::-1]}\n" for x in noise))
    assert main(["import", "long.csv", "--out", "long.yaml"]) == 0
    assert f"budget: {written('long.yaml')['site']['budget']}" in capsys.readouterr().out
    assert main(["check", "long.yaml"]) == 0


_LETTERS = st.characters(exclude_categories=("C", "Z")) | st.sampled_from(":#-'\"\\&<>{}[],!*%@` ")
_NAMES = (
    st.text(_LETTERS, min_size=1, max_size=20)
    .map(lambda name: " ".join(unicodedata.normalize("NFC", name).split()))
    .filter(lambda name: name and not SHEET_ERROR.fullmatch(name))
)


@settings(derandomize=True, deadline=None, max_examples=5)
@given(st.lists(_NAMES, min_size=40, max_size=40, unique_by=str.casefold))
def test_any_name_survives_to_the_page(names):
    cells = (name.replace('"', '""') for name in names)
    Path("any.csv").write_text("Age,Name\n" + "".join(f'8,"{x}"\n' for x in cells), "utf-8")
    assert main(["import", "any.csv", "--force"]) == 0
    assert [game["name"] for game in written()["games"]] == names
    assert main(["build"]) == 0
    page = html.unescape(Path("dist/index.html").read_text("utf-8"))
    assert [name for name in names if f">{name}<" not in page] == []


_PIECES = st.sampled_from(
    [
        *',;\t|"\n\n\n[]{}():#*-\0\\',
        *["Name", "Players", "min", "max", "Link", "own", "Time", "Go", "2-6", "6-Feb", "0", "²"],
        *['"name":', "\n- ", "\n  - ", "\n## ", "\n|-|-|\n", "](http://a.b)", "http://", "<a>"],
    ]
)


@settings(derandomize=True, deadline=None, max_examples=250)
@given(
    st.binary(max_size=40)
    | st.lists(_PIECES, max_size=30).map(lambda bits: "".join(bits).encode()),
    st.sampled_from(["csv", "txt", "json", "md"]),
)
def test_any_file_gives_valid_yaml_or_a_clear_error(data, ending):
    path = Path(f"any.{ending}")
    path.write_bytes(data)
    result = gamereel.import_list(path, yes=True, trial=False)
    if result.ok:
        written = [game["name"] for game in yaml.safe_load(result.text)["games"]]
        assert written == [game["name"] for game in result.games]
    else:
        assert result.problems[-1].place.file == str(path)
