"""Decides for every row whether it is a game, and keeps the account of those that are not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gamereel.base.site import Range
from gamereel.importing import outcomes
from gamereel.importing.entry import Entry
from gamereel.importing.meanings import compact, is_kind
from gamereel.importing.outcomes import RowOutcome
from gamereel.importing.plan.column_plan import ColumnPlan
from gamereel.importing.rows import skipping
from gamereel.importing.rows.entries import columns_in, name_in, read_entry, tags_beside
from gamereel.importing.rows.expansions import BaseGames
from gamereel.importing.table import MAX_GAMES, Row, too_long
from gamereel.read.vocabulary.wording import answer

_NAMELESS = (outcomes.PRIVATE, outcomes.ERROR)


def named_rows(plan: ColumnPlan) -> Iterator[tuple[str, Row]]:
    """The first game of each name, which is much quicker to tell than reading each game."""
    seen = set()
    for row in plan.evidence.rows:
        name, _ = name_in(row[plan.columns["name"]])
        is_other = name.casefold() in seen or skipping.why_skipped(row, name, plan)
        if not is_other and not skipping.is_expansion(row, plan):
            seen.add(name.casefold())
            yield name, row


def refuse_too_long(plan: ColumnPlan, file: str) -> None:
    if len(plan.evidence.rows) > MAX_GAMES and any(islice(named_rows(plan), MAX_GAMES, None)):
        raise too_long(file)


class Games:
    def __init__(self, file: str) -> None:
        self.entries: list[Entry] = []
        self.numbers: list[int] = []  # of each entry's row
        self.rows: list[RowOutcome] = []
        self.hidden: list[Entry] = []  # of hidden rows, which have not left the list
        self.private: set[str] = set()  # names, which no report may show
        self._file = file
        self._repeats = skipping.Repeats()
        self._kinds_from_headings = 0
        self._expansions: dict[int, tuple[str, Range | None]] = {}  # base and players, by row

    def add(self, plan: ColumnPlan) -> None:
        refuse_too_long(plan, self._file)
        for row in plan.table.rows:
            if row.skip not in ("", outcomes.HIDDEN, outcomes.PRIVATE):  # its cells may be shifted
                self.rows.append(RowOutcome(row.number, row.name, row.skip))
                continue
            name, _ = name_in(row[columns_in(row, plan)["name"]])
            if reason := skipping.why_skipped(row, name, plan):
                if reason == outcomes.PRIVATE and name:
                    self.private.add(read_entry(row, plan).name)
                self.rows.append(RowOutcome(row.number, name * (reason not in _NAMELESS), reason))
            elif row.skip:
                self.hidden.append(read_entry(row, plan))
                self.rows.append(RowOutcome(row.number, name, row.skip))
            elif skipping.is_expansion(row, plan):
                base = skipping.base_named(row, plan) or row.base
                self._expansions[len(self.rows)] = (base, read_entry(row, plan).players)
                self.rows.append(RowOutcome(row.number, name, outcomes.EXPANSION))
            else:
                self._add_game(row, plan)

    def _add_game(self, row: Row, plan: ColumnPlan) -> None:
        entry, section = read_entry(row, plan), row.kind or plan.table.kind
        if answer(section, "loan"):
            entry.available, section = False, ""
        is_from_heading = bool(section and not entry.kind)
        entry.kind = entry.kind or section or None
        first = self._repeats.first_of(entry, row, plan)
        if first is not entry:  # some lists name a game once for each of its kinds, or copies
            tags = (*(first.tags or ()), entry.kind, *(entry.tags or ()))
            first.tags = tags_beside(first.kind, *filter(None, tags))
            first.available = None if entry.available is None else first.available
            self.rows.append(RowOutcome(row.number, entry.name, outcomes.REPEAT))
            return
        if len(self.entries) == MAX_GAMES:
            raise too_long(self._file)
        self.entries.append(entry)
        self.numbers.append(row.number)
        self.rows.append(RowOutcome(row.number, entry.name))
        self._kinds_from_headings += is_from_heading

    def finish(self) -> None:
        kinds = {entry.kind for entry in self.entries}
        is_one_heading = self._kinds_from_headings == len(self.entries) and len(kinds) == 1
        only_names_the_list = is_one_heading and not is_kind(*kinds)
        spellings: dict[str, str] = {}

        def spelled(word: str) -> str:
            return spellings.setdefault(compact(word) or word, word)

        for entry in self.entries:
            entry.kind = None if only_names_the_list else entry.kind and spelled(entry.kind)
            entry.tags = entry.tags and tuple(map(spelled, entry.tags))
        bases = BaseGames(self.entries if self._expansions else ())
        for at, (named, players) in self._expansions.items():
            if base := bases.adopt(self.rows[at].name, named, players):
                self.rows[at] = replace(self.rows[at], under=base.name)
