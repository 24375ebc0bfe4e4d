"""One cell as one field's value. What cannot be read is left out and remarked on, never guessed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from gamereel.base.fields import Value
from gamereel.base.problems import BadValueError, quoted
from gamereel.base.site import Range
from gamereel.importing import cells
from gamereel.importing.entry import IMPORTED_FIELDS, Remark
from gamereel.importing.meanings import field_of
from gamereel.importing.rows.dates import in_digits, range_behind_date
from gamereel.importing.table import Cell
from gamereel.read.catalogue import ratings, values
from gamereel.read.catalogue.days import MONTHS, parse_day
from gamereel.read.vocabulary.wording import answer

BRACKETS = re.compile(r"(.{1,200}?) ?[(\[（]([^()\[\]（）]{1,80})[)\]）]")
IMPLAUSIBLE = 10_000  # players, or minutes that are no round figure

_KEPT_AS_TEXT = re.compile(r"""'(.+)|="(.*)\"""")  # two ways to stop a spreadsheet making dates
_CLOCK = re.compile(r"0?([0-9]:[0-5][0-9])(?::00)?")
_ODD_HOURS = re.compile(r"[0-9][.,][1-4] h")  # a spreadsheet stores 1.30 as 1.3
_EACH_COUNT = re.compile(r"[0-9]{1,2}(?: ?[,/;] ?[0-9]{1,2})+")  # that can play
_OPEN_END = re.compile(r"([0-9]{1,3}) ?(?:[-–—]|to) ?(\D{1,30})")
_DAY_AND_MONTH = re.compile(r"([0-9]{1,2})[/-]([0-9]{1,2})[/-]")
_FIGURES = ("players", "minutes", "age", "best", "weight")  # a remark in brackets may follow them
_SORTS = {one.key: one.value for one in IMPORTED_FIELDS}


@dataclass(frozen=True, slots=True)
class Read:
    value: Any = None
    remarks: tuple[Remark, ...] = ()
    best: tuple[int, ...] | None = None  # as noted beside the players


NOTHING = Read()


def read_cell(
    field: str, cell: Cell, *, in_hours: bool = False, is_day_first: bool | None = None
) -> Read:
    fact = field.removeprefix("min-").removeprefix("max-")
    if cells.is_nothing(cell):
        return NOTHING
    if fact in _FIGURES:
        return _figure(fact, cell.text, cell.items, in_hours)
    try:
        if _SORTS.get(fact) is Value.DAY:
            return Read(parse_day(in_digits(cell.text), is_day_first))
        return Read(cells.bgg_page(cell) if fact == "bgg" else _READERS[_SORTS[fact]](cell))
    except BadValueError as error:
        return _failed("url" if fact == "bgg" else fact, error)


def is_unreadable(field: str, column: Sequence[Cell], least: int) -> bool:
    """Whether no cell gives a value, and at least so many fail to."""
    fact = field.removeprefix("min-").removeprefix("max-")
    if fact == "available" or fact not in (*_SORTS, "bgg"):
        return False
    failures = 0
    for cell in column:
        read = read_cell(field, cell, in_hours=True, is_day_first=True)
        if read.value is not None:
            return False
        failures += bool(read.remarks)
    return failures >= least


def day_order(texts: Sequence[str], language: str | None) -> bool | None:
    """Whether the day comes first in a column of dates such as 5/1/2027, if anything tells."""
    for found in filter(None, map(_DAY_AND_MONTH.match, texts)):
        if max(int(found[1]), int(found[2])) > MONTHS:
            return int(found[1]) > MONTHS
    return True if language else None  # only English is written both ways


_READERS: dict[Value, Callable[[Cell], object]] = {
    Value.TEXT: cells.words,
    Value.TEXTS: cells.titles,
    Value.PROSE: lambda cell: cells.words(cell) and cell.prose,
    Value.FLAG: lambda cell: values.parse_flag(cell.text),
    Value.WHOLE_NUMBER: lambda cell: ratings.parse_whole_number(cell.text),
    Value.LINK: cells.link_in,
    Value.KIND: cells.categories,
    Value.TAGS: cells.categories,
    Value.MODES: lambda cell: tuple(dict.fromkeys(values.parse_modes(cell.text))),
}


def _failed(field: str, error: BadValueError) -> Read:
    hint = error.hint if _SORTS[field] is Value.LINK else ""
    return Read(None, (Remark(field, error.message, hint=hint),))


@lru_cache(maxsize=4096)  # a list repeats a few dozen figures thousands of times
def _figure(fact: str, text: str, items: tuple[str, ...], in_hours: bool) -> Read:
    if len(items) == 2 and fact in ("players", "minutes", "age"):
        text = f"{items[0]}-{items[1]}" if items[1] else f"{items[0]}+"
    try:
        return _bare_figure(fact, text, in_hours)
    except BadValueError as error:
        return _before_remark(fact, text, in_hours) or _failed(fact, error)


def _before_remark(fact: str, text: str, in_hours: bool) -> Read | None:
    """The value in a cell such as "2-4 (best with 3)" or "2-4 (6 with the expansion)"."""
    if not (parts := BRACKETS.fullmatch(text)):
        return None
    try:
        read = _bare_figure(fact, parts[1], in_hours)
        if fact == "players" and field_of(re.sub(r"\d", "", parts[2])) == "best":
            return replace(read, best=cells.headcounts(re.sub(r"^\D+|\D+$", "", parts[2])))
    except BadValueError:
        return None
    note = Remark(fact, f"{quoted(text)} was read as {parts[1]}.", left_out=False)
    return replace(read, remarks=(*read.remarks, note)) if read.value else None


def _bare_figure(fact: str, shown: str, in_hours: bool) -> Read:
    if fact == "weight":
        return Read(cells.weight(Cell(shown)))
    text, notes = _as_typed(fact, shown)
    value: object
    if fact == "best":
        value = cells.headcounts(text)
    elif fact == "age":
        value = None if answer(text, "unlimited") else values.parse_age(text) or None
    elif cells.ZERO.fullmatch(text):
        value = None
    elif fact == "players":
        value = _headcount(text)
    else:
        value = _time(text, in_hours, notes)
    return Read(value, tuple(Remark(fact, note, left_out=False) for note in notes))


def _as_typed(fact: str, shown: str) -> tuple[str, list[str]]:
    """A number or a range as it was before a spreadsheet or an export changed it."""
    text = shown.rstrip("*†").removeprefix("±").strip() or shown  # as in "± 30*"
    if fact == "players" and _EACH_COUNT.fullmatch(text):
        counts = [int(part) for part in re.split("[,/;]", text)]
        if counts == list(range(counts[0], counts[-1] + 1)):
            return f"{counts[0]}-{counts[-1]}", []
    if kept := _KEPT_AS_TEXT.fullmatch(text):
        return kept[1] or kept[2], []
    # A bare day's number looks like a long time, unless it makes a range that a box would give.
    if ends := range_behind_date(text, step=5 if fact == "minutes" else 1):
        typed = f"{ends[0]}-{ends[1]}"
        return typed, [f"A spreadsheet made the date {quoted(text)}; it was read as {typed}."]
    return cells.without_exponent(text), []


def _headcount(text: str) -> Range:
    if answer(text, "unlimited"):
        return Range(1, None)
    ends = _OPEN_END.fullmatch(text)
    is_open = ends and (ends[2] in ("?", "n", "many") or answer(ends[2], "unlimited"))
    players = values.parse_players(f"{ends[1]}+" if ends and is_open else text)
    if players.low >= IMPLAUSIBLE:
        raise BadValueError(f"{quoted(text)} is not a number of players.")
    return players


def _time(typed: str, in_hours: bool, notes: list[str]) -> Range:
    text = typed
    if clock := _CLOCK.fullmatch(text):
        text = f"{clock[1]} h"
    elif in_hours and not values.unit_of(text):
        text = re.sub(r"(?<=\d)(?=\+?$)", " h", text)
    minutes = values.parse_minutes(text)
    if text.isdecimal() and minutes.low > IMPLAUSIBLE and minutes.low % 10:
        raise BadValueError(f"{quoted(typed)} is too long for a playing time.")
    if clock or _ODD_HOURS.fullmatch(text):
        notes.append(f"{quoted(typed)} was read as {minutes} minutes.")
    return minutes
