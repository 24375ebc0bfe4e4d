"""What an update did: as data for its report, and in words from that report."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from gamereel.base.problems import quoted
from gamereel.importing.summary import counted, in_words, wrapped

SHOWN = 20  # games of each sort, unless all are asked for


@dataclass(frozen=True, slots=True)
class Difference:
    name: str
    field: str  # with its language, as in "rules.de", where the list has several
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
    languages_added: list[str] = field(default_factory=list)  # to the site's
    budget: str | None = None  # what it was raised to


def summary(
    report: Mapping[str, Any], limit: int | None = SHOWN, public: bool = False
) -> list[str]:
    """For a `public` log, it leaves out what the list has and the site does not."""
    return wrapped(_lines(report, limit, public))


def _lines(report: Mapping[str, Any], limit: int | None, public: bool) -> Iterator[str]:
    def games(lead: str, key: str, advice: str = "") -> Iterator[str]:
        names = report[key]
        shown = names[:limit]
        more = f" and {len(names) - len(shown):,} more" if names[len(shown) :] else ""
        if names:
            yield f"{lead} ({len(names):,}): {', '.join(shown)}{more}.{advice}"

    def values(lead: str, key: str, form: str) -> Iterator[str]:
        differences = report[key]
        if differences:
            yield f"{lead} ({len(differences):,}):"
        for one in (shown := differences[:limit]):
            told = form.format(_shown(one["catalogue"]), _shown(one["list"]))
            if one["field"] == "available" and key == "changed":
                yield f"  {one['name']} is {'not available' if one['list'] else 'available again'}"
            else:
                yield f"  {one['name']}: {one['field']} {told}"
        if rest := len(differences) - len(shown):
            yield f"  and {counted(rest, 'more value')}"

    if not report["had_record"]:
        yield (
            "The catalogue has no record of an earlier import, so every value in it stays and "
            "nothing is pruned. Later updates can tell your edits from the list's changes."
        )
    yield from games("Added", "added")
    yield from values("Changed as in the list", "changed", "was {} and is now {}")
    yield from values(
        "Kept as you have it", "kept", "stays {}" + "; the list has {}" * (not public)
    )
    advice = " Add --prune to remove them." if report["had_record"] and not public else ""
    yield from games("Not in the list, and kept", "left", advice)
    yield from games("Removed, since they left the list", "pruned")
    if not public:
        yield from games("Not brought back, since you deleted or renamed them", "deleted")
    elif deleted := len(report["deleted"]):
        yield f"Not brought back, since the catalogue leaves them out: {counted(deleted, 'game')}."
    if missing := report["missing_fields"]:
        yield f"The list has no column for {', '.join(missing)}; those values stay."
    if languages := report["languages_added"]:
        yield f"The list brings texts in {', '.join(languages)}, so the site shows those too."
    if budget := report["budget"]:
        yield f'The page has outgrown its budget, which was raised to "budget: {budget}".'


def _shown(value: Any) -> str:
    return "empty" if value is None else quoted(in_words(value), 40)
