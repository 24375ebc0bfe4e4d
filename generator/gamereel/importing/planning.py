"""A plan for each of a file's tables. An odd table beside a clear one is about something else."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gamereel.base.problems import InputError, Place, quoted
from gamereel.importing import outcomes
from gamereel.importing.headers import SEARCHED_ROWS
from gamereel.importing.options import Options
from gamereel.importing.passes.order import in_shape
from gamereel.importing.plan.column_plan import ColumnPlan
from gamereel.importing.plan.people import holds_people
from gamereel.importing.plan.proposals import Reason
from gamereel.importing.plan.resolver import plan_columns
from gamereel.importing.shaped import shaped, skipped
from gamereel.importing.shifted import mend_shifted
from gamereel.importing.table import ListFile, Table
from gamereel.importing.wishes import NoSuchColumnError, Wishes, by_label


def planned(source: ListFile, options: Options) -> list[ColumnPlan]:
    """Raises NoSuchColumnError if --columns fits no table."""
    plans, errors = [], []
    for table in source.tables:
        table = mend_shifted(table, source.file)
        try:
            plans.append(plan_of(table, options, _for_table(table, options.wishes, source)))
        except NoSuchColumnError as error:
            errors.append(error)
            plans.append(_left_out(plan_of(table, options, Wishes({}, adds=True))))
    live = [plan for plan in plans if plan.evidence.rows]
    if errors and all(plan.table.bullets for plan in live):
        raise errors[0]
    if len(live) > 1:
        plans = _without_asides(plans, bool(options.wishes))
    if any(plan.names[0].reason is Reason.HIDDEN and plan.evidence.rows for plan in plans):
        message = "The names are in a hidden column."
        raise InputError(Place(source.file), message, "To publish what is hidden, add --hidden.")
    return plans


def plan_of(table: Table, options: Options, wishes: Wishes) -> ColumnPlan:
    return plan_columns(in_shape(shaped(table, wishes, options.hidden, options.languages)))


def _for_table(table: Table, wishes: Wishes, source: ListFile) -> Wishes:
    """An added column need not be in each of a file's tables."""

    def has(one: Table, typed: str) -> bool:
        rows = [one.header] if one.header else (row.texts for row in one.rows[:SEARCHED_ROWS])
        return any(by_label(typed, labels) is not None for labels in rows)

    if not wishes.adds or table.bullets or len(source.tables) == 1:
        return wishes
    kept = {
        field: typed
        for field, typed in wishes.items()
        if all(has(table, one) or not any(has(its, one) for its in source.tables) for one in typed)
    }
    return Wishes(kept, adds=True)


def _without_asides(plans: Sequence[ColumnPlan], has_wishes: bool) -> list[ColumnPlan]:
    people = set(filter(_is_of_people, plans))
    others = {plan for plan in plans if plan.evidence.rows} - people
    sure = {plan for plan in others if plan.is_name_sure}
    clear = {plan for plan in sure if plan.names[0].reason in (Reason.HEADING, Reason.GIVEN)}
    unclear = {plan for plan in others - clear if not plan.holds_people}
    is_headed = any(plan.table.labels and not plan.table.bullets for plan in clear)
    is_longer = not has_wishes and _length(unclear) < _length(clear)
    if not is_headed and not is_longer:
        unclear = unclear - sure if sure - clear else set()
    reasons = dict.fromkeys(unclear, "") | dict.fromkeys(people if others else (), outcomes.PEOPLE)
    return [_left_out(plan, reasons[plan]) if plan in reasons else plan for plan in plans]


def _is_of_people(plan: ColumnPlan) -> bool:
    """Also where --columns names a number, which was meant for the other tables."""
    if plan.names[0].reason is Reason.GIVEN:
        return holds_people(plan.name_column)
    return plan.holds_people and not plan.has_game_facts


def _length(plans: Iterable[ColumnPlan]) -> int:
    return sum(len(plan.evidence.rows) for plan in plans)


def _left_out(plan: ColumnPlan, reason: str = "") -> ColumnPlan:
    table = plan.table
    first = next(filter(None, table.labels), "")
    reason = reason or f"{outcomes.UNCLEAR_TABLE}, headed {quoted(first)}"
    rows = tuple(skipped(row, reason) for row in table.rows)
    return plan_columns(replace(table, rows=rows, warnings=(), wishes=Wishes({}, adds=True)))
