"""Facts without a column of their own: a tick for each number of players, or several in a cell."""

import re
from collections.abc import Sequence

from gamereel.base.problems import BadValueError
from gamereel.base.site import Range
from gamereel.importing.meanings import field_of
from gamereel.read.catalogue.values import parse_players, unit_of
from gamereel.read.vocabulary.wording import answer

MIN_TICK_COLUMNS = 3

_FACTS = ("players", "minutes", "age")
_COUNT = re.compile(r"\d{1,2}(?!\d).{0,20}|solo|duo", re.IGNORECASE)
_MARK = re.compile(r"[^\w\s]{1,2}|[oO]|:\w*check\w*:")
_NO_MARK = re.compile(r"[?–—×✕✖-]\ufe0f?|:x:")
_BETWEEN_LABELS = re.compile(r"[/|,;&+·•、，／・]| and ")
_BETWEEN_PARTS = re.compile(r"[/|;·•、，／・]|, ")


def headcount_labels(labels: Sequence[str]) -> dict[int, Range]:
    """Headings that count players upwards, such as "2P", "3P", "4+", by their column."""
    counts: dict[int, Range] = {}
    for at, label in enumerate(labels):
        try:
            count = parse_players(label) if _COUNT.fullmatch(label) else None
        except BadValueError:
            continue
        before = counts.get(at - 1)
        if count and (count.low == (before.high or 0) + 1 if before else not counts):
            counts[at] = count
    return counts if len(counts) >= MIN_TICK_COLUMNS else {}


def is_ticked(text: str) -> bool:
    said = "no" if _NO_MARK.fullmatch(text) else answer(text, "yes", "no")
    return said == "yes" if said else bool(_MARK.fullmatch(text) or field_of(text) == "best")


def is_tick(text: str) -> bool:
    """Whether it says yes or no, with a word or a sign."""
    return bool(is_ticked(text) or answer(text, "no") or _NO_MARK.fullmatch(text))


def parts_of(text: str, fields: Sequence[str]) -> dict[str, str]:
    """A cell such as "2-4 / 30 min" by field: as its units say, or else in the heading's order."""
    parts = [part.strip() for part in _BETWEEN_PARTS.split(text, len(fields) - 1)]
    by_unit = {unit: part for part in parts if (unit := unit_of(part)) and unit in fields}
    bare = [part for part in parts if part not in by_unit.values()]
    return by_unit | dict(zip((one for one in fields if one not in by_unit), bare, strict=False))


def fields_in(label: str) -> tuple[str, ...]:
    """The facts in a heading such as "Players / Time". "Time / player" is one time."""
    words = [word.strip() for word in _BETWEEN_LABELS.split(label)]
    fields = tuple((field_of(word) or "").removeprefix("min-") for word in words)
    is_rate = fields == ("minutes", "players") and words[1].casefold() in ("player", "person")
    are_facts = len(set(fields)) == len(fields) > 1 and set(fields) <= set(_FACTS)
    return fields if are_facts and not is_rate else ()
