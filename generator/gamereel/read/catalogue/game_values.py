"""How a catalogue writes each sort of value that a game's field can hold."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from gamereel.base.fields import Value
from gamereel.base.problems import BadValueError, Problems, quoted
from gamereel.base.site import MODES, Range
from gamereel.read.catalogue import ratings, values
from gamereel.read.catalogue.days import parse_day
from gamereel.read.catalogue.texts import PROSE, TEXT, TypedText
from gamereel.read.yaml.nodes import Fields, Items, Node, Scalar, is_blank
from gamereel.read.yaml.shapes import (
    Field,
    Shape,
    list_of,
    one_line,
    record,
    typed,
)

_NO_LINK = {"null", "~", "none", "no", "n/a", "-", "–", "?", "tbd", "todo", "keine", "keiner"}
_remembered = lru_cache(maxsize=1024)  # most games repeat the figures of others


def _range(parse: Callable[[str], Range], *examples: str) -> Shape:
    def read(node: Node, problems: Problems) -> Range:
        if not isinstance(node, Items):
            return parse(one_line(node, problems))
        if len(node.items) not in (1, 2):
            raise BadValueError("A range has two ends.", f"Write it like {examples[1]}.")
        ends = (node.items[0], node.items[-1])
        low, high = ("" if is_blank(end) else one_line(end, problems) for end in ends)
        is_open = high in ("", "null", "~")
        return parse(f"{low}+" if is_open else low if low == high else f"{low}-{high}")

    return Shape(read, {"type": ["string", "integer", "array"], "examples": list(examples)})


def _kind(node: Node, problems: Problems) -> object:
    if isinstance(node, Items):
        raise BadValueError("A game has one kind, not a list.", "Keep the one that fits best.")
    return TEXT.read(node, problems)


def _link(text: str) -> str:
    if text.casefold() in _NO_LINK:
        raise BadValueError(f"{quoted(text)} is not a link.", "Leave it out if there is none.")
    return values.parse_link(text)


def _tags(node: Node, problems: Problems) -> list[TypedText]:
    """One line may hold several tags, but an entry of a list is one, commas and all."""
    if not isinstance(node, Scalar):
        return list(list_of(TEXT).read(node, problems))
    words = (word.strip() for word in re.split("[,;]", one_line(node, problems)))
    return [TypedText({"": word}, node.place) for word in words if word]


def _joined(shape: Shape, order: Callable[[set[Any]], Iterable[Any]]) -> Shape:
    """One value or a list of them, each of which stands for several."""
    groups = list_of(shape)

    def read(node: Node, problems: Problems) -> tuple[Any, ...]:
        return tuple(order({one for group in groups.read(node, problems) for one in group}))

    return Shape(read, groups.schema)


_PLAYERS = _range(_remembered(values.parse_players), "4", "2-6", "2+")
_EXPANSION = record(
    "an expansion",
    Field("name", TEXT, "Its name.", ("title",)),
    Field("players", _PLAYERS, "How many can play with it."),
)


def _expansion(node: Node, problems: Problems) -> tuple[TypedText, Range | None] | None:
    """Fields are its name and players, unless they are languages."""
    keys = {key.text.casefold() for key, _ in node.own} if isinstance(node, Fields) else set()
    if keys.isdisjoint(("name", "title", "players")):
        name = TEXT.read(node, problems)
        return (name, None) if name else None
    found = _EXPANSION.read(node, problems)
    if "name" not in found.places:
        raise BadValueError("This expansion has no name.", "Write {name: Bridges, players: 5-6}.")
    return (found.get("name"), found.get("players")) if found.get("name") else None


SHAPES = {
    Value.TEXT: TEXT,
    Value.TEXTS: list_of(Shape(_expansion, {"anyOf": [TEXT.schema, _EXPANSION.schema]})),
    Value.PROSE: PROSE,
    Value.FLAG: typed(values.parse_flag, type=["boolean", "string"]),
    Value.WHOLE_NUMBER: typed(ratings.parse_whole_number, type=["integer", "string"]),
    Value.DAY: typed(parse_day, type="string", examples=["2027-01-05"]),
    Value.LINK: typed(_link),
    Value.KIND: Shape(_kind, TEXT.schema),
    Value.TAGS: Shape(_tags, list_of(TEXT).schema),
    Value.MODES: _joined(
        typed(values.parse_modes, anyOf=[{"enum": list(MODES)}, {"type": "string"}]),
        lambda modes: sorted(modes, key=MODES.index),
    ),
    Value.PLAYERS: _PLAYERS,
    Value.HEADCOUNTS: _joined(
        typed(ratings.parse_headcounts, type=["integer", "string"], examples=["4", "3-4"]), sorted
    ),
    Value.MINUTES: _range(_remembered(values.parse_minutes), "15", "15-25", "1 h"),
    Value.AGE: typed(_remembered(values.parse_age), type=["integer", "string"]),
    Value.WEIGHT: typed(
        ratings.parse_weight, type=["number", "string"], examples=[2.4, *ratings.WEIGHTS]
    ),
}
