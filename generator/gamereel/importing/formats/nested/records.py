"""Records of keys and values, from JSON, YAML, TOML, XML or front matter, as a table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from gamereel.base.problems import InputError, Place
from gamereel.importing.table import (
    EMPTY,
    MAX_COLUMNS,
    MAX_ROWS,
    Cell,
    Row,
    Table,
    text_cell,
    tidy,
    too_long,
)

MAX_DEPTH = 3  # of the list inside the file, and of a field inside a record
MAX_GROUPS = 500  # records, for the lists inside them to be tables too
KEY = "#text"  # of what a record is filed under, as XML has it

Record = dict[str, Any]

# Keys that only wrap a record's own fields. Under any other, "name" is someone else's.
_WRAPPER = re.compile(
    "attributes|(?:board)?game|(?:meta)?data|details|facts|fields|frontmatter|info|meta|node"
    "|properties|specs|statistics|stats|status"
)
_LANGUAGE = re.compile("(?!id)[a-z]{2}(?:[-_][A-Za-z]{2})?")
_OWN_VALUE = (KEY, "_text", "_", "value", "en")  # of an object that stands for one text


class TooManyKeysError(InputError):
    pass


def record_table(items: Sequence[Any], file: str, *, is_inner: bool = False) -> Table:
    if len(items) > MAX_ROWS:
        raise too_long(file)
    if all(isinstance(item, list) for item in items):
        rows = (Row(at, tuple(map(_cell, item))) for at, item in enumerate(items, 1))
        return Table(tuple(row for row in rows if row.filled))
    may_be_groups = not is_inner and len(items) <= MAX_GROUPS
    labels: dict[str, str] = {}  # by their letters alone, so that "Title" and "title" are one
    columns = {KEY: KEY}  # each key's letters
    records = []
    for item in items:
        record: dict[str, Cell] = {}
        for key, value in _fields(_as_record(item), "", 1):
            if key not in columns:
                columns[key] = re.sub(r"[\W_]+", "", key.casefold())
                labels.setdefault(columns[key], tidy(key))
                if len(labels) > MAX_COLUMNS:
                    message = f"The games have over {MAX_COLUMNS} keys."
                    hint = "Each game needs the same few keys, such as name and players."
                    raise TooManyKeysError(Place(file), message, hint, "too-large")
            cell = _cell(value)
            if may_be_groups and isinstance(value, list):
                cell = replace(cell, table=record_table(value, file, is_inner=True))
            if cell.text or cell.table:
                record.setdefault(columns[key], cell)
        records.append(record)
    keys = frozenset({len(labels)} if any(KEY in record for record in records) else ())
    if keys:
        labels[KEY] = KEY
    rows = (
        Row(number, tuple([record.get(column, EMPTY) for column in labels]))
        for number, record in enumerate(records, 1)
    )
    return Table(tuple(rows), tuple(labels.values()), key_columns=keys)


def _as_record(item: Any) -> Record:
    if not isinstance(item, dict):
        return {KEY: item}
    key, value = next(iter(item.items()), ("", None))
    if len(item) > 1 or not isinstance(value, dict) or _WRAPPER.fullmatch(key.lower()):
        return item
    is_one_field = key.islower() and (_own_value(value) or _codes(value))  # - name: {en: Chess}
    return item if is_one_field else {KEY: key} | value  # - Chess: {players: 2}


def _fields(item: Record, path: str, depth: int) -> Iterator[tuple[str, Any]]:
    for key, value in item.items():
        if not isinstance(value, dict):
            yield path + key, value
            if isinstance(value, list) and (names := list(filter(None, map(_name, value)))):
                yield f"{path}{key}.name", names
            continue
        own = "" if value.keys() & {"name", "title"} else _own_value(value)
        if own or depth >= MAX_DEPTH:
            yield path + key, own
        others = [code for code in _codes(value) if code != "en"] if "en" in value else []
        yield from ((f"{path}{key}.{code}", value[code]) for code in others)
        if depth < MAX_DEPTH and _WRAPPER.fullmatch(key.lower()):
            # What the record says itself stands; "meta.title" beside "title" keeps its path.
            for inner, one in _fields(value, path, depth + 1):
                if inner not in _OWN_VALUE:
                    yield f"{key}.{inner}" if inner in item else inner, one
        elif depth < MAX_DEPTH and not own:
            yield from _fields(value, f"{path}{key}.", depth + 1)


def _codes(value: Record) -> list[str]:
    """Its keys, if it is one text in several languages."""
    return list(value) if all(map(_LANGUAGE.fullmatch, value)) else []


def _own_value(value: Record, keys: Sequence[str] = _OWN_VALUE) -> str:
    return next((value[key] for key in keys if isinstance(value.get(key), str)), "")


def _name(item: Any) -> str:
    return _own_value(item, (*_OWN_VALUE, "name", "title")) if isinstance(item, dict) else ""


def _cell(value: Any) -> Cell:
    if isinstance(value, str):
        return text_cell(value)
    if not isinstance(value, list):
        return text_cell(_text(value))
    items = tuple(text_cell(_text(one)).text for one in value)
    return Cell(", ".join(filter(None, items)), items=items)


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None or isinstance(value, list | dict) else str(value)
