"""An import's outcome for a log that anyone can read, in words for those who keep the list.

It is written from counts, row numbers and published values. No other message gets through.
"""

import argparse
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from gamereel.api.importing import ImportResult
from gamereel.base.command import CATALOGUE
from gamereel.base.problems import Place, Problem
from gamereel.importing.online import transfer
from gamereel.importing.report import Report
from gamereel.importing.summary import summary
from gamereel.importing.update import changes
from gamereel.importing.update.stops import ABOUT_REMOVING
from gamereel.report.github import tell
from gamereel.report.terminal import in_order, inert, printable

SHOWN_CELLS = 15
SHOWN_NAMES = 20

_LIST = "The list"
_UNDO = "If the spreadsheet was changed by mistake, undo that. The site follows the next day."
_HAND_OVER = (
    "Otherwise, ask whoever looks after the site to run this on their computer, where it says "
    "more, and to push the result:\ngamereel import ADDRESS --update --prune"
)
_CONFIRM = 'If they are meant to go, press "Run workflow" and tick the box to remove them.'
_NO_GAMES = "The spreadsheet has no games in it."
_UNCLEAR = "It is not clear what the spreadsheet's rows or columns hold. Were headings changed?"
_SAYS = {
    "no-games": _NO_GAMES,
    "empty": _NO_GAMES,
    "too-large": "The spreadsheet is too large for one site.",
    "password": "The file is protected by a password.",
    "not-a-list": "The link leads to something that is not a list of games.",
    "damaged": "The file is damaged, or arrived only in part.",
    "syntax": "The file has a mistake, such as an open quotation mark, and cannot be read.",
    "encoding": "The file's letters cannot be read. Save it as UTF-8.",
    "no-heading": "A column that the site needs is gone, or has another heading.",
    "sheet": "The file has several sheets, and it is not clear which holds the games.",
    "people": "The spreadsheet looks like a list of people, not of games.",
    "not-pruned": "No game was removed, since this row has too many cells to be read.",
}
# Their messages are made of counts and numbers alone.
_UPDATES_OWN = (*ABOUT_REMOVING, "other-list", "namesakes", "columns-moved", "filter-gone")


def for_the_public(result: ImportResult, args: argparse.Namespace) -> ImportResult:
    """Also writes the outcome into the summary of a run of GitHub Actions."""
    report, catalogue = result.report, str(args.out or CATALOGUE)
    problems = [*_questions(report), *_cells(report)]
    for one in result.problems:
        if one.code == transfer.CODE:
            where = f"{one.hint}\nIf the link has changed, put it in the secret GAMEREEL_LIST."
            problems.append(replace(one, place=Place(_LIST), hint=where))
        elif one.place.file == catalogue:  # which is in the repository for all to read
            problems.append(one)
        elif one.code not in ("question", "cell", "more-cells"):
            problems.append(_by_its_code(one))
    lines = summary(report, public=True) if result.ok else []
    lines += changes.summary(report, public=True) if result.ok and "added" in report else []
    lines = [inert(printable(line)) for line in lines]

    shown = list(dict.fromkeys(problems))
    heading = "The list was read" if result.ok else "The site stays as it was"
    tell(heading, [*lines, *(line for one in shown for line in ("", *_in_words(one)))])
    return replace(result, report=report | {"summary": lines}, problems=tuple(shown))


def _questions(report: Report) -> Iterator[Problem]:
    codes = {question["code"] for question in report["questions"]}
    hint = f"{_UNDO}\n{_HAND_OVER}"
    if codes and codes <= set(ABOUT_REMOVING):
        pruned = report["pruned"]
        names = ", ".join(pruned[:SHOWN_NAMES]) + ", …" * (len(pruned) > SHOWN_NAMES)
        hint = f"These would be removed: {names}.\n{_UNDO}\n{_CONFIRM}"
    asked = in_order(dict.fromkeys(map(_question, report["questions"])))
    yield from asked[:-1]
    yield from (replace(last, hint=hint) for last in asked[-1:])  # one answer serves them all


def _question(question: Mapping[str, Any]) -> Problem:
    code = question["code"]
    message = question["message"] if code in _UPDATES_OWN else _SAYS.get(code, _UNCLEAR)
    return Problem("error", Place(_LIST, question["row"]), message)


def _cells(report: Report) -> Iterator[Problem]:
    for cell in report["cells"][:SHOWN_CELLS]:
        fate = "cannot be read" if cell["left_out"] else "may have been misread"
        message = f'The cell for "{cell["field"]}" {fate}.'
        yield Problem("warning", Place(_LIST, cell["number"]), message, "Type it again.")
    if more := len(report["cells"][SHOWN_CELLS:]):
        yield Problem("warning", Place(_LIST), f"Further cells need a look: {more:,}.")


def _by_its_code(problem: Problem) -> Problem:
    place = Place(_LIST, problem.place.line)
    if problem.severity == "error":
        message = _SAYS.get(problem.code, "The spreadsheet cannot be read as a list of games.")
        return Problem("error", place, message, f"{_UNDO}\n{_HAND_OVER}")
    message = _SAYS.get(problem.code, "A part of the list was left out, or needs a look.")
    return Problem("warning", place, message, "An import on your own computer says more.")


def _in_words(problem: Problem) -> list[str]:
    place = problem.place
    lead = f"Row {place.line}: " if place.line else ""
    lead = lead if place.file == _LIST else f"{place}: "
    return [lead + problem.message, *problem.hint.splitlines()]
