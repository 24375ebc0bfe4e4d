"""Reads a list and chooses among its tables."""

from dataclasses import replace

from gamereel.base.problems import InputError, Place, Problems, quoted
from gamereel.importing.banners import is_kind
from gamereel.importing.formats import registry
from gamereel.importing.formats.prose.asides import is_aside
from gamereel.importing.headers import find_header
from gamereel.importing.meanings import field_of
from gamereel.importing.records import has_facts, kind_of, with_names
from gamereel.importing.shifted import mend_shifted
from gamereel.importing.table import (
    BANNER,
    ListFile,
    Row,
    SheetChoiceError,
    Table,
    chosen_names,
    listed,
)


def read_list(data: bytes, file: str, sheet: str | None, problems: Problems) -> ListFile:
    source = with_names(registry.read_list(data, file, sheet=sheet))
    problems.extend(source.warnings)
    offered = [one for one in source.tables if one.name and not one.hidden and (one.rows or sheet)]
    names = list(dict.fromkeys(table.name for table in offered))
    chosen = [""]
    if sheet is not None and (every := [*dict.fromkeys(t.name for t in source.tables if t.name)]):
        chosen = chosen_names(every, sheet, file)
    elif sheet is not None:
        problems.warn(Place(file), "This file has no sheets, so --sheet has no effect.")
    elif names:
        chosen = _choose(offered, source)
        if others := [name for name in names if name not in chosen]:
            sort = "the sheet " if source.unit == "row" else ""
            message = f"Only {sort}{listed(chosen)} was read, not {listed(others)}."
            problems.warn(Place(file), message, "Choose another with --sheet and its name.")
    tables = []
    for table in (mend_shifted(one, file) for one in source.tables if one.name in chosen):
        problems.extend(table.warnings)
        if table.doubt:
            problems.warn(source.place(table.doubt.number), table.doubt.reason, table.doubt.hint)
        kind = table.kind or (kind_of(table.name) if len(chosen) > 1 else "")
        tables.append(replace(table, kind=kind, rows=tuple(map(_marked, table.rows))))
    return replace(source, tables=tuple(tables), sheets=tuple(names), sheet=",".join(chosen))


def _marked(row: Row) -> Row:
    is_banner = row.filled == 1 and row.cells[-1].across > 1
    return replace(row, skip=BANNER, name=row.cells[-1].text) if is_banner else row


def _choose(tables: list[Table], source: ListFile) -> list[str]:
    if source.unit == "row":
        sure, likely = [], [table for table in tables if find_header(table.rows)]
    else:
        named = [one for one in tables if field_of(one.name.rpartition(".")[2]) == "name"]
        likely = named or [one for one in tables if one.kind or len(one.header or ()) > 1]
        wanted = [one for one in likely or tables if not is_aside(kind_of(one.name))]
        are_kinds = not likely and all(is_kind(kind_of(one.name)) for one in wanted)
        sure = wanted if are_kinds else list(filter(has_facts, wanted))
    chosen = list(dict.fromkeys(table.name for table in sure or likely or tables))
    if len(chosen) > 1 and not sure:
        raise _several(chosen, source.file)
    return chosen


def _several(names: list[str], file: str) -> InputError:
    message = f"The file holds several lists: {listed(names)}."
    hint = (
        f"Choose one, as in --sheet {quoted(names[0])}, or several, each of which becomes a kind: "
        f"--sheet {quoted(','.join(names[:20]), 1000)}."
    )
    return SheetChoiceError(Place(file), message, hint, names)
