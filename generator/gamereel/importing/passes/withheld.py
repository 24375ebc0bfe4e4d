"""Skips what the list's owner keeps out of sight: hidden rows, and private sections.

Their rows keep their cells, since an update needs to know which games they are.
"""

from dataclasses import replace

from gamereel.importing import outcomes
from gamereel.importing.meanings import is_private_section
from gamereel.importing.shaped import Shaped


def without_private_sections(table: Shaped) -> Shaped:
    if not any(map(is_private_section, (*table.headings, table.kind))):
        return table
    rows = (replace(row, skip=outcomes.PRIVATE, name="") for row in table.rows)
    return replace(table, rows=tuple(rows))


def without_hidden_rows(table: Shaped) -> Shaped:
    is_hidden = table.hidden and not table.name  # a hidden sheet is here only if it was named
    if table.reads_hidden or not (is_hidden or any(row.hidden for row in table.rows)):
        return table
    rows = (
        replace(row, skip=outcomes.HIDDEN) if (is_hidden or row.hidden) and not row.skip else row
        for row in table.rows
    )
    return replace(table, rows=tuple(rows))
