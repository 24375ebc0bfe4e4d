"""What became of each row and column of a list."""

from dataclasses import dataclass

NO_NAME = "no name"
ERROR = "a spreadsheet's error for a name"
REPEAT = "a repeat"
NOT_OWNED = "not owned"
EXPANSION = "an expansion"
ACCESSORY = "an accessory"
PRIVATE = "private"
HIDDEN = "hidden"
PEOPLE = "a list of people, unless its heading ends in a word such as games"
TOTAL = "a total"
ABOVE_HEADER = "above the header"
HEADER_AGAIN = "the header again"
PART_OF_HEADER = "part of the header"
SECOND_TABLE = "a second table"
UNCLEAR_TABLE = "in a table with no clear column of names"

# Programs rely on these codes. A reason's wording is for people, and may change.
_CODES = {
    NO_NAME: "no-name",
    ERROR: "no-name",
    REPEAT: "repeat",
    NOT_OWNED: "not-owned",
    EXPANSION: "expansion",
    PRIVATE: "private",
    PEOPLE.partition(",")[0]: "private",
    HIDDEN: "hidden",
    TOTAL: "total",
    ABOVE_HEADER: "header",
    HEADER_AGAIN: "header",
    PART_OF_HEADER: "header",
    SECOND_TABLE: "second-table",
    UNCLEAR_TABLE: "unclear-table",
    "too many cells": "too-many-cells",
}


@dataclass(frozen=True, slots=True)
class RowOutcome:
    number: int
    name: str  # empty where the row has none, or is private
    reason: str = ""  # why it was skipped; empty if it was imported
    under: str = ""  # the game that lists it as an expansion

    @property
    def code(self) -> str | None:
        return _CODES.get(self.reason.partition(",")[0], "not-a-game") if self.reason else None


@dataclass(frozen=True, slots=True)
class ColumnOutcome:
    number: int  # counting from 1
    heading: str
    samples: tuple[str, ...]
    field: str | None = None  # None: it is not published
    guess: str | None = None  # what it may hold, if the user says so
