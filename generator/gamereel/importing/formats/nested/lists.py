"""Each list in a file of nested values, as a table that is named after its path: "data.games"."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gamereel.base.problems import InputError, Place
from gamereel.importing.formats.nested import bg_stats
from gamereel.importing.formats.nested.records import (
    KEY,
    MAX_DEPTH,
    MAX_GROUPS,
    Record,
    TooManyKeysError,
    record_table,
)
from gamereel.importing.table import MAX_ROWS, ListFile, Table, tidy, too_long


def lists_in(value: Any, file: str, example: str, most_entries: int = MAX_ROWS) -> ListFile:
    """`example` shows a list in the file's own format."""
    if bg_stats.is_export(value):
        tables = [replace(record_table(bg_stats.games(value), file), name="games")]
    elif _entries(value, 0) > most_entries:
        raise too_long(file)
    elif isinstance(value, dict):
        records = _by_column(value)
        tables = [record_table(records, file)] if records else list(_tables(value, "", file, 0))
    else:
        tables = [record_table(value, file)] if isinstance(value, list) else []
    if not tables:
        raise InputError(Place(file), "The file holds no list of games.", example, "not-a-list")
    return ListFile(file, tuple(tables), "entry")


def _entries(value: Any, depth: int) -> int:
    """About how many rows all its tables would have."""
    if isinstance(value, dict) and depth < MAX_DEPTH and len(value) <= MAX_GROUPS:
        return sum(_entries(item, depth + 1) for item in value.values())
    return len(value) if isinstance(value, list | dict) else 0


def _by_column(value: Record) -> list[Record]:
    """The records of a table that is stored as pandas stores one: a list for each column."""
    columns = [
        list(one.values()) if isinstance(one, dict) and all(map(str.isdecimal, one)) else one
        for one in value.values()
    ]
    lengths = {len(one) if isinstance(one, list) else None for one in columns}
    has_names = any(key.lower() in ("name", "title") for key in value)
    if not has_names or len(columns) < 2 or len(lengths) > 1 or None in lengths:
        return []
    return [dict(zip(value, row, strict=True)) for row in zip(*columns, strict=True)]


def _tables(value: Record, path: str, file: str, depth: int) -> Iterator[Table]:
    """An object may be a list with a key for each record. The top one may be the only record."""
    for records in filter(None, (_keyed(value), None if depth else [value])):
        with suppress(TooManyKeysError):
            yield replace(record_table(records, file), name=path, is_object=True)
    if depth < MAX_DEPTH and len(value) <= MAX_GROUPS:
        for key, item in value.items():
            inner = tidy(f"{path}.{key}" if depth else key)
            if isinstance(item, list):
                yield replace(record_table(item, file), name=inner)
            elif isinstance(item, dict):
                yield from _tables(item, inner, file, depth + 1)


def _keyed(value: Record) -> list[Record]:
    items = value.values()
    if len(items) > 1 and all(isinstance(item, str) for item in items):
        # Nothing says what a text beside a key is, so only --columns publishes it.
        column = "url" if all(item.startswith("http") for item in items) else "value"
        return [{KEY: key, column: item} for key, item in value.items()]
    if any(items) and all(isinstance(item, dict) or not item for item in items):
        return [{KEY: key} | (item or {}) for key, item in value.items()]
    return []
