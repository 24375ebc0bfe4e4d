"""`gamereel.update_list()`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from gamereel.api.importing import ImportResult, ListData, read_games, reading, result_of
from gamereel.api.sizing import budget_of, is_budget_ours, page_weight
from gamereel.base.command import CATALOGUE
from gamereel.base.problems import BadValueError, InputError, Place, Problems
from gamereel.base.system_errors import refused
from gamereel.check.budget import fitting_budget
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.collect import Collection
from gamereel.importing.options import Options
from gamereel.importing.report import refusal_report, report_of
from gamereel.importing.summary import summary as account
from gamereel.importing.table import TOO_MANY_CELLS
from gamereel.importing.update.changes import SHOWN, Changes, summary
from gamereel.importing.update.comparison import Comparison, compare
from gamereel.importing.update.ids import keep_ids
from gamereel.importing.update.languages import add_languages, site_languages
from gamereel.importing.update.layout import layout_of
from gamereel.importing.update.limits import refuse_far_too_many, refuse_too_large, refuse_too_many
from gamereel.importing.update.merge import merge
from gamereel.importing.update.moved import about_the_columns
from gamereel.importing.update.record import COMMENT, SECTION, ImportRecord, read_record
from gamereel.importing.update.stops import (
    ABOUT_REMOVING,
    about_private_games,
    about_pruning,
    about_the_games,
)
from gamereel.importing.wording import problems_of
from gamereel.read.catalogue.reader import read_catalogue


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
    dates: bool = True,
    names_all: bool = False,
    trial: bool = True,
    progress: Callable[[str], None] = lambda step: None,
) -> ImportResult:
    """Merges a newer list into `text`, a catalogue whose file is, or would be, `catalogue`.

    The list is given as for `import_list`. Without `dates`, new games get no `added`. `names_all`
    keeps the summary from cutting long lists. Without `trial`, the page is not weighed.
    """
    problems, path = Problems(), Path(catalogue)
    given = Options(columns or None, sheet, hidden, encoding, yes=yes)
    updated, report, found = "", report_of(None), None
    try:
        progress(f"Reading {path}")
        record = read_record(_record_in(text, path), Place(str(path)))
        progress(reading(file, name))
        options = replace(given, columns=columns).over(record.options)
        check = None if prune else partial(refuse_far_too_many, record, text)
        found = read_games(file, data, name, options, problems, check)
        progress(f"Merging {len(found.entries):,} games")
        update = _Update(text, CatalogueText(text, str(path)), path, problems)
        games, prune = update.edited.games, prune and _is_read_whole(found, problems)
        sides = compare(record, games, found, site_languages(update.edited)[0])
        refuse_too_many(sides, prune)
        if not yes:
            found.questions += [*about_the_columns(sides, given.wishes), *about_the_games(sides)]
            found.questions += about_pruning(sides) if prune else about_private_games(sides)
        report = report_of(found)
        changes = update.run(sides, prune, date.today() if dates and sides.games else None, trial)

        updated, report = update.edited.text, report | asdict(changes)
        if all(question.code in ABOUT_REMOVING for question in found.questions):
            report["preview"] = None  # what would be published is not in question
        problems.extend(problems_of(report, found.source))
        if not found.questions:
            report["summary"] = [*account(report), *summary(report, None if names_all else SHOWN)]
    except InputError as error:
        problems.add(error.problem)
        report |= refusal_report(error)
    except OSError as error:
        problems.add(refused(error).problem)
    return result_of(updated, report, problems, found)


@dataclass(frozen=True, slots=True)
class _Update:
    original: str
    edited: CatalogueText
    path: Path
    problems: Problems

    def run(self, sides: Comparison, prune: bool, today: date | None, trial: bool) -> Changes:
        """While there is a question, it only finds out what a yes would change."""
        edited, found, old = self.edited, sides.found, sides.record
        merged = merge(edited, sides, prune, today)
        changes = merged.changes
        changes.languages_added = add_languages(edited, sides)
        if found.questions:
            return changes
        refuse_too_large(edited.text, found.source.file)
        keep_ids(edited, self.original, merged, self._ids)
        record = ImportRecord(merged.recorded_games(edited), found.answers, layout_of(found))
        weight = (
            page_weight(edited.text, self.path, Problems(), budget_of(edited)) if trial else None
        )
        if weight is None and (trial or edited.text != self.original):
            self._ids(edited.text)  # which reports its errors
        is_over = weight is not None and weight > budget_of(edited)
        is_the_same = old.says_the_same(replace(record, limit=old.limit))
        if edited.text == self.original and is_the_same and not is_over:
            return changes

        is_ours = is_budget_ours(
            CatalogueText(self.original) if old.version == 1 else edited, self.path
        )
        if weight and is_over:
            changes.budget = self._fit(weight, is_ours)
        if is_ours and "budget" in edited.settings:
            record = replace(record, limit=budget_of(edited))
        if edited.text != self.original or not is_the_same:
            edited.set_section(SECTION, record.as_fields(), COMMENT)
            refuse_too_large(edited.text, found.source.file)
        return changes

    def _fit(self, weight: int, is_ours: bool) -> str | None:
        """Raises the budget and returns it, or else tells the owner what to write."""
        budget = fitting_budget(weight)
        try:
            if is_ours:
                self.edited.set_setting("budget", budget)
                return budget
        except BadValueError:  # it is repeated through an anchor
            pass
        message = (
            f"The page now weighs about {weight:,} bytes, and the budget that you set is "
            f"{budget_of(self.edited):,}, so the build will fail."
        )
        hint = f'Write "budget: {budget}" under "site:", or delete the line to let updates set it.'
        self.problems.warn(Place(str(self.path)), message, hint, "budget")
        return None

    def _ids(self, text: str) -> list[str]:
        """Errors that the owner's file already had are told at its own lines."""
        found = Problems()
        if read := read_catalogue(self.path, found, text):
            return [game.id for game in read.site.games]
        if text != self.original and CatalogueText(self.original).games:
            self._ids(self.original)
        self.problems.extend(one for one in found if one.severity == "error")
        hint = "Fix the errors in it, and run this again." if text == self.original else ""
        raise InputError(Place(str(self.path)), "The catalogue was not updated.", hint, "catalogue")


def _record_in(text: str, path: Path) -> Any:
    """It is written above the games, which take far longer to read."""
    with suppress(InputError):
        if section := CatalogueText(text.partition("\ngames:")[0]).section(SECTION):
            return section
    return CatalogueText(text, str(path)).section(SECTION) if SECTION in text.lower() else None


def _is_read_whole(found: Collection, problems: Problems) -> bool:
    """A game whose row cannot be read has not left the list."""
    if unread := [row.number for row in found.rows if row.reason == TOO_MANY_CELLS]:
        message = "Nothing was pruned, since this row could not be read."
        hint = "Mend it, and run this again."
        problems.warn(found.source.place(unread[0]), message, hint, "not-pruned")
    return not unread
