"""The outcome of weighing the evidence: what each column is read as, and whether that is sure."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from gamereel.base.site import Range
from gamereel.importing.outcomes import ColumnOutcome
from gamereel.importing.plan.column import Column, Columns
from gamereel.importing.plan.proposals import GAME_FACTS, Proposal, Reason
from gamereel.importing.shaped import Shaped
from gamereel.read.vocabulary.languages import ENGLISH, LANGUAGES

SAMPLES = 3
SAMPLE_LETTERS = 60

_WORTH_OFFERING = (Reason.CELLS, Reason.ONLY_IF_ASKED, Reason.TIME_PLAYED, Reason.LOAN_LOG)


@dataclass(frozen=True, eq=False)
class ColumnPlan:
    evidence: Columns
    taken: tuple[Proposal, ...]  # the name first
    passed_over: tuple[Proposal, ...]  # offered, or objected to
    names: tuple[Proposal, ...]  # every column that may hold them, the likeliest first
    is_name_sure: bool
    translations: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # field, language
    in_hours: bool = False  # whether the times are hours, though no heading says so
    is_day_first: bool | None = None

    @property
    def table(self) -> Shaped:
        return self.evidence.table

    @cached_property
    def columns(self) -> dict[str, int]:
        """The first for each field, counting from 0."""
        return {one.field: one.column for one in reversed(self.taken)}

    @cached_property
    def active(self) -> dict[str, list[int]]:
        """All for each field, apart from those that say nothing about it."""
        found: dict[str, list[int]] = {}
        for one in self.taken:
            if one.reason is not Reason.IDLE:
                found.setdefault(one.field, []).append(one.column)
        return found

    @cached_property
    def ticks(self) -> Mapping[int, Range]:
        return self.evidence.ticks if self.columns.get("players") in self.evidence.ticks else {}

    @cached_property
    def languages(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(code for one in self.translations.values() for code in one))

    @property
    def language(self) -> str | None:
        """The header's, or the only one that its headings name. None for English."""
        headings = (self.evidence[one.column].heading for one in self.taken)
        named = {one.language for one in headings if one and one.language in LANGUAGES}
        only = named.pop() if len(named) == 1 else ENGLISH
        return self.evidence.language or (None if only == ENGLISH else only)

    @property
    def name_column(self) -> Column:
        return self.evidence[self.columns["name"]]

    @property
    def has_game_facts(self) -> bool:
        return any(self.evidence[one.column].cells for one in self.taken if one.fact in GAME_FACTS)

    @property
    def holds_people(self) -> bool:
        return self.names[0].reason is Reason.PEOPLE

    @cached_property
    def fields(self) -> dict[int, list[str]]:
        """What each column is read as, in the words of --columns."""
        found: dict[int, list[str]] = {at: ["players"] for at in self.ticks}
        for name, by_language in self.translations.items():
            found |= {at: [f"{name}.{code}"] for code, at in by_language.items()}
        settled = set(found)
        for name, columns in self.active.items():
            for at in columns:
                if at not in settled:
                    found.setdefault(at, []).append(name)
        return dict(sorted(found.items()))

    @cached_property
    def outcomes(self) -> list[ColumnOutcome]:
        """Every column that has a heading or a cell."""
        offers: dict[str, int] = {}
        for one in self.passed_over:
            # Ratings and numbers of plays look too much like ages.
            if one.reason in _WORTH_OFFERING and one.field != "age":
                offers.setdefault(one.field, one.column)
        guesses = {at: name for name, at in offers.items()}
        return [
            ColumnOutcome(
                column.index + 1,
                column.label,
                tuple(dict.fromkeys(text[:SAMPLE_LETTERS] for text in column.texts))[:SAMPLES],
                next(iter(self.fields.get(column.index, ())), None),
                guesses.get(column.index),
            )
            for column in self.evidence
            if column.label or column.cells
        ]
