"""The studio's Python side, under this Python: quick, and the same code as in the browser."""

import ast
import io
import json
import re
from itertools import product
from pathlib import Path
from zipfile import ZipFile

import pytest

from gamereel.base.problems import Problems
from gamereel.check.contrast import check_contrast
from gamereel.importing.update.stops import ABOUT_REMOVING
from gamereel.read.catalogue.reader import read_catalogue
from gamereel.render.paint import tiles_for
from studio.assemble import STUDIO
from studio.engine.listing import TOLD_OTHERWISE
from studio.engine.wording import without_commands
from support.studio_engine import Desk, ask

GAMEREEL = STUDIO.parent / "gamereel"


def test_a_problem_names_its_field():
    text = "site:\n  icon: nothing\ngames:\n  - Go\n  - {name: Azul, players: many}\n"
    found = ask("preview", text=text, files={})["problems"]
    assert [one["path"] for one in found] == [["site", "icon"], ["games", 1, "players"]]
    assert "gamereel" not in json.dumps(found)


@pytest.mark.parametrize(
    ("hint", "kept"),
    [
        (
            "Each game needs a row. To take others, use --columns and end it.",
            "Each game needs a row.",
        ),
        ('Run "gamereel marks" to see them all. Your own go in /app/marks.', ""),
        ('Did you mean "a --b"?', 'Did you mean "a --b"?'),
    ],
)
def test_advice_for_the_command_line_is_left_out(hint, kept):
    assert without_commands(hint) == kept


def test_an_edit_through_an_anchor_is_refused_whole():
    text = "games:\n  - &base {name: Go, players: 2}\n  - {<<: *base, name: Hex}\n"
    result = ask("edit", text=text, edits=[{"op": "remove", "index": 0}])
    assert (result["refused"], result["text"]) == (True, text)


def test_the_preview_is_the_built_page_but_counts_no_visit():
    text = "site:\n  counter: https://example.org/count\ngames: [Go]\n"
    page = ask("preview", text=text, files={})["site"]["pages"][""]
    assert "Go" in page
    assert "example.org/count" not in page


def test_a_web_server_can_read_what_the_zip_holds():
    data = Desk("games: [Go]").download("site")
    assert {
        entry.external_attr >> 16 & 0o777 for entry in ZipFile(io.BytesIO(data)).infolist()
    } == {0o644}


def test_every_choice_from_gamereels_tables_has_a_label():
    about = ask("about")
    english = (STUDIO / "locales" / "en.ts").read_text("utf-8")
    keys = [
        f"field.{key}" for key in (*about["columnFields"], *(f["key"] for f in about["fields"]))
    ]
    keys += [f"mode.{mode}" for mode in about["modes"]] + [f"extra.{e}" for e in about["extras"]]
    keys += re.findall(r'data-t[\w-]*="([^"]+)"', (STUDIO / "page/index.html").read_text("utf-8"))
    assert [key for key in keys if not re.search(rf'(?m)^  "?{key}"?:', english)] == []


def test_every_question_and_problem_of_a_list_has_the_studios_own_words():
    sources = [*(GAMEREEL / "importing").rglob("*.py"), *(STUDIO / "engine").glob("*.py")]
    sources += [GAMEREEL / name for name in ("read/text.py", "api/importing.py", "api/updating.py")]
    keys = {key for source in sources for key in wording_keys(ast.parse(source.read_text("utf-8")))}
    keys -= {f"trouble.{code}" for code in (*TOLD_OTHERWISE, "catalogue", "link")}  # no list's
    keys -= {"ask.sheet", *(f"ask.{code}" for code in ABOUT_REMOVING)}  # it asks in its own way
    english = (STUDIO / "locales" / "en.ts").read_text("utf-8")
    assert {"trouble.password", "trouble.no-games", "ask.most-players"} <= keys
    assert [key for key in sorted(keys) if f'"{key}":' not in english] == []


def wording_keys(tree):
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        name = ast.unparse(call.func).rpartition(".")[2]
        at = {"Question": 0, "Problem": 4, "InputError": 3, "warn": 3, "error": 3}.get(name)
        codes = [one.value for one in call.keywords if one.arg == "code"]
        for code in [] if at is None else [*codes, *call.args[at : at + 1]]:
            if isinstance(code, ast.Constant):
                yield f"{'ask' if name == 'Question' else 'trouble'}.{code.value}"


def test_every_offered_button_colour_passes_on_every_offered_background():
    about, problems = ask("about"), Problems()
    for accent, page in product([None, *about["accents"]], [None, *about["grounds"]]):
        colors = json.dumps({key: one for key, one in (("accent", accent), ("page", page)) if one})
        text = f"site: {{colors: {colors}}}\ngames: [{{builtin: tenzies}}]"
        reading = read_catalogue(Path("games.yaml"), problems, text)
        assert check_contrast(
            reading.site, reading.theme, tiles_for(reading.site, reading.theme), problems
        ), colors
