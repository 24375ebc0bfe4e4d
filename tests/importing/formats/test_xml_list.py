import pytest

from gamereel.base.problems import InputError

STATS = '<stats minplayers="2" maxplayers="4" minplaytime="30" maxplaytime="60" playingtime="60"/>'
GAME = {"url": "https://boardgamegeek.com/boardgame/1", "players": "2-4", "minutes": "30-60"}


def item(number, name, subtype="boardgame", own=1, more=STATS):
    return (
        f'<item objecttype="thing" objectid="{number}" subtype="{subtype}">'
        '<version><item id="9"><name type="primary" value="Second edition"/></item></version>'
        f'<name sortindex="1">{name}</name>{more}<status own="{own}"/><comment>Shelf 3</comment>'
        '<privateinfo pricepaid="9"><privatecomment>secret</privatecomment></privateinfo></item>'
    )


def collection(*items):
    return f'<?xml version="1.0" encoding="utf-8"?>\n<items>{"".join(items)}</items>'


def test_a_boardgamegeek_collection(imported):
    text = collection(
        item(1, "Fool&amp;#039;s Gold"),
        item(1, "Fool&amp;#039;s Gold"),
        item(2, "Wished", own=0),
        item(3, "More Mills"),
        item(3, "More Mills", "boardgameexpansion"),
    )
    result = imported(text, "collection.xml")
    assert (result.games, result.warnings) == ([{"name": "Fool's Gold"} | GAME], "")
    assert "secret" not in result.text + result.account
    named = imported(text, "collection.xml", "name=objectname,where=comment")
    assert named.column("where") == ["Shelf 3"]


def test_what_an_export_lacks_is_mentioned(imported):
    result = imported(collection(item(1, "Go", more=""), item(2, "Go: More", more="")), "a.xml")
    assert result.column("name") == ["Go", "Go: More"]
    assert "without statistics" in result.warnings
    assert '"Go: More" counts as a game' in result.warnings


def test_boardgamegeeks_pages_of_single_games(imported):
    values = {"minplayers": 2, "maxplayers": 4, "minplaytime": 30, "maxplaytime": 60}
    text = '<item type="boardgame" id="1"><name type="alternate" value="Weiqi"/>'
    text += '<name type="primary" value="Go"/>'
    text += "".join(f'<{key} value="{value}"/>' for key, value in values.items())
    assert imported(collection(text, "</item>"), "a.xml").games == [{"name": "Go"} | GAME]


@pytest.mark.parametrize(
    "text",
    [
        "<games><game><name>Go</name><age>6</age></game></games>",
        '<shelf year="1"><game name="Go" age="6"/><game name="Go" age="6"/></shelf>',
        '<club><games><game age="6">Go</game></games><member><name>secret</name></member></club>',
    ],
)
def test_other_xml(imported, text):
    assert imported(text, "list.xml").games == [{"name": "Go", "age": 6}]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('<!DOCTYPE a [<!ENTITY b "Go">]>\n<games><game>&b;</game></games>', "DOCTYPE"),
        ('<!DOCTYPE a SYSTEM "other.dtd">\n<items/>', "DOCTYPE"),
        ("<message>Your request has been accepted.</message>", "has been accepted"),
        ('<items><item objectid="1"><name>Go', "not valid XML"),
        ('<plays><play id="1"/></plays>', "logged plays"),
        pytest.param(f"<games>{'<game>Go</game>' * 20_001}</games>", "20,000", id="long"),
    ],
)
def test_what_is_refused(imported, text, words):
    with pytest.raises(InputError, match=words):
        imported(text, "list.xml")
