"""How a game's field is declared. The declarations themselves stand in `Game`."""

from dataclasses import dataclass, field, fields
from enum import Enum, auto
from typing import Any, Literal

Imported = Literal["always", "if asked", "never"]


class Value(Enum):
    """What a field holds. The catalogue's reader and the importer each know how to read one."""

    TEXT = auto()  # one line, which may differ by language
    TEXTS = auto()  # one such line, or a list
    PROSE = auto()  # several lines, which may differ by language
    FLAG = auto()
    WHOLE_NUMBER = auto()
    DAY = auto()
    LINK = auto()
    KIND = auto()
    TAGS = auto()
    MODES = auto()
    PLAYERS = auto()
    HEADCOUNTS = auto()
    MINUTES = auto()
    AGE = auto()
    WEIGHT = auto()


@dataclass(frozen=True, slots=True)
class GameField:
    key: str  # in the catalogue, in the report and in --columns
    attribute: str  # of a Game
    value: Value
    about: str  # for editors, through the schema
    aliases: tuple[str, ...]  # other spellings of the key
    imported: Imported
    is_reported: bool


def declared(
    value: Value,
    about: str,
    *aliases: str,
    key: str | None = None,
    imported: Imported = "always",
    is_reported: bool = True,
    **dataclass_options: Any,
) -> Any:
    """A dataclass's field that a catalogue can set. Its key is its name, unless one is given."""
    details = (value, about, aliases, imported, is_reported)
    return field(metadata={"key": key, "details": details}, **dataclass_options)


def table_of(cls: type[Any]) -> tuple[GameField, ...]:
    return tuple(
        GameField(one.metadata["key"] or one.name, one.name, *one.metadata["details"])
        for one in fields(cls)
        if one.metadata
    )
