"""What a record keeps of a list's columns, to notice when they move. It keeps no cell."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gamereel.importing.collect import Collection
from gamereel.importing.meanings import compact
from gamereel.importing.plan.column import Column
from gamereel.importing.update.fingerprints import hash_of
from gamereel.importing.update.listing import filled_by

IN_NOTES = "text"  # stands for a heading, where only words beside the games say what is out
STEPS = 9  # of each trait in a column's look, which is one digit


@dataclass(frozen=True, slots=True)
class Layout:
    headings: Mapping[str, str] = field(default_factory=dict)  # a hash, by slot or filter
    looks: Sequence[str] = ()  # of every column, where --columns names one that has no heading


def layout_of(found: Collection) -> Layout:
    headings = {
        slot: hash_of(sorted({compact(column.label) for column in columns})) or ""
        for slot, columns in used_columns(found).items()
        if any(column.label for column in columns)
    }
    if "available" not in headings and any(one.available is False for one in found.entries):
        headings["available"] = IN_NOTES
    return Layout(
        headings, [*map(look, found.with_columns[0].evidence)] if by_number(found) else []
    )


def used_columns(found: Collection) -> dict[str, list[Column]]:
    """By the slot that they fill, or the filter that they are."""
    used = defaultdict(list)
    for plan in found.with_columns:
        for at, fields in plan.fields.items():
            for one in fields:
                used[filled_by(one)].append(plan.evidence[at])
    return dict(sorted(used.items()))


def is_wished(slot: str, found: Collection) -> bool:
    wished = {filled_by(field) for field, typed in found.wishes.items() if typed}
    return not wished.isdisjoint((slot, slot.partition(".")[0]))


def by_number(found: Collection) -> dict[str, list[Column]]:
    """The columns that only their place in --columns leads to."""
    wished = {slot: each for slot, each in used_columns(found).items() if is_wished(slot, found)}
    return {slot: each for slot, each in wished.items() if not all(one.label for one in each)}


def look(column: Column) -> str:
    """The shares of its cells that are filled, distinct, figures and addresses; its wordiness."""
    texts = [cell.text for cell in column.sample]
    count = max(len(texts), 1)
    shares = (
        len(column.cells) / max(len(column.rows), 1),
        len(set(texts)) / count,
        sum(text[0].isdigit() for text in texts) / count,
        sum("@" in text or "://" in text for text in texts) / count,
        min(sum(len(text.split()) for text in texts) / count / STEPS, 1),
    )
    return "".join(str(round(share * STEPS)) for share in shares)


def distance(one: str, other: str) -> int:
    """Between two looks."""
    return sum(abs(ord(first) - ord(second)) for first, second in zip(one, other, strict=False))
