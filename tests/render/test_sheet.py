from pathlib import Path
from xml.etree import ElementTree

from gamereel.base.marks import Dot, Mark
from gamereel.base.problems import Problems
from gamereel.read.marks import read_mark
from gamereel.render.paint import showcase
from gamereel.render.sheet import contact_sheet

ROOT = Path(__file__).parents[2]


def sheet_of(*names: str) -> ElementTree.Element:
    marks = [Mark(name, "M10 38h28", Dot(24, 24, 3)) for name in names]
    return ElementTree.fromstring(contact_sheet(showcase(marks)))


def test_names_are_shown_as_typed() -> None:
    sheet = sheet_of("<b>&amp;", "würfel", "bell\x07")
    assert [text.text for text in sheet.findall("{*}text")] == ["<b>&amp;", "würfel", "bell"]


def test_each_tile_has_its_own_place_and_gradient() -> None:
    sheet = sheet_of(*map(str, range(23)))
    places = {
        (float(text.attrib["x"]), float(text.attrib["y"])) for text in sheet.findall("{*}text")
    }
    assert len(places) == 23
    assert max(x for x, _ in places) < float(sheet.attrib["width"])
    assert max(y for _, y in places) < float(sheet.attrib["height"])
    assert len({each.get("id") for each in sheet.findall(".//{*}linearGradient")}) == 23


def test_a_long_name_shrinks_to_fit() -> None:
    sheet = sheet_of("dice", "our-club-house-at-night")
    short, long = sheet.findall("{*}text")
    assert short.get("font-size") is None
    assert float(long.attrib["font-size"]) < float(sheet.attrib["font-size"])


def test_the_sheet_in_the_docs_is_fresh() -> None:
    paths = sorted((ROOT / "themes/default/marks").glob("*.svg"), key=lambda path: path.stem)
    marks = [mark for path in paths if (mark := read_mark(path, Problems()))]
    saved = (ROOT / "docs/images/marks.svg").read_text(encoding="utf-8")
    is_fresh = saved == contact_sheet(showcase(marks))  # a diff of the two would fill the screen
    assert is_fresh, "Save the sheet from `gamereel marks` as docs/images/marks.svg."
