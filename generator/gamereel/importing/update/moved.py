"""Notices columns that have moved or gone, through which an update would publish too much."""

from collections.abc import Iterator, Sequence

from gamereel.importing.collect import Collection
from gamereel.importing.meanings import compact
from gamereel.importing.plan.column import Column
from gamereel.importing.questions import Question
from gamereel.importing.update.comparison import Comparison
from gamereel.importing.update.fingerprints import field_of, hash_of, name_key
from gamereel.importing.update.layout import (
    by_number,
    distance,
    is_wished,
    layout_of,
    look,
    used_columns,
)
from gamereel.importing.update.listing import filled_by
from gamereel.importing.wishes import Wishes
from gamereel.read.vocabulary.wording import answer

UNLIKE = 4  # the distance from which two looks are not those of one column
MANY_VALUES = 3
WITHHOLDING = ("own", "private", "publish")  # the filters that keep rows from being published


def about_the_columns(sides: Comparison, given: Wishes) -> Iterator[Question]:
    """`given` are the columns that were named for this update, and so need no second look."""
    named = {filled_by(field) for field in given}
    used = used_columns(sides.found)
    moved = [slot for slot in _moved(sides) if named.isdisjoint((slot, field_of(slot)))]
    if moved and given.adds:
        columns = {slot: used[slot][0] for slot in moved}
        taken = ", ".join(f"{slot} from column {one.index + 1}" for slot, one in columns.items())
        yield Question(
            "columns-moved",
            f"The list's columns have changed since --columns was given. It would take {taken}.",
            needs="columns",
            hint="Give --columns again, with the numbers or headings that are right for this list.",
            columns=tuple(one.index + 1 for one in columns.values()),
            examples=tuple(text for one in columns.values() for text in one.texts[:2]),
        )
    for field in (field for field in _filters_gone(sides) if field not in given):
        yield Question(
            "filter-gone",
            f'The column for "{field}" is gone or has another heading, so the rows that it kept '
            "out would be published.",
            needs="columns",
            hint=f"Give it its old heading, or name it with --columns +{field}=HEADING.",
            examples=tuple(one.name for one in sides.new[:MANY_VALUES]),
        )


def _moved(sides: Comparison) -> list[str]:
    found, record = sides.found, sides.record
    wished = [slot for slot in used_columns(found) if is_wished(slot, found)]
    if not record.options.columns or not wished:
        return []
    is_resized = len(record.layout.looks) not in (0, len(found.with_columns[0].evidence))
    if is_resized or record.wished not in (None, _as_version_1(found, record.options.wishes)):
        # Names that have moved are no longer those of the record, which is asked about by itself.
        return [slot for slot in wished if field_of(slot) != "name"]
    before, now, numbered = record.layout.headings, layout_of(found).headings, by_number(found)
    return [
        slot
        for slot in wished
        if before.get(slot, now.get(slot)) != now.get(slot)
        or any(_looks_moved(sides, one) for one in used_columns(found)[slot])
        or (slot in numbered and _lost_its_values(sides, slot))
    ]


def _looks_moved(sides: Comparison, column: Column) -> bool:
    """Whether it has the look that another column had, and has lost."""
    before = sides.record.layout.looks
    now = [look(one) for one in sides.found.with_columns[0].evidence] if before else []
    if column.index >= len(now):
        return False
    change = distance(now[column.index], before[column.index])
    return change >= UNLIKE and any(
        distance(now[column.index], old) * 2 <= change and distance(new, old) >= UNLIKE
        for old, new in zip(before, now, strict=True)
    )


def _lost_its_values(sides: Comparison, slot: str) -> bool:
    """Columns can look alike. But a month does not change most values, or move them next door."""
    pairs = [
        (one.before.hashes[slot], sides.listing.games[one.row].hashes.get(slot))
        for one in sides.matches.listed
        if one.before and one.row is not None and slot in one.before.hashes
    ]
    lost = [before for before, now in pairs if before != now]
    if len(lost) * 2 <= len(pairs) or slot == "available":
        return False
    elsewhere = (hash_of(cell.prose) for one in _unused(sides.found) for cell in one.cells)
    return len(lost) >= MANY_VALUES or not set(lost).isdisjoint(elsewhere)


def _filters_gone(sides: Comparison) -> list[str]:
    """A column that still has its heading is not gone, even on a day when it keeps nothing out."""
    found, before = sides.found, sides.record.layout.headings
    there = {*found.wishes, *_with_own_column(found)}
    if sides.record.version == 1:
        is_gone = "own" not in there and any(_kept_out(sides, one) for one in _unused(found))
        return ["own"] * is_gone
    headings = {
        hash_of([compact(one.label)]) for plan in found.with_columns for one in plan.evidence
    }
    headings |= set(layout_of(found).headings.values())
    lost = (one for one in WITHHOLDING if one in before and before[one] not in headings)
    return [one for one in lost if one not in there]


def _with_own_column(found: Collection) -> set[str]:
    """A status column is ready to be any filter, so it is no sign that one has been renamed."""
    return {
        field
        for plan in found.with_columns
        for at, column in enumerate(plan.evidence)
        if "status" not in column.roles
        for field in WITHHOLDING
        if plan.columns.get(field) == at or field in plan.fields.get(at, ())
    }


def _kept_out(sides: Comparison, column: Column) -> bool:
    """Version 1 notes no filter. Its trace is a column that says no only to new games."""
    new = {one.key for one in sides.new}
    known = {one.key for one in sides.listing.games} - new
    refused = {
        name_key(row[plan.columns["name"]].text)
        for plan in sides.found.with_columns
        if column in plan.evidence
        for row in column.rows
        if column.says_no(text := row[column.index].text) or answer(text, "unowned")
    }
    return bool(known and refused & new) and not refused & known


def _unused(found: Collection) -> Sequence[Column]:
    return [
        one for plan in found.with_columns for one in plan.evidence if one.index not in plan.fields
    ]


def _as_version_1(found: Collection, wishes: Wishes) -> str | None:
    """The hash by which version 1 told that --columns still led to the same columns."""
    if not found.has_header:
        return hash_of(str(max(len(plan.evidence) for plan in found.with_columns)))
    wished = {"minutes" if name == "hours" else name for name in wishes}
    headings = {
        f"{field}={compact(plan.evidence[at].label)}"
        for plan in found.with_columns
        for field, at in plan.columns.items()
        if field in wished or field.partition("-")[2] in wished
    }
    return hash_of(sorted(headings))
