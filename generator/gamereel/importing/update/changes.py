"""What an update did, for programs and for people."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from gamereel.base.problems import quoted
from gamereel.importing.summary import WIDTH, counted

SHOWN = 20  # games of each sort, unless all are asked for


@dataclass(frozen=True, slots=True)
class Difference:
    name: str
    field: str
    catalogue: Any  # the value before the update, or None
    list: Any


@dataclass(slots=True)
class Changes:
    had_record: bool
    added: list[str] = field(default_factory=list)
    changed: list[Difference] = field(default_factory=list)  # the list's value arrived
    kept: list[Difference] = field(default_factory=list)  # the owner's value stayed
    left: list[str] = field(default_factory=list)  # not in the list, but still in the catalogue
    pruned: list[str] = field(default_factory=list)
    deleted: list[str] = field(default_factory=list)  # in the list, but the owner took them out
    missing_fields: list[str] = field(default_factory=list)  # the list lost their columns


def summary(changes: Changes, limit: int | None = SHOWN) -> list[str]:
    return [
        textwrap.fill(line, WIDTH, subsequent_indent="    ", break_on_hyphens=False)
        for line in _lines(changes, limit)
    ]


def _lines(changes: Changes, limit: int | None) -> Iterator[str]:
    def games(lead: str, names: Sequence[str], advice: str = "") -> Iterator[str]:
        shown = names[:limit]
        more = f" and {len(names) - len(shown):,} more" if names[len(shown) :] else ""
        if names:
            yield f"{lead} ({len(names):,}): {', '.join(shown)}{more}.{advice}"

    def values(lead: str, differences: Sequence[Difference], form: str) -> Iterator[str]:
        if differences:
            yield f"{lead} ({len(differences):,}):"
        for one in (shown := differences[:limit]):
            told = form.format(_shown(one.catalogue), _shown(one.list))
            yield f"  {one.name}: {one.field} {told}"
        if rest := len(differences) - len(shown):
            yield f"  and {counted(rest, 'more value')}"

    if not changes.had_record:
        yield (
            "The catalogue has no record of an earlier import, so every value in it stays and "
            "nothing is pruned. Later updates can tell your edits from the list's changes."
        )
    yield from games("Added", changes.added)
    yield from values("Changed as in the list", changes.changed, "was {} and is now {}")
    yield from values("Kept as you have it", changes.kept, "stays {}; the list has {}")
    advice = " Add --prune to remove them." if changes.had_record else ""
    yield from games("Not in the list, and kept", changes.left, advice)
    yield from games("Removed, since they left the list", changes.pruned)
    yield from games("Not brought back, since you deleted or renamed them", changes.deleted)
    if changes.missing_fields:
        yield f"The list has no column for {', '.join(changes.missing_fields)}; those values stay."


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        value = ", ".join(map(str, value))
    return "empty" if value is None else quoted(value, 40)
