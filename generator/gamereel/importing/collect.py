"""From a file's tables to its games: the sheet, the passes, the plans and the rows, in turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gamereel.base.problems import InputError, Place, Problem
from gamereel.importing.doubts import questions_about
from gamereel.importing.entry import Entry
from gamereel.importing.options import Options
from gamereel.importing.outcomes import ColumnOutcome, RowOutcome
from gamereel.importing.plan.column_plan import ColumnPlan
from gamereel.importing.planning import planned
from gamereel.importing.questions import Question
from gamereel.importing.records import with_names
from gamereel.importing.rows.games import Games, refuse_too_long
from gamereel.importing.sheets import with_sheet_chosen
from gamereel.importing.table import MAX_GAMES, MAX_ROWS, ListFile, too_long
from gamereel.importing.wishes import NoSuchColumnError, Wishes

Check = Callable[[Sequence[ColumnPlan], str], None]


@dataclass
class Collection:
    """A list as it is read. While there are questions, that is only the reading on offer."""

    source: ListFile
    answers: Options  # that give this reading without a question
    plans: Sequence[ColumnPlan]
    games: Games
    questions: list[Question]
    warnings: Sequence[Problem] = ()  # the readers'

    @property
    def entries(self) -> list[Entry]:
        return self.games.entries

    @property
    def rows(self) -> list[RowOutcome]:
        return self.games.rows

    @property
    def wishes(self) -> Wishes:
        return self.answers.wishes

    @cached_property
    def with_columns(self) -> list[ColumnPlan]:
        """The plans of the tables whose columns someone typed."""
        return [plan for plan in self.plans if not plan.table.bullets]

    @cached_property
    def columns(self) -> list[ColumnOutcome]:
        return [one for plan in self.with_columns for one in plan.outcomes]

    @property
    def has_header(self) -> bool:
        return any(plan.table.labels for plan in self.with_columns)

    @property
    def language(self) -> str | None:
        """The header's, unless that is English."""
        return next(filter(None, (plan.language for plan in self.with_columns)), None)

    @property
    def languages(self) -> tuple[str, ...]:
        """Those of the texts, if they come in several."""
        return tuple(dict.fromkeys(code for plan in self.plans for code in plan.languages))


class UnusableListError(InputError):
    """A refusal that a person can answer only with the list's rows and columns in view."""

    def __init__(self, problem: Problem, found: Collection, needs: str | None = None) -> None:
        super().__init__(problem.place, problem.message, problem.hint, problem.code)
        self.found = found
        self.needs = needs


def collect(source: ListFile, options: Options, check: Check | None = None) -> Collection:
    """`check` may refuse the list before its games are read."""
    source, questions = with_sheet_chosen(with_names(source), options)
    if sum(len(table.rows) for table in source.tables) > MAX_ROWS:
        raise too_long(source.file)
    answers = _answered(replace(options, yes=False), questions)
    try:
        for table in (one for one in source.tables if len(one.rows) > 2 * MAX_GAMES):
            top = replace(table, rows=table.rows[: MAX_GAMES * 5 // 4])  # which may be enough
            refuse_too_long(planned(replace(source, tables=(top,)), answers)[0], source.file)
        plans = planned(source, answers)
    except NoSuchColumnError as error:
        plans = planned(source, replace(answers, columns=None))
        found = Collection(source, answers, plans, Games(source.file), [])
        raise UnusableListError(error.problem, found, "columns") from None
    asked = [one for one in questions_about(plans, answers) if one.key not in answers.accepted]
    answers, before = _answered(answers, asked), answers
    if answers.columns != before.columns:  # so that what is shown is what a yes will give
        plans = planned(source, answers)
    if check:
        check(plans, source.file)
    games = Games(source.file)
    for plan in plans:
        games.add(plan)
    games.finish()
    if any(plan.table.is_turned for plan in plans):
        source = replace(source, unit="entry")
    warnings = [*source.warnings, *(one for plan in plans for one in plan.table.warnings)]
    if options.sheet is not None and not source.sheet:
        message = "This file has no sheets, so --sheet has no effect."
        warnings.append(Problem("warning", Place(source.file), message))
    read = [plan for plan in plans if plan.evidence.rows]
    return Collection(
        source, answers, read, games, [] if options.yes else questions + asked, warnings
    )


def _answered(options: Options, questions: Sequence[Question]) -> Options:
    for question in questions:
        choice = next(iter(question.choices), None)
        if choice and (choice.columns or choice.sheet):
            columns, sheet = choice.columns or options.columns, choice.sheet or options.sheet
            options = replace(options, columns=columns, sheet=sheet)
        else:
            options = replace(options, accepted=options.accepted | {question.key})
    return options
