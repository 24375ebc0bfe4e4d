"""`gamereel.update_list()`."""

from collections.abc import Callable
from dataclasses import asdict
from os import PathLike
from pathlib import Path

from gamereel.api.importing import ImportResult, ListData, read_games, result_of
from gamereel.api.sizing import page_weight
from gamereel.base.command import CATALOGUE
from gamereel.base.problems import BadValueError, InputError, Place, Problems
from gamereel.base.site import DEFAULT_BUDGET_BYTES
from gamereel.check.budget import fitting_budget
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.collect import Collection
from gamereel.importing.options import Options
from gamereel.importing.outcomes import HIDDEN
from gamereel.importing.report import refusal_report, report_of
from gamereel.importing.summary import summary as account
from gamereel.importing.table import TOO_MANY_CELLS
from gamereel.importing.update.changes import SHOWN, summary
from gamereel.importing.update.ids import keep_ids
from gamereel.importing.update.merge import merge
from gamereel.importing.update.record import (
    COMMENT,
    SECTION,
    ImportRecord,
    headings_hash,
    read_record,
)
from gamereel.importing.wording import problems_of
from gamereel.read.catalogue.reader import Reading, read_catalogue
from gamereel.read.catalogue.values import parse_size


def update_list(
    text: str,
    file: str | PathLike[str] | None = None,
    *,
    data: ListData | None = None,
    name: str | None = None,
    columns: str | None = None,
    sheet: str | None = None,
    yes: bool = False,
    hidden: bool = False,
    encoding: str | None = None,
    prune: bool = False,
    catalogue: str | PathLike[str] = CATALOGUE.name,
    names_all: bool = False,
    trial: bool = True,
    progress: Callable[[str], None] = lambda step: None,
) -> ImportResult:
    """Merges a newer list into `text`, a catalogue whose file is, or would be, `catalogue`.

    The list is given as for `import_list`. `names_all` keeps the summary from cutting long lists.
    Without `trial`, the page is not weighed against its budget.
    """
    problems, path = Problems(), Path(catalogue)
    updated, report, found = "", report_of(None), None
    try:
        progress(f"Reading {path}")
        edited = CatalogueText(text, str(path))
        old = read_record(edited.section(SECTION), Place(str(path)))
        expected = old.headings if old and columns is None else None
        remembered = Options(old.columns, old.sheet) if old else Options()
        options = Options(columns, sheet, hidden, encoding, yes=yes).over(remembered)
        progress(f"Reading {name or file}")
        found = read_games(file, data, name, options, problems)
        report, columns, sheet = report_of(found), found.answers.columns, found.answers.sheet
        problems.extend(problems_of(report, found.source))
        if found.questions:
            return result_of("", report, problems, found)
        if expected and expected != headings_hash(found):
            report["needs"] = "columns"
            raise _columns_moved(found, columns)
        prune = prune and _is_read_whole(found, problems)

        progress(f"Merging {len(found.entries):,} games")
        merged = merge(edited, found.entries, old, found.fields, prune)
        keep_ids(edited, text, merged, lambda one: _ids(_read(one, text, path, problems)))
        record = ImportRecord(merged.remembered, columns, sheet, headings_hash(found)).as_fields()
        if old is None or record != old.as_fields():
            edited.set_section(SECTION, record, COMMENT)
        updated = edited.text
        if updated != text and not (trial and _weigh(edited, path, problems)):
            _read(updated, text, path, problems)
        lines = summary(merged.changes, None if names_all else SHOWN)
        report |= {**asdict(merged.changes), "summary": [*account(report), *lines]}
    except InputError as error:
        problems.add(error.problem)
        report |= refusal_report(error)
    return result_of(updated, report, problems, found)


def _columns_moved(found: Collection, columns: str | None) -> InputError:
    """A remembered number could publish whatever has taken its column's place."""
    message = "The list's columns have changed since --columns was given."
    hint = (
        f'"{columns}" would now take other columns.\n'
        "Give --columns again, with the numbers or headings that are right for this list."
    )
    return InputError(Place(found.source.file), message, hint)


def _is_read_whole(found: Collection, problems: Problems) -> bool:
    """A game whose row cannot be read has not left the list."""
    if unread := [row.number for row in found.rows if row.reason in (TOO_MANY_CELLS, HIDDEN)]:
        message = "Nothing was pruned, since this row could not be read."
        problems.warn(found.source.place(unread[0]), message, "Mend it, and run this again.")
    return not unread


def _weigh(edited: CatalogueText, path: Path, problems: Problems) -> bool:
    """Warns if the list has outgrown its budget. Tells whether the catalogue builds at all."""
    try:
        budget = parse_size(str(edited.settings.get("budget", DEFAULT_BUDGET_BYTES)))
    except BadValueError:
        return False
    weight = page_weight(edited.text, path, Problems(), budget)
    if weight is None:
        return False
    if weight > budget:
        problems.warn(
            Place(str(path)),
            f"The page now weighs about {weight:,} bytes, and its budget is {budget:,}.",
            f'Write "budget: {fitting_budget(weight)}" under "site:".',
        )
    return True


def _ids(reading: Reading) -> list[str]:
    return [game.id for game in reading.site.games]


def _read(text: str, original: str, path: Path, problems: Problems) -> Reading:
    """Errors that the owner's file already had are told at its own lines."""
    found = Problems()
    if reading := read_catalogue(path, found, text):
        return reading
    if text is not original:
        _read(original, original, path, problems)
    problems.extend(one for one in found if one.severity == "error")
    hint = "Fix the errors in it, and run this again." if text is original else ""
    raise InputError(Place(str(path)), "The catalogue was not updated.", hint)
