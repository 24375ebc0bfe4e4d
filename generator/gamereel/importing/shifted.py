"""Rows with more cells than their header.

An unquoted separator moves every later cell into the wrong column, and so a private note into a
published one. Such a row is skipped, unless the list has nothing private and the cut is plain.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from gamereel.base.problems import Place, Problem, quoted
from gamereel.importing.headers import find_header, find_odd_header
from gamereel.importing.meanings import field_of
from gamereel.importing.table import TOO_MANY_CELLS, Row, Table, text_row

SHOWN_ROWS = 5

_PRIVATE = (None, "where", "available", "private", "publish")
_WORDS = ("name", "text", "rules", "kind", "tags", "expansions", "best")  # may hold a comma


def mend_shifted(table: Table, file: str) -> Table:
    if not table.separator:
        return table
    if table.header is None:
        rows, warnings = _mended(table.rows, table.separator, file)
    else:
        rows, warnings = _cut_to_names(table.rows, table.header, file)
    return replace(table, rows=tuple(rows), warnings=(*table.warnings, *warnings))


def _mended(rows: Sequence[Row], separator: str, file: str) -> tuple[Sequence[Row], list[Problem]]:
    header = find_header(rows) or find_odd_header(rows)
    labels, first, start = (header.labels, header.first, header.end) if header else ((), 0, 0)
    lengths = Counter(len(row.cells) for row in rows[start:])
    top = next((row for row in rows[first:] if row.filled > 1), None)
    if not top or not lengths:
        return rows, []
    fields = [field_of(label) for label in labels]
    # In a sentence a space follows the comma, and between cells none, if the top row has none.
    is_tight = not top.spaced
    # --columns may name headings that nothing here knows.
    may_be_header = is_tight and all(re.match(r"(?!https?:)[^\W\d]", one) for one in top.texts)
    width = len(labels) or (len(top.cells) if may_be_header else _usual(lengths))
    is_public = bool(fields) and not any(field in _PRIVATE for field in fields)
    may_leak = _may_leak(fields) or (may_be_header and not any(fields))
    padded = max(width, min(lengths))  # some programs end every row with separators

    mended, joined, skipped = list(rows[:start]), [], []
    for row in rows[start:]:
        is_cut = is_tight and bool(row.spaced)
        if len(row.cells) > width > 1:
            if any(row.texts[width:]) or (may_leak and (is_cut or len(row.cells) > padded)):
                if is_public and is_cut and (whole := _rejoined(row, fields, separator)):
                    joined.append(row := text_row(row.number, whole))
                else:
                    skipped.append(row := _skipped(row, labels))
        elif may_leak and is_cut and _cuts_a_note(row, fields):
            skipped.append(row := _skipped(row, labels))
        mended.append(row)
    warnings = [_of_skipped(row, width, separator, file) for row in skipped[:SHOWN_ROWS]]
    if joined:
        message = (
            f"A text with {separator!r} has no quotation marks around it, and was read as one "
            f"cell ({len(joined):,} in all)."
        )
        warnings.append(_warning(file, joined[0], message, "Check those texts in the catalogue."))
    return mended, warnings


def _of_skipped(row: Row, width: int, separator: str, file: str) -> Problem:
    if len(row.cells) > width:
        fault = f"has {len(row.cells)} cells instead of {width}"
    else:
        fault = f"has a {separator!r} and a space, which may cut a private cell in two"
    hint = (
        f"Put quotation marks around a cell that holds {separator!r}, or give each column a "
        "heading, then import again."
    )
    return _warning(file, row, f"This line {fault}, so it was skipped.", hint)


def _cut_to_names(
    rows: Sequence[Row], labels: Sequence[str], file: str
) -> tuple[Sequence[Row], list[Problem]]:
    """The rows of a Markdown table."""
    mended, warnings = [], []
    hint = r"Remove a |, or write it as \| if it is part of a text, then import again."
    for row in rows:
        if not row.skip and any(row.texts[len(labels) :]):
            fault = f"This line has {len(row.cells)} cells instead of {len(labels)}"
            row = _skipped(row, labels)
            fate = f"only the name {quoted(row.name)} was read" if row.name else "it was skipped"
            warnings.append(_warning(file, row, f"{fault}, so {fate}.", hint))
            if row.name:
                row = Row(row.number, row.cells[:1])
        mended.append(row)
    return mended, warnings


def _warning(file: str, row: Row, message: str, hint: str) -> Problem:
    return Problem("warning", Place(file, row.number), message, hint, "cell-count")


def _skipped(row: Row, labels: Sequence[str]) -> Row:
    """Only its first cell is surely in its column."""
    has_name = bool(labels) and field_of(labels[0]) == "name"
    return replace(row, skip=TOO_MANY_CELLS, name=(row[0].label or row[0].text) if has_name else "")


def _usual(lengths: Counter[int]) -> int:
    usual, count = lengths.most_common(1)[0]
    return usual if count > 1 and count * 2 > lengths.total() else 0


def _may_leak(fields: Sequence[str | None]) -> bool:
    """Whether a published column stands to the right of one that is not."""
    private = next((at for at, field in enumerate(fields) if field in _PRIVATE), len(fields))
    return any(field not in _PRIVATE for field in fields[private:])


def _cuts_a_note(row: Row, fields: Sequence[str | None]) -> bool:
    """Whether a private sentence runs on into published words, in a row with cells to spare."""
    last = len(row.cells) - 1
    return len(row.spaced) < last and any(
        row[at].text and row[at - 1].text and fields[at - 1] in _PRIVATE and fields[at] in _WORDS
        for at in row.spaced
        if at < min(last, len(fields))
    )


def _rejoined(row: Row, fields: Sequence[str | None], separator: str) -> list[str]:
    """The cells with their sentences whole again, if that gives exactly one for each column."""
    cells: list[str] = []
    for at, text in enumerate(row.texts):
        if at in row.spaced and len(cells) <= len(fields):
            if fields[len(cells) - 1] not in _WORDS:
                return []
            cells[-1] += f"{separator} {text}"
        else:
            cells.append(text)
    return cells if len(cells) == len(fields) else []
