"""What a rule has to say: that a column holds a field, or that it does not."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from gamereel.importing.plan.column import Columns

# Confidences. Those for one column and field add up.
GIVEN = 1000  # by --columns
SURE = 70  # from here on, a column is published
MAYBE = 20  # from here on, it is offered
CLEAR_LEAD = 50  # that the names' column needs over any other
DOUBTED = -40  # makes an offer of a column that its heading alone would publish
RULED_OUT = -2 * GIVEN

GAME_FACTS = ("players", "minutes", "bgg", "best", "weight", "rules")  # that people do not have


class Reason(StrEnum):
    GIVEN = "given"
    HEADING = "heading"
    IDLE = "idle"  # its heading allows the field, but today no cell says anything about it
    CELLS = "cells"
    STANDS_ALONE = "stands-alone"  # no other column could hold the names
    ONLY_IF_ASKED = "only-if-asked"
    # For a reading that the user has to confirm.
    MOST_PLAYERS = "most-players"
    RANGE_END = "range-end"
    # Against a column.
    PEOPLE = "people"
    HIDDEN = "hidden"
    UNREADABLE = "unreadable"
    MASS = "mass"
    SCALE = "scale"
    TIME_PLAYED = "time-played"
    NO_UNIT = "no-unit"
    LOAN_LOG = "loan-log"
    DAY_OR_MONTH = "day-or-month"


@dataclass(frozen=True, slots=True)
class Proposal:
    column: int
    field: str
    confidence: float  # below zero, it speaks against
    reason: Reason

    @property
    def fact(self) -> str:
        """The field, whichever end of its range or language this is."""
        return self.field.removeprefix("min-").removeprefix("max-").partition(".")[0]

    def against(self, reason: Reason, confidence: float = DOUBTED) -> "Proposal":
        return Proposal(self.column, self.field, confidence, reason)


# A rule sees what the rules before it have proposed.
Rule = Callable[[Columns, Sequence[Proposal]], Iterable[Proposal]]


def standing(proposals: Iterable[Proposal], *facts: str) -> list[Proposal]:
    """One proposal for each column and field that is sure so far, the strongest first."""
    return [one for one in weighed(proposals, *facts) if one.confidence >= SURE]


def weighed(proposals: Iterable[Proposal], *facts: str) -> list[Proposal]:
    """The sum for each column and field, with the reason that counts most: an objection's."""
    groups: dict[tuple[int, str], list[Proposal]] = {}
    for one in proposals:
        if not facts or one.fact in facts:
            groups.setdefault((one.column, one.field), []).append(one)
    sums = []
    for (column, field), group in groups.items():
        total = sum(one.confidence for one in group)
        group.sort(key=lambda one: one.confidence)
        decisive = group[0] if group[0].confidence < 0 and total < SURE else group[-1]
        sums.append(Proposal(column, field, total, decisive.reason))
    return sorted(sums, key=lambda one: (-one.confidence, one.column))
