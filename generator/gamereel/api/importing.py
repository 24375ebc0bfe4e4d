"""`gamereel.import_list()`."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from gamereel.api.sizing import page_weight
from gamereel.base.command import CATALOGUE
from gamereel.base.problems import InputError, Place, Problem, Problems
from gamereel.base.site import DEFAULT_BUDGET_BYTES
from gamereel.base.system_errors import refused
from gamereel.check.budget import fitting_budget
from gamereel.editing.records import as_read
from gamereel.editing.yaml_text import inline, scalar
from gamereel.importing.catalogue_text import catalogue_text, with_settings, written_values
from gamereel.importing.collect import Check, Collection, UnusableListError, collect
from gamereel.importing.entry import Entry
from gamereel.importing.formats.registry import read_folder, read_list, read_path
from gamereel.importing.online.address import is_address
from gamereel.importing.options import Options
from gamereel.importing.report import Report, refusal_report, report_of
from gamereel.importing.summary import skips, summary
from gamereel.importing.table import ListFile, tidy
from gamereel.importing.update.limits import refuse_too_large
from gamereel.importing.update.record import record_text, with_limit
from gamereel.importing.wording import problems_of
from gamereel.read.catalogue.values import parse_size
from gamereel.read.text import as_file
from gamereel.read.vocabulary.languages import english_name
from gamereel.report.data import problem_reports

ListData = bytes | Mapping[str, bytes]  # a file's content, or a folder's files by their paths

_ROOM_BYTES = 1_000  # for the budget, and the line that names the schema
_ALONE = Path(os.devnull, CATALOGUE.name)  # no marks or locales can lie beside it
_TO_TAKE = {
    "not-owned": "To take games that are not owned too, add --columns +own=",
    "private": "If a column such as Private means something else here, add --columns +private=",
    "hidden": "To take hidden rows too, add --hidden",
}


@dataclass(frozen=True)
class ImportResult:
    ok: bool
    text: str  # the catalogue; empty unless ok
    report: dict[str, Any]  # what became of each row and column
    problems: tuple[Problem, ...]
    _entries: Sequence[Entry] = field(default=(), repr=False, compare=False)

    @cached_property
    def games(self) -> tuple[dict[str, Any], ...]:
        """The list's games as a catalogue has them. After a question, as a yes would give them."""
        return tuple(as_read(written_values(entry)) for entry in self._entries)


def import_list(
    file: str | PathLike[str] | None = None,
    *,
    data: ListData | None = None,
    name: str | None = None,
    columns: str | None = None,
    sheet: str | None = None,
    title: str | None = None,
    language: str | None = None,
    yes: bool = False,
    hidden: bool = False,
    encoding: str | None = None,
    trial: bool = True,
    progress: Callable[[str], None] = lambda step: None,
) -> ImportResult:
    """Makes a catalogue of a list: a `file` or a folder, or `data` with the `name` of its file.

    Without the `trial` build it is much quicker, but sets no budget for a long list.
    """
    problems, options = Problems(), Options(columns, sheet, hidden, encoding, language, yes=yes)
    text, report, found = "", report_of(None), None
    try:
        progress(reading(file, name))
        found = read_games(file, data, name, options, problems)
        report = report_of(found)
        problems.extend(problems_of(report, found.source))
        if not found.questions:
            settings, notes = _settings(found, title)
            record = record_text(found)
            text = catalogue_text(found.entries, settings, record)
            refuse_too_large(text, found.source.file, _ROOM_BYTES)
            if trial:
                budget, note = _budget(text, Path(found.source.file), problems, progress)
                text, notes = with_settings(text, budget), notes + note
                text = with_limit(text, parse_size(budget["budget"])) if budget else text
            report["summary"] = [*summary(report), *notes]
    except InputError as error:
        problems.add(error.problem)
        report |= refusal_report(error)
    except OSError as error:
        problems.add(refused(error).problem)
    return result_of(text, report, problems, found)


def reading(file: str | PathLike[str] | None, name: str | None) -> str:
    return "Downloading the list" if is_address(file) else f"Reading {name or file}"


def result_of(
    text: str, report: Report, problems: Problems, found: Collection | None = None
) -> ImportResult:
    ok = not problems.has_errors
    report = {"ok": ok, "problems": problem_reports(problems), **report}
    return ImportResult(
        ok, text if ok else "", report, tuple(problems), found.entries if found else ()
    )


def read_games(
    file: str | PathLike[str] | None,
    data: ListData | None,
    name: str | None,
    options: Options,
    problems: Problems,
    check: Check | None = None,
) -> Collection:
    """The games in a list, and the questions about them. Raises InputError where it has none."""
    found = collect(_read_source(file, data, name, options), options, check)
    problems.extend(found.warnings)
    if not found.entries and not found.questions:
        raise _no_games(found)
    return found


def _read_source(
    file: str | PathLike[str] | None, data: ListData | None, name: str | None, options: Options
) -> ListFile:
    sheet, encoding = options.sheet, options.encoding
    if data is None and is_address(file):
        from gamereel.importing.online.download import download

        fetched = download(str(file))
        data, name = fetched.data, fetched.name
    if data is None:
        if file is None:
            raise TypeError("Pass a list's file, or its data.")
        return read_path(Path(file), sheet=sheet, encoding=encoding)
    name = name or str(file or "list")
    if isinstance(data, Mapping):
        return read_folder(data, name, encoding=encoding)
    return read_list(as_file(data, Place(name)), name, sheet=sheet, encoding=encoding)


def _budget(
    text: str, source: Path, problems: Problems, progress: Callable[[str], None]
) -> tuple[dict[str, str], list[str]]:
    """Builds the catalogue on trial, so that none is ever written that does not build."""
    found = Problems()
    progress("Building the catalogue on trial")
    size = page_weight(text, _ALONE, found)
    lines = text.split("\n")
    for problem in found:
        if problem.severity == "error":
            problems.add(replace(problem, place=_origin(lines, problem.place.line, source)))
    if not size or size <= DEFAULT_BUDGET_BYTES:
        return {}, []
    budget = fitting_budget(size)
    return {"budget": budget}, [
        f"The page is {size / 1000:.1f} KB, over the usual {DEFAULT_BUDGET_BYTES // 1000} KB, "
        f'so the catalogue sets "budget: {budget}".'
    ]


def _no_games(found: Collection) -> InputError:
    report = report_of(found)
    hints = skips(report) or ["Each game needs a row or a line with its name."]
    codes = {row["skipped"] for row in report["rows"]}
    hints += [hint for code, hint in _TO_TAKE.items() if code in codes]
    message, place = "The list holds no games.", Place(found.source.file)
    return UnusableListError(Problem("error", place, message, "\n".join(hints), "no-games"), found)


def _settings(found: Collection, title: str | None) -> tuple[dict[str, str], list[str]]:
    """The lines under `site:`, and what the user should know about them."""
    settings, notes = {}, []
    if title := tidy(title or found.source.title):
        settings["title"] = scalar(title)
    languages = found.answers.languages or found.languages
    if found.languages and not found.answers.languages:
        notes.append(
            f"The texts come in several languages, so the site has {', '.join(languages)}."
        )
    elif found.language and not languages:
        languages, spoken = (found.language,), english_name(found.language)
        notes.append(f"The header is {spoken}, so the site is too. For English, add --language en.")
    if languages:
        settings["languages"] = inline(languages)
    return settings, notes


def _origin(lines: Sequence[str], line: int | None, source: Path) -> Place:
    """The option or the file behind a line of the catalogue, which the user never sees."""
    text = lines[line - 1] if line and line <= len(lines) else ""
    options = {"  languages": "--language", "  title": "--title"}
    return Place(options.get(text.partition(":")[0], str(source)))
