"""The account of an import as plain data. All that is said about it is written from this."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from gamereel.base.problems import InputError
from gamereel.editing.records import as_read
from gamereel.importing import outcomes
from gamereel.importing.catalogue_text import written_values
from gamereel.importing.collect import Collection, UnusableListError
from gamereel.importing.meanings import FILTERS
from gamereel.importing.outcomes import ColumnOutcome, RowOutcome
from gamereel.importing.plan.proposals import Reason
from gamereel.importing.rows.values import read_cell
from gamereel.importing.table import SheetChoiceError

PREVIEWED_GAMES = 5

Report = dict[str, Any]

_OFFERS = (Reason.CELLS, Reason.ONLY_IF_ASKED, Reason.HIDDEN)


def report_of(found: Collection | None) -> Report:
    report: Report = {
        "needs": None,
        "questions": [],
        "preview": None,
        "options": {"columns": None, "sheet": None},
        "imported": 0,
        "skipped": 0,
        "unit": "row",
        "rows": [],
        "has_header": False,
        "columns": [],
        "used": [],
        "left_out": [],
        "hidden": {"rows": 0, "columns": []},
        "cells": [],
        "kinds": {},
        "sheets": [],
        "sheet": None,
        "language": None,
        "languages": [],
        "encoding": None,
        "summary": [],
    }
    if found is None:
        return report
    report |= _of_the_list(found)
    if found.questions:
        return report | _asking(found) | {"columns": _guessed(report)}
    return report | _done(found)


def refusal_report(error: InputError) -> Report:
    """What a person needs to see in order to answer the refusal."""
    if isinstance(error, UnusableListError):
        report = report_of(error.found)
        return report | ({"needs": error.needs, "columns": _guessed(report)} if error.needs else {})
    if isinstance(error, SheetChoiceError):
        return {"needs": "sheet", "sheets": list(error.sheets)}
    return {}


def _of_the_list(found: Collection) -> Report:
    source = found.source
    encoding = {"name": source.encoding, "example": source.encoding and _foreign(found)}
    hidden = {
        column.index + 1
        for plan in found.with_columns
        for column in plan.evidence
        if column.index in plan.table.hidden_columns and column.cells and not found.answers.hidden
    }
    return {
        "unit": source.unit,
        "options": {"columns": found.answers.columns, "sheet": found.answers.sheet},
        "has_header": found.has_header,
        "columns": [_column(one, found) for one in found.columns],
        "used": list(_used(found)),
        "left_out": list(_left_out(found)),
        "hidden": {
            "rows": sum(row.reason == outcomes.HIDDEN for row in found.rows),
            "columns": sorted(hidden),
        },
        "sheets": list(source.sheets),
        "sheet": source.sheet or None,
        "language": found.language,
        "languages": list(found.languages),
        "encoding": encoding if source.encoding else None,
    }


def _done(found: Collection) -> Report:
    return {
        "imported": len(found.entries),
        "skipped": len(found.rows) - len(found.entries),
        "rows": [_row(row) for row in sorted(found.rows, key=lambda row: row.number)],
        "cells": [
            {"number": number, "name": entry.name, **asdict(remark)}
            for number, entry in zip(found.games.numbers, found.entries, strict=True)
            for remark in entry.remarks
        ],
        "kinds": dict(Counter(entry.kind for entry in found.entries if entry.kind).most_common()),
    }


def _asking(found: Collection) -> Report:
    games = [as_read(written_values(entry)) for entry in found.entries[:PREVIEWED_GAMES]]
    return {
        "needs": found.questions[0].needs,
        "questions": json.loads(json.dumps([*map(asdict, found.questions)])),
        "preview": {"count": len(found.entries), "games": games},
    }


def _guessed(report: Report) -> list[Report]:
    """While an import asks, no column is published, and what it would be is only a guess."""
    return [
        one | {"field": None, "guess": None if one["field"] in FILTERS else one["field"]}
        for one in report["columns"]
    ]


def _row(row: RowOutcome) -> Report:
    fate = {"skipped": row.code, "reason": row.reason or None, "under": row.under or None}
    return {"number": row.number, "name": row.name, **fate}


def _column(column: ColumnOutcome, found: Collection) -> Report:
    field = "hours" if column.field == "minutes" and found.wishes.get("hours") else column.field
    return asdict(column) | {"samples": list(column.samples), "field": field}


def _used(found: Collection) -> Iterator[Report]:
    for plan in found.with_columns:
        for at, fields in plan.fields.items():
            in_hours = plan.in_hours and any(field.endswith("minutes") for field in fields)
            about = {"number": at + 1, "heading": plan.table.label(at)}
            yield about | {"fields": fields, "in_hours": in_hours}


def _left_out(found: Collection) -> Iterator[Report]:
    """The columns that are headed like a field, but whose cells speak against it."""
    for plan in found.with_columns:
        for one in plan.passed_over:
            if one.reason in _OFFERS or one.fact == "name":
                continue
            column = plan.evidence[one.column]
            is_unread = one.reason is Reason.UNREADABLE
            remarks = (its for cell in column.cells for its in read_cell(one.field, cell).remarks)
            remark = next(remarks, None) if is_unread else None
            yield {
                "number": one.column + 1,
                "heading": column.label,
                "field": one.field,
                "reason": one.reason.value,
                "message": remark.message if remark else "",
                "hint": remark.hint if remark else "",
            }


def _foreign(found: Collection) -> str | None:
    """A name, or else a text, by which the user can tell whether the letters are right."""
    texts = (getattr(one, key) for key in ("name", "kind", "text") for one in found.entries)
    return next((text for text in texts if text and not text.isascii()), None)
