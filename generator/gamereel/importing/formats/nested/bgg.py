"""A BoardGameGeek collection in XML, under the headings of its CSV."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from gamereel.base.problems import Place, Problem, quoted
from gamereel.importing.formats.nested.records import Record, record_table
from gamereel.importing.table import ListFile

_FACTS = ("minplayers", "maxplayers", "minplaytime", "maxplaytime", "playingtime", "minage", "age")


def is_collection(root: Element) -> bool:
    return root.tag in ("items", "boardgames") and any(map(_id, root))


def collection(root: Element, file: str) -> ListFile:
    """<privateinfo> is never looked at."""
    games = [_game(item) for item in root if item.tag in ("item", "boardgame")]
    # An export may list an expansion twice, once as a game.
    expansions = {game["objectid"] for game in games if game["itemtype"] == "expansion"} - {""}
    for game in games:
        if game["objectid"] in expansions:
            game["itemtype"] = "expansion"
    warnings = tuple(_lacks(games, bool(expansions), Place(file)))
    return ListFile(file, (record_table(games, file),), "entry", warnings=warnings)


def _lacks(games: list[Record], marks_expansions: bool, place: Place) -> Iterator[Problem]:
    if not any(game.keys() & _FACTS for game in games):
        message = "The collection was saved without statistics, so it has no players or times."
        hint = 'Download it again with "&stats=1" in its address.'
        yield Problem("warning", place, message, hint, "no-figures")
    names = {game["objectname"] for game in games}
    doubtful = [name for name in names if ": " in name and name.partition(": ")[0] in names]
    if doubtful and not marks_expansions:
        message = f"No item is marked as an expansion, so {quoted(min(doubtful))} counts as a game."
        hint = "BoardGameGeek's CSV export tells them apart, and so leaves expansions out."
        yield Problem("warning", place, message, hint, "doubt")


def _id(item: Element) -> str:
    is_thing = item.get("type", "").startswith("boardgame")
    return item.get("objectid") or (item.get("id", "") if is_thing else "")


def _game(item: Element) -> Record:
    """Only the item's own children count: its <version> has a <name> too."""
    parts = {part.tag: part for part in reversed(item)}
    names = item.findall("name")
    primary = (one for one in names if one.get("type") == "primary" or one.get("primary"))
    subtype = item.get("subtype") or item.get("type", "")
    game = {
        "objectname": _said(next(primary, parts.get("name"))),
        "objectid": _id(item),
        "itemtype": "expansion" if subtype.endswith(("expansion", "accessory")) else "standalone",
    }
    if "status" in parts:
        game["own"] = parts["status"].get("own", "0")
    stats = parts["stats"].attrib if "stats" in parts else {}
    game |= {key: value for key in _FACTS if (value := stats.get(key) or _said(parts.get(key)))}
    if weight := _said(next(item.iter("averageweight"), None)):
        game["avgweight"] = weight
    if comment := _said(parts.get("comment")):  # published only if the user names it
        game["comment"] = comment
    return game


def _said(element: Element | None) -> str:
    return "" if element is None else (element.get("value") or element.text or "").strip()
