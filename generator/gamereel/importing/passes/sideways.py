"""Sheets whose games do not run down one column: a column for each game, or for each kind."""

from dataclasses import replace

from gamereel.importing.meanings import field_of, is_kind
from gamereel.importing.shaped import Shaped
from gamereel.importing.table import Row

MAX_LABELS = 60  # down the side of a sheet with a column for each game


def with_a_row_a_game(table: Shaped) -> Shaped:
    if not _may_turn(table) or not _has_a_column_a_game(table):
        return table
    rows, width = table.rows, max(len(row.cells) for row in table.rows)
    games = (
        Row(at, tuple(row[at] for row in rows), hidden=at in table.hidden_columns)
        for at in range(1, width)
    )
    return replace(
        table,
        rows=tuple(row for row in games if row.filled),
        header=(rows[0][0].text or "Name", *(row[0].text for row in rows[1:])),
        hidden_columns=frozenset(at for at, row in enumerate(rows) if row.hidden),
        is_typed=False,
        is_turned=True,
    )


def with_kinds_stacked(table: Shaped) -> Shaped:
    if not _may_turn(table):
        return table
    top, *below = table.rows
    if top.filled < 2 or not all(map(is_kind, filter(None, top.texts))):
        return table
    rows = (
        Row(row.number, (row[at],), kind=kind, hidden=row.hidden or at in table.hidden_columns)
        for at, kind in enumerate(top.texts)
        for row in below
        if kind and row[at].text
    )
    stacked = replace(table, rows=tuple(rows), header=("name",), hidden_columns=frozenset())
    return replace(stacked, bullets=True, is_typed=False)


def _may_turn(table: Shaped) -> bool:
    is_whole = len(table.rows) > 1 and not any(row.skip for row in table.rows)
    return table.header is None and table.wishes.adds and is_whole


def _has_a_column_a_game(table: Shaped) -> bool:
    top, *below = table.rows
    if len(below) > MAX_LABELS or (top[0].text and field_of(top[0].text) != "name"):
        return False
    facts = {(field_of(row[0].text) or "").rpartition("-")[2] for row in below}
    is_labelled = len(facts & {"players", "minutes", "age", "kind", "text"}) > 1
    return is_labelled and not any(map(field_of, top.texts[1:]))
