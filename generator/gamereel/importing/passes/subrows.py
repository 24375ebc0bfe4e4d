"""Rows whose name starts with a dash or an arrow, such as "- Seafarers" below "Catan"."""

import re
from collections import Counter
from dataclasses import replace

from gamereel.importing.meanings import is_kind
from gamereel.importing.outcomes import ABOVE_HEADER
from gamereel.importing.shaped import Shaped
from gamereel.importing.table import Row

_MARK = re.compile(r"(?:([-–—+*>•]{1,3} )|[↳└├⤷→][─ ]*)(?=\S)")


def without_marks(table: Shaped) -> Shaped:
    """With plain names, and with the game above as the base of each row that hangs below one.

    Below a kind, or below a row that has no facts where this one has, a mark is only a bullet.
    """
    column = table.likely["name"]
    marks = [_MARK.match(row[column].text) for row in table.rows]
    typed = Counter(mark[1] for mark in marks if mark and mark[1])
    rows: list[Row] = []
    above: Row | None = None
    for row, mark in zip(table.rows, marks, strict=True):
        # A dash that no other row has may be part of the name, unless it follows a heading.
        if not mark or (typed[mark[1]] == 1 and not (above and above.skip)):
            rows.append(row)
            above = None if row.skip == ABOVE_HEADER else row
            continue
        plain = replace(row[column], text=row[column].text[mark.end() :], broken="")
        cells = (*row.cells[:column], plain, *row.cells[column + 1 :])
        base = above[column] if above and _is_base(above, row, column) else None
        rows.append(replace(row, cells=cells, base=base.label or base.text if base else ""))
    return replace(table, rows=tuple(rows))


def _is_base(above: Row, row: Row, column: int) -> bool:
    name = above[column].text
    is_heading = name.endswith((":", "：")) or is_kind(name) or above.filled == 1 < row.filled
    return bool(name) and not above.skip and not is_heading
