"""The import's report, as the page shows it. page/answers.ts has the types."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from gamereel.api.importing import ImportResult
from gamereel.base.problems import Problem
from gamereel.importing.comparing import names_of
from gamereel.importing.meanings import compact, without_language
from gamereel.importing.report import report_of
from gamereel.importing.wishes import as_typed
from gamereel.read.text import CODE_PAGES
from studio.engine.forms import Plain, opened
from studio.engine.wording import MOST_PROBLEMS, plain

AS_THEY_ARE = ("needs", "questions", "options", "unit", "hidden", "sheets", "sheet", "encoding")
CHANGES = ("added", "changed", "kept", "left", "pruned", "deleted", "known")
# Without a record of the last list, nobody can say who changed a value or added a game.
WITHOUT_RECORD = {"kept": "differs", "left": "unlisted"}
# The card has these as questions and facts, or the meter speaks for them.
TOLD_OTHERWISE = ("question", "cell", "more-cells", "other-sheets", "budget")
NAMES_SENT = 20


def listing_of(result: ImportResult, way: str, earlier: Plain | None = None) -> Plain:
    report = result.report
    return {
        **{key: report[key] for key in AS_THEY_ARE},
        "ok": result.ok,
        "text": result.text,
        "way": way,
        "games": result.games,
        "columns": _columns(report["columns"]),
        "losses": [],
        "changes": [*_changes(report), *_staying(result, earlier)],
        "skipped": [*_skipped(report["rows"])],
        "unread": [*_unread(report["cells"])],
        "missing": report.get("missing_fields", []),
        "spellings": _spellings(**report["encoding"]) if report["encoding"] else {},
        "problems": _problems(result.problems),
    }


def without_list(*problems: Problem) -> Plain:
    """For one's own work, which is opened or refused."""
    result = ImportResult(not problems, "", report_of(None), problems)
    return listing_of(result, "open") | {"files": {}}


def _columns(reported: list[Plain]) -> list[Plain]:
    """Tables that are laid out alike are shown as one."""
    distinct: dict[tuple[int, str, str | None], Plain] = {}
    for one in reported:
        distinct.setdefault((one["number"], one["heading"], one["field"]), one)
    headings = [one["heading"] for one in distinct.values()]
    return [one | {"typed": _typed(one, headings)} for one in distinct.values()]


def _typed(column: Plain, headings: list[str]) -> str:
    """In the `columns` option, "Rules" also means "Rules (DE)", which may be private."""
    translated = {compact(bare) for bare, code in map(without_language, headings) if code}
    if compact(column["heading"]) in translated:
        return str(column["number"])
    return as_typed(column["number"], column["heading"], headings)


def _problems(problems: Iterable[Problem]) -> list[Plain]:
    untold = (problem for problem in problems if problem.code not in TOLD_OTHERWISE)
    errors_first = sorted(untold, key=lambda problem: problem.severity != "error")
    return [plain(problem) for problem in errors_first[:MOST_PROBLEMS]]


def _changes(report: Mapping[str, Any]) -> Iterator[Plain]:
    """A game whose values differ is named once, however many do."""
    codes = WITHOUT_RECORD if report.get("had_record") is False else {}
    for code in filter(report.get, CHANGES):
        names = report[code]
        if isinstance(names[0], dict):
            names = list(dict.fromkeys(one["name"] for one in names))
        yield _tally(codes.get(code, code), names)


def _staying(result: ImportResult, earlier: Plain | None) -> Iterator[Plain]:
    """The games that keep a field although this list has stopped filling it."""
    catalogue = opened(result.text) if earlier and result.ok else None
    if not earlier or not catalogue:
        return
    before, now = (
        {key for game in one for key in game} for one in (earlier["games"], result.games)
    )
    for field in sorted(before - now):
        if names := [
            name for game in catalogue.games if field in game for name in names_of(game)[:1]
        ]:
            yield _tally("typed", names) | {"field": field}


def _skipped(rows: Iterable[Plain]) -> Iterator[Plain]:
    for code, alike in _grouped(rows, "skipped").items():
        yield _tally(code, _names(alike)) | {"reason": alike[0]["reason"]}


def _unread(cells: Iterable[Plain]) -> Iterator[Plain]:
    for field, alike in _grouped(cells, "field").items():
        yield _tally("unread", _names(alike)) | {"field": field}


def _spellings(name: str, example: str | None) -> dict[str, str]:
    """The example as each code page reads it. Of those that agree, the first stands for all."""
    if not example:
        return {}
    codec = next((codec for codec, known in CODE_PAGES.items() if known == name), name)
    by_spelling = {example: name}
    for other, other_name in CODE_PAGES.items():
        with contextlib.suppress(UnicodeError):
            by_spelling.setdefault(example.encode(codec).decode(other), other_name)
    return {
        code_page: spelling for spelling, code_page in by_spelling.items() if spelling.isprintable()
    }


def _grouped(rows: Iterable[Plain], key: str) -> dict[str, list[Plain]]:
    groups = defaultdict(list)
    for row in rows:
        if row[key]:
            groups[row[key]].append(row)
    return groups


def _names(rows: Iterable[Plain]) -> list[str | int]:
    return [row["name"] or row["number"] for row in rows]


def _tally(code: str, names: list[Any]) -> Plain:
    return {"code": code, "count": len(names), "names": names[:NAMES_SENT]}
