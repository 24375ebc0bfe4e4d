from xml.etree import ElementTree

from gamereel.base.marks import Dot, Mark
from gamereel.render.paint import showcase
from gamereel.render.sheet import contact_sheet


def sheet_of(*names: str) -> ElementTree.Element:
    marks = [Mark(name, "M10 38h28", Dot(24, 24, 3)) for name in names]
    return ElementTree.fromstring(contact_sheet(showcase(marks, [("#5aa9ff", "#2563eb")])))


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
