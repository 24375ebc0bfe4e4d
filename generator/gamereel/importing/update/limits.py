"""Refuses an import or an update whose catalogue would be past a catalogue's limits."""

import math
from collections.abc import Sequence
from itertools import islice

from gamereel.base.problems import InputError, Place
from gamereel.importing.plan.column_plan import ColumnPlan
from gamereel.importing.rows.entries import read_entry
from gamereel.importing.rows.games import named_rows
from gamereel.importing.table import MAX_GAMES
from gamereel.importing.update.comparison import Comparison
from gamereel.importing.update.fingerprints import Standing, hash_of, name_key
from gamereel.importing.update.record import ImportRecord
from gamereel.read.text import MAX_FILE_BYTES

MOST_CORRECTED = 500  # names, in one update

_SPLIT = "Split the list into two sites."


def refuse_far_too_many(
    record: ImportRecord, text: str, plans: Sequence[ColumnPlan], file: str
) -> None:
    """By the record and the list's names, which spares reading and pairing all the games."""
    present = [one for one in record.games if one.standing is Standing.PRESENT]
    count = min(len(present), text.count("- name: "))  # the owner may have deleted some since
    known = {mark for one in record.games for mark in (one.key, one.hashes.get("url"))} - {None}
    typed = [name for plan in plans for name in plan.name_column.texts]
    if count + sum(name_key(name) not in known for name in typed) <= MAX_GAMES:
        return
    listed = {name_key(name): (row, plan) for plan in plans for name, row in named_rows(plan)}
    starts = {key[: len(present[0].key)]: key for key in listed} if present else {}
    corrected = min(MOST_CORRECTED, sum(one.key not in starts for one in present))
    new = (listed[key] for start, key in starts.items() if start not in known)
    entries = (read_entry(row, plan) for row, plan in new)
    added = (one for one in entries if known.isdisjoint((name_key(one.name), hash_of(one.url))))
    if any(islice(added, max(MAX_GAMES - count, 0) + corrected, None)):
        message = f"With this list, the catalogue would have over {MAX_GAMES:,} games."
        hint = f"{_SPLIT} Or add --prune, if this list is to replace the last one."
        raise InputError(Place(file), message, hint, "too-large")


def refuse_too_many(sides: Comparison, prune: bool) -> None:
    new, gone = len(sides.new), len(sides.gone)
    count = len(sides.games) + new - gone * prune
    if count > MAX_GAMES:
        message = f"This would add {new:,} games, which makes {count:,}."
        helps = not prune and count - gone <= MAX_GAMES
        hint = f"Add --prune to remove the {gone:,} that have left the list." if helps else _SPLIT
        limit = f"A catalogue may hold {MAX_GAMES:,}."
        raise InputError(Place(sides.found.source.file), f"{message} {limit}", hint, "too-large")


def refuse_too_large(text: str, file: str, room_bytes: int = 0) -> None:
    size = len(text.encode(errors="replace")) + room_bytes
    if size > MAX_FILE_BYTES:
        message = (
            f"The catalogue made from this list would be {math.ceil(size / 1e5) / 10} MB, "
            f"and a catalogue may have {MAX_FILE_BYTES / 1e6:.0f}."
        )
        hint = "Leave out long texts, as with --columns +text=,rules=, or split the list."
        raise InputError(Place(file), message, hint, "too-large")
