"""Runs the rules, and chooses a column for each field by the sum of what they say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gamereel.importing.meanings import FILTERS
from gamereel.importing.plan import field_rules, name_rules, number_rules
from gamereel.importing.plan.column import Columns
from gamereel.importing.plan.column_plan import ColumnPlan
from gamereel.importing.plan.proposals import (
    CLEAR_LEAD,
    GIVEN,
    SURE,
    Proposal,
    Reason,
    Rule,
    standing,
    weighed,
)
from gamereel.importing.plan.translations import in_languages
from gamereel.importing.rows.values import day_order
from gamereel.importing.shaped import Shaped
from gamereel.importing.wishes import Wishes, twice, wished_columns

RULES: tuple[Rule, ...] = (
    field_rules.headed_as_fields,
    field_rules.spread_facts,
    name_rules.headed_as_names,
    name_rules.the_only_column,
    field_rules.hinted_facts,
    name_rules.names_by_their_cells,
    name_rules.the_column_that_stands_out,
    field_rules.guessed_facts,
    name_rules.names_of_people,
    name_rules.details_of_people,
    name_rules.people_at_the_side,
    field_rules.logs_of_loans,
    number_rules.weights_on_other_scales,
    number_rules.times_of_other_things,
    number_rules.days_in_no_order,
    field_rules.unreadable_columns,
    number_rules.ends_of_ranges,
    field_rules.hidden_columns,
)
# A reader of prose makes its own columns, so their headings need no checking.
PROSE_RULES: tuple[Rule, ...] = (
    field_rules.headed_as_fields,
    name_rules.headed_as_names,
    name_rules.names_of_people,
    number_rules.weights_on_other_scales,
    number_rules.times_of_other_things,
)

_IN_SEVERAL_COLUMNS = ("tags", "available", "private", "publish")


def plan_columns(table: Shaped) -> ColumnPlan:
    """Raises NoSuchColumnError where --columns does not fit the table."""
    columns, wishes = Columns(table), table.wishes
    proposals = list(_given(columns))
    given = {one.column for one in proposals}
    for rule in PROSE_RULES if table.bullets else RULES:
        proposals += [one for one in rule(columns, proposals) if _is_heard(one, wishes, given)]
    names = weighed(one for one in proposals if one.field == "name")
    names = names or [Proposal(0, "name", 0, Reason.CELLS)]
    taken = _paired(_chosen(names[0], standing(proposals)))
    taken, translations = in_languages(columns, taken)
    used, filled = {one.column for one in taken}, {one.field for one in taken}
    passed_over = (
        one
        for one in weighed(proposals)
        if one.confidence < SURE and one.column not in used and one.field not in filled
    )
    times = [columns[one.column] for one in taken if one.fact == "minutes"]
    days = [text for one in taken if one.fact == "added" for text in columns[one.column].texts]
    return ColumnPlan(
        columns,
        tuple(taken),
        tuple(one for one in passed_over if columns[one.column].cells),
        tuple(names),
        _is_clear(names[0], proposals),
        translations,
        in_hours="hours" in wishes or number_rules.are_hours(times),
        is_day_first=day_order(days, columns.language),
    )


def _given(columns: Columns) -> Iterator[Proposal]:
    wishes = columns.table.wishes
    wished = wished_columns(wishes, columns.table.labels, len(columns))
    players = [at for field, at in wished if field == "players"]
    if len(players) > 1 and not columns.ticks.keys() >= set(players):
        raise twice("players")
    names = [at for field, at in wished if field.startswith("name.")]
    if "name" not in wishes and len(names) > wishes.adds:
        wished.append(("name", names[0]))
    for order, (field, at) in enumerate(wished):
        yield Proposal(at, field, GIVEN - order / GIVEN, Reason.GIVEN)
        for part in columns[at].parts if field in columns[at].parts else ():
            if not wishes.replaces(part):
                yield Proposal(at, part, GIVEN, Reason.GIVEN)


def _is_heard(one: Proposal, wishes: Wishes, given: set[int]) -> bool:
    """What the user names takes the place of what a rule proposes. Rows are still skipped."""
    if one.confidence < 0:
        return True
    if wishes.replaces(one.field):
        return False
    is_offer = one.reason is Reason.ONLY_IF_ASKED
    return one.field in FILTERS or ((wishes.adds or is_offer) and one.column not in given)


def _chosen(name: Proposal, sure: Sequence[Proposal]) -> list[Proposal]:
    """A field has one column, with few exceptions, and a column's fields have one reason."""
    taken = [name]
    for one in sure:
        is_full = one.field not in _IN_SEVERAL_COLUMNS and any(o.field == one.field for o in taken)
        rivals = [other for other in taken if other.column == one.column]
        is_free = one.reason is Reason.GIVEN or not any(
            other is name or other.fact == one.fact for other in rivals
        )
        if is_free and not is_full:
            taken.append(one)
    return taken


def _paired(taken: Sequence[Proposal]) -> list[Proposal]:
    """Settles headings whose sense depends on their neighbours."""
    fields = {one.field for one in taken}
    renamed = {
        fact: f"min-{fact}"
        for fact in ("players", "minutes")
        if f"max-{fact}" in fields and f"min-{fact}" not in fields
    }
    # With no maximum beside it, the "min" in "Time (min)" is the unit.
    if fields.isdisjoint(("max-minutes", "minutes")):
        renamed["min-minutes"] = "minutes"
    return [replace(one, field=renamed.get(one.field, one.field)) for one in taken]


def _is_clear(name: Proposal, proposals: Sequence[Proposal]) -> bool:
    """An objection to a rival is no reason to be sure: it shows that the evidence conflicts."""
    reasons = {one.reason for one in proposals if (one.column, one.field) == (name.column, "name")}
    if name.confidence < SURE or reasons == {Reason.CELLS}:
        return False
    unseen = {one.column for one in proposals if one.reason is Reason.HIDDEN}
    for_rivals = (
        one
        for one in proposals
        if one.field == "name" and one.confidence > 0 and one.column not in (name.column, *unseen)
    )
    return all(name.confidence - one.confidence >= CLEAR_LEAD for one in weighed(for_rivals))
