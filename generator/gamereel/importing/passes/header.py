"""Takes the header out of the rows, and skips the titles, units and totals around the games."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gamereel.importing import headers, outcomes
from gamereel.importing.headers import Header
from gamereel.importing.meanings import compact
from gamereel.importing.shaped import Shaped, skipped
from gamereel.importing.table import Row
from gamereel.importing.wishes import Wishes
from gamereel.read.vocabulary.wording import answer

_COUNT_AFTER = re.compile(r"[:：]? ?(?:\d+(?: ?\w+)?)?$")
_UNIT_OR_RULE = re.compile(r"[(\[].*[)\]]|[-=: ]*")


def with_header(table: Shaped) -> Shaped:
    if table.header is not None:
        return replace(table, header=headers.with_ends_named(table.header))
    named, known = _named_header(table.rows, table.wishes), headers.find_header(table.rows)
    header = (known or named) if table.wishes.adds else (named or known)
    if not (header := header or headers.find_odd_header(table.rows)):
        return table
    above = (skipped(row, outcomes.ABOVE_HEADER) for row in table.rows[: header.first])
    return replace(table, header=header.labels, rows=(*above, *table.rows[header.end :]))


def without_frame_rows(table: Shaped) -> Shaped:
    """A row of units right below the header, and a last row of totals."""
    body = [at for at, row in enumerate(table.rows) if row.skip != outcomes.ABOVE_HEADER]
    if not table.labels or not body:
        return table
    rows = list(table.rows)
    first, last = rows[body[0]], rows[body[-1]]
    if not first.skip and first.filled > 1 and all(map(_UNIT_OR_RULE.fullmatch, first.texts)):
        rows[body[0]] = skipped(first, outcomes.PART_OF_HEADER)
    text = last[table.likely["name"]].text or next(filter(None, last.texts), "")
    is_total = answer(_COUNT_AFTER.sub("", text[:100], count=1), "total")
    if is_total and not last.skip and len(body) > 1:
        rows[body[-1]] = skipped(last, outcomes.TOTAL)
    return replace(table, rows=tuple(rows))


def _named_header(rows: Sequence[Row], wishes: Wishes) -> Header | None:
    """The row with the most of the headings that --columns names."""
    words = wishes.headings
    top = rows[: headers.SEARCHED_ROWS] if words else ()
    hits = [len(words & set(map(compact, row.texts))) for row in top]
    return headers.header_at(rows, hits.index(max(hits))) if any(hits) else None
