"""One row as one game."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from gamereel.base.problems import quoted
from gamereel.base.site import Range
from gamereel.importing import cells
from gamereel.importing.entry import IMPORTED_FIELDS, Entry, Remark
from gamereel.importing.formats.prose.facts import facts_in
from gamereel.importing.meanings import compact, counts_hours
from gamereel.importing.plan.column_plan import ColumnPlan
from gamereel.importing.rows.expansions import add_players
from gamereel.importing.rows.notes import without_note
from gamereel.importing.rows.values import BRACKETS, read_cell
from gamereel.importing.spread import is_ticked, parts_of
from gamereel.importing.table import Cell, Row
from gamereel.read.vocabulary.wording import answer

_DAMAGED = re.compile("\ufffd|Ã[\u00a1-\u00bfŸ„–œ]|â€")
# From five players up, as in "Catan: 5-6 players", it is an expansion's name.
_AFTER_A_GAP = re.compile(r"(.{1,200}?)(?: [-–—] |: |：)([1-4]\D.{1,60}|\d.{1,30}, .{1,30})")
_BARE_HEADCOUNT = re.compile(r"[1-9] ?[-–—~〜～] ?[0-9]|[1-4]\+|[1-9][,;] ")
_READ_APART = ("name", "url", "players", "minutes", "available")
_FROM_ONE_CELL = [one.key for one in IMPORTED_FIELDS if one.key not in _READ_APART]


def read_entry(row: Row, plan: ColumnPlan) -> Entry:
    entry = _RowReader(row, plan, columns_in(row, plan)).read()
    for code in plan.languages:
        entry.in_languages[code] = _RowReader(row, plan, columns_in(row, plan, code)).read()
    for key, by_language in plan.translations.items():
        empty = {f"{key}.{code}" for code, at in by_language.items() if cells.is_nothing(row[at])}
        entry.untranslated |= empty if len(empty) < len(by_language) else set()
    return entry


def columns_in(row: Row, plan: ColumnPlan, language: str = "") -> Mapping[str, int]:
    """A text that is empty in one language comes from the first that has it."""
    if not plan.translations:
        return plan.columns
    columns = dict(plan.columns)
    for field, by_language in plan.translations.items():
        choices = [by_language.get(language, columns[field]), *by_language.values()]
        columns[field] = next((at for at in choices if not cells.is_nothing(row[at])), choices[0])
    return columns


def name_in(cell: Cell) -> tuple[str, bool]:
    """Without a note after it, and whether that says that the game is out."""
    typed = cell.label or cell.text
    name, is_lent = without_note(typed, is_name=True)
    return (name, is_lent) if name else (typed, False)


def tags_beside(kind: str | None, *tags: str) -> tuple[str, ...] | None:
    """Each tag once, and none that repeats the kind."""
    found: dict[str, str] = {}
    for one in (kind or "", *tags):
        found.setdefault(compact(one) or one, one)
    return tuple(found.values())[1:] or None


class _RowReader:
    def __init__(self, row: Row, plan: ColumnPlan, columns: Mapping[str, int]) -> None:
        self._row = row
        self._plan = plan
        self._columns = columns
        self._remarks: list[Remark] = []
        self._best: tuple[int, ...] | None = None

    def read(self) -> Entry:
        name = self._row[self._columns["name"]]
        title, is_lent = name_in(name)
        entry = Entry(title, remarks=self._remarks)
        self._link(entry, name)
        entry.players = self._ticked_players() if self._plan.ticks else self._range("players")
        entry.minutes = self._range("minutes")
        for key in filter(self._columns.__contains__, _FROM_ONE_CELL):
            setattr(entry, key, self._field(key))
        self._from_name(entry, name)
        entry.available = False if _take_notes(entry) or is_lent or self._is_out() else None
        self._complete(entry)
        if name.reformatted:
            self._note("name", f"The spreadsheet stores {quoted(name.text)} as a date or a time.")
        for part, text in (("name", entry.name), ("text", entry.text), ("kind", entry.kind)):
            if text and _DAMAGED.search(text):
                self._note(part, f"Some letters in the {part} are already damaged in the list.")
        return entry

    def _from_name(self, entry: Entry, name: Cell) -> None:
        """What else a name's cell holds: a link, facts in brackets, or a text after the link."""
        after_name = name.text.partition(name.label)[2].lstrip(" -–—:,") if name.label else ""
        if facts := _facts(after_name.strip("()")):
            _fill(entry, facts)
        else:
            entry.text = entry.text or re.sub(r"^\(([^()]*)\)$", r"\1", after_name) or None
        if cells.is_address(entry.name):
            entry.url = entry.url or self._read("url", Cell(entry.name))
            entry.name = cells.named_after(entry.name)
        named = BRACKETS.fullmatch(entry.name) if entry.name.endswith((")", "]", "）")) else None
        named = named or _AFTER_A_GAP.fullmatch(entry.name)
        facts = _facts(named[2]) if named else {}
        # Where a column says otherwise, "Catan (5-6 players)" is a name.
        if named and facts and all(getattr(entry, key) in (None, facts[key]) for key in facts):
            entry.name = named[1]
            _fill(entry, facts)

    def _complete(self, entry: Entry) -> None:
        """Moves what one column says about another's field."""
        kinds = [one for one in entry.kind or () if not answer(one, "base")]
        tags = [*kinds[1:], *(entry.tags or ())]
        for at in self._plan.active.get("tags", [])[1:]:
            tags += self._read("tags", self._row[at]) or ()
        entry.kind = kinds[0] if kinds else None
        entry.tags = tags_beside(entry.kind, *tags) if tags else None
        entry.best = entry.best or self._best
        entry.expansions = entry.expansions and tuple(
            _without_players(entry, title) for title in entry.expansions
        )
        if "coop" in self._columns and cells.flag(self._row[self._columns["coop"]].text):
            entry.mode = entry.mode or ("together",)
        rules = self._row[self._columns.get("rules")]
        if entry.rules and rules.text.count(" ") < 3 and (rules.link or cells.is_link(rules.text)):
            link = self._read("url", rules)
            entry.url, entry.rules = (entry.url, link) if entry.url else (link, None)

    def _link(self, entry: Entry, name: Cell) -> None:
        entry.url = self._field("url") or (self._read("url", name) if name.link else None)
        bgg = self._row[self._columns.get("bgg")]
        page = read_cell("bgg", bgg).value if entry.url else self._read("bgg", bgg)
        entry.url = entry.url or page
        entry.bgg = cells.bgg_id(page or entry.url or "")

    def _is_out(self) -> bool:
        """Only ever a yes or a no, since such a cell may say who has the game."""
        for at in self._plan.active.get("available", ()):
            column, text = self._plan.evidence[at], self._row[at].text
            if column.roles & {"lent", "borrower"}:
                is_out = cells.names_a_borrower(text)
            elif column.roles == {"status"}:
                is_out = cells.says_lent(text)
            else:
                is_said = bool(text) or self._plan.table.is_typed  # a record may just lack the key
                is_out = cells.says_lent(text) or (is_said and column.says_no(text))
            if is_out:
                return True
        return False

    def _ticked_players(self) -> Range | None:
        counts = [one for at, one in self._plan.ticks.items() if is_ticked(self._row[at].text)]
        if not counts:
            return None
        players = Range(counts[0].low, counts[-1].high)
        if any(one.high != after.low - 1 for one, after in pairwise(counts)):
            self._note("players", f"The ticked numbers have a gap, and were read as {players}.")
        return players

    def _range(self, fact: str) -> Range | None:
        count = len(self._remarks)
        low: Range | None = self._field(f"min-{fact}")
        high: Range | None = self._field(f"max-{fact}")
        if any(remark.left_out for remark in self._remarks[count:]):
            return None
        if low and high:
            if high.high is None or low.low <= high.high:
                return Range(low.low, high.high)
            self._remarks.append(Remark(fact, f"The range from {low} to {high} runs backwards."))
            return None
        whole: Range | None = self._field(fact)
        if whole or fact != "players":
            return whole or low or high
        if low and low.low == low.high and not self._spans_both_ends():
            return Range(low.low, None)
        return Range(1, high.high) if high and high.low == high.high else low or high

    def _spans_both_ends(self) -> bool:
        """Whether the cell of the fewest players is merged with that of the most."""
        low, high = self._columns["min-players"], self._columns.get("max-players", -1)
        return low < high < low + self._row[low].across

    def _field(self, field: str) -> Any:
        if (at := self._columns.get(field)) is None:
            return None
        cell, column = self._row[at], self._plan.evidence[at]
        if field in column.parts:
            cell = Cell(parts_of(cell.text, column.parts).get(field, ""))
        in_hours = field.endswith("minutes") and (self._plan.in_hours or counts_hours(column.label))
        return self._read(field, cell, in_hours)

    def _read(self, field: str, cell: Cell, in_hours: bool = False) -> Any:
        read = read_cell(field, cell, in_hours=in_hours, is_day_first=self._plan.is_day_first)
        self._remarks += read.remarks
        self._best = self._best or read.best
        return read.value

    def _note(self, field: str, message: str) -> None:
        self._remarks.append(Remark(field, message, left_out=False))


def _take_notes(entry: Entry) -> bool:
    """Removes those in its text and its tags, and tells whether one says that it is out."""
    text, *tags = read = [without_note(one) for one in (entry.text or "", *(entry.tags or ()))]
    entry.text, entry.tags = text[0] or None, tuple(tag for tag, _ in tags if tag)
    return any(is_lent for _, is_lent in read)


def _facts(text: str) -> dict[str, object]:
    """What brackets after a name say, if they say nothing else: (3-5), (2-4 players, 30 min)."""
    if not re.search(r"\d", text):
        return {}
    said = facts_in(text, bool(_BARE_HEADCOUNT.match(text)))
    facts = {field: read_cell(field, Cell(part)).value for field, part in said.items()}
    return facts if all(facts.values()) and "tags" not in facts else {}


def _without_players(entry: Entry, expansion: str) -> str:
    """Of "Bridges (5-6 players)", the game keeps the numbers where they add to its own."""
    named = BRACKETS.fullmatch(expansion)
    players = _facts(named[2]).get("players") if named else None
    if named and isinstance(players, Range):
        add_players(entry, named[1], players)
    return named[1] if named and named[1] in entry.expansion_players else expansion


def _fill(entry: Entry, facts: dict[str, object]) -> None:
    for field, value in facts.items():
        setattr(entry, field, getattr(entry, field) or value)
