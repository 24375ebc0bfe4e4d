"""Puts what the plans are unsure of as questions, each with the options that answer it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gamereel.base.problems import quoted
from gamereel.importing.meanings import FILTERS
from gamereel.importing.options import Options
from gamereel.importing.plan.column_plan import SAMPLES, ColumnPlan
from gamereel.importing.plan.proposals import Proposal, Reason
from gamereel.importing.questions import Choice, Question
from gamereel.importing.wishes import Wishes, as_typed, parse_columns

OFFERED_NAMES = 3

_FURTHER_FIELDS = "Further fields look like kind=2, players=3, minutes=4-5, age=6, text=7, url=8."


def questions_about(plans: Sequence[ColumnPlan], options: Options) -> list[Question]:
    """Each is put as if the ones before it were answered with yes."""
    plans = [plan for plan in plans if plan.evidence.rows]
    # --columns holds for every table of a file, so it cannot answer for one beside a clear one.
    has_clear = any(plan.is_name_sure and not plan.table.bullets for plan in plans)
    wishes, questions = options.wishes, {}
    for plan in plans:
        if not plan.is_name_sure and (wishes.adds or plan.table.bullets):
            question = _about_names(
                plan, None if has_clear or plan.table.bullets else wishes, len(plans) > 1
            )
            questions[question.key] = question
            if question.choices:
                wishes = parse_columns(question.choices[0].columns)
        for question in _about_readings(plan, wishes):
            answer = question.choices[0].columns if question.choices else None
            if answer != str(wishes):  # or else another table has asked the same
                questions[question.key] = question
                wishes = parse_columns(answer) if answer else wishes
    return [_of_sheet(question, options.sheet) for question in questions.values()]


def _of_sheet(question: Question, sheet: str | None) -> Question:
    """Columns are right only for the sheet that they were chosen in."""
    choices = (replace(one, sheet=sheet) if one.columns else one for one in question.choices)
    return replace(question, choices=tuple(choices))


def _about_names(plan: ColumnPlan, wishes: Wishes | None, has_others: bool) -> Question:
    best, *others = plan.names[:OFFERED_NAMES]
    choices = tuple(
        Choice(
            "name",
            f"the games are in {_described(plan, one.column)}",
            plan.table.label(one.column),
            str(wishes.over(_in_full(plan, one, has_others))),
        )
        for one in (best, *others)
        if wishes is not None and (one is best or one.confidence > 0)
    )
    code, message = _what_is_unclear(plan, best)
    hint = "" if code == "people" else _FURTHER_FIELDS
    if code == "no-header" and len(plan.evidence) <= OFFERED_NAMES and plan.table.separator == ",":
        hint += "\nIf each line is just one name, commas and all, end the file's name in .txt."
    return Question(
        code,
        message,
        "confirm" if code == "people" or wishes is None else "columns",
        hint,
        tuple(one.column + 1 for one in (best, *others) if not plan.table.bullets),
        tuple(plan.name_column.texts[:SAMPLES]) if code == "people" else (),
        choices,
    )


def _what_is_unclear(plan: ColumnPlan, best: Proposal) -> tuple[str, str]:
    if plan.holds_people:
        return "people", "This looks like a list of people, whose names would be published."
    if not plan.table.labels:
        return "no-header", "The list has no header that says what its columns hold."
    headed = [one for one in plan.names if plan.evidence[one.column].field == "name"]
    if not headed:
        return "no-name", 'No column is headed "Name", "Game" or "Title".'
    rival = next((one for one in (*headed, *plan.names) if one is not best), best)
    if rival.reason is Reason.PEOPLE:
        people, games = (_described(plan, one.column) for one in (rival, best))
        return "rival-names", f"{people} seems to hold people, and {games} the games."
    both = " and ".join(_described(plan, at) for at in sorted({best.column, rival.column}))
    return "rival-names", f"{both} could each hold the names of the games."


def _in_full(plan: ColumnPlan, name: Proposal, has_others: bool) -> Wishes:
    """The plan with its guesses, so that nothing but what is shown gets published.

    It names headings where an update can rely on them, and beside other tables, since a number
    would publish a column of each.
    """
    by_headings = has_others or any(column.field == "name" for column in plan.evidence)

    def typed(at: int) -> str:
        label, labels = plan.table.label(at), plan.table.labels
        is_safe = re.fullmatch(r"[^\W\d][^,;=]{2,}", label) and labels.count(label) == 1
        return label if by_headings and is_safe else str(at + 1)

    pairs = [(field, at) for at, fields in plan.fields.items() for field in fields]
    pairs += [(one.field, one.column) for one in plan.taken if one.reason is Reason.IDLE]
    pairs += [(one.field, one.column) for one in plan.passed_over if one.reason is Reason.CELLS]
    if name is not plan.names[0]:
        others = [(field, at) for field, at in pairs if not field.startswith("name")]
        pairs = [("name", name.column), *(pair for pair in others if pair[1] != name.column)]
    columns: dict[str, tuple[str, ...]] = {}
    ends = dict(pairs)
    for field, at in sorted(pairs, key=lambda pair: (not pair[0].startswith("name"), pair[1])):
        fact = field.removeprefix("min-").removeprefix("max-")
        if f"min-{fact}" in ends and f"max-{fact}" in ends and not by_headings:
            columns[fact] = (f"{ends[f'min-{fact}'] + 1}-{ends[f'max-{fact}'] + 1}",)
        elif field not in FILTERS:
            columns[field] = (*columns.get(field, ()), typed(at))
    return Wishes(columns, adds=False)


def _about_readings(plan: ColumnPlan, wishes: Wishes) -> Iterator[Question]:
    def choice(code: str, label: str, field: str, *typed: str) -> Choice:
        fact = field.rpartition("-")[2]
        rest = Wishes(
            {key: one for key, one in wishes.items() if not key.endswith(fact)}, adds=wishes.adds
        )
        return Choice(code, label, columns=str(Wishes({field: typed}, adds=True).over(rest)))

    for one in plan.taken:
        number, column = one.column + 1, plan.evidence[one.column]
        if one.reason is Reason.MOST_PLAYERS:
            typed = as_typed(number, column.label, plan.table.labels)
            yield Question(
                "most-players",
                f"Every cell of {_described(plan, one.column)} is one number. Is that the most?",
                columns=(number,),
                examples=tuple(dict.fromkeys(column.texts))[:SAMPLES],
                choices=(
                    choice("most", "it is the most who can play", "max-players", typed),
                    choice("exact", "exactly so many play", "players", typed),
                    choice("fewest", "it is the fewest who can play", "min-players", typed),
                ),
            )
        elif one.reason is Reason.RANGE_END:
            start = _described(plan, one.column - 1)
            yield Question(
                "range-end",
                f"Column {number} has no heading of its own. Does it end the range in {start}?",
                columns=(one.column, number),
                choices=(
                    choice("range", "it ends the range", one.fact, f"{one.column}-{number}"),
                    choice("alone", "it is something else", one.fact, str(one.column)),
                ),
            )
    if banners := plan.table.unsure_banners:
        yield Question(
            "banners",
            "Some rows have only a name. Are they the kinds of the games below them?",
            hint='To say so in the list, end each with ":".',
            examples=tuple(row.name for row in banners),
            choices=(Choice("kinds", "they are kinds"), choice("games", "they are games", "kind")),
            row=banners[0].number,
        )
    if doubt := plan.table.doubt:
        message = "The shape of this document is not clear."
        yield Question(
            "prose", message, hint=doubt.hint, examples=(doubt.reason,), row=doubt.number
        )


def _described(plan: ColumnPlan, column: int) -> str:
    label = plan.table.label(column)
    return quoted(label, 30) if label else f"column {column + 1}"
