"""The passes, in the order in which a table goes through them."""

from collections.abc import Callable
from dataclasses import replace

from gamereel.importing.passes import banners, header, sideways, subrows, withheld
from gamereel.importing.passes.second_table import without_other_tables
from gamereel.importing.plan.resolver import plan_columns
from gamereel.importing.shaped import Shaped

FIRST_ROWS = 200


def with_likely_columns(table: Shaped) -> Shaped:
    """The passes after this one need to know where the names are. The plan itself comes last."""
    if table.bullets:
        return replace(table, likely={"name": 0})
    return replace(table, likely=plan_columns(replace(table, rows=table.rows[:FIRST_ROWS])).columns)


PASSES: tuple[Callable[[Shaped], Shaped], ...] = (
    sideways.with_a_row_a_game,
    sideways.with_kinds_stacked,
    header.with_header,
    banners.without_merged_rows,
    withheld.without_private_sections,
    with_likely_columns,
    without_other_tables,
    header.without_frame_rows,
    subrows.without_marks,
    banners.with_banners_as_kinds,
    banners.with_kinds_carried_down,
    withheld.without_hidden_rows,
)


def in_shape(table: Shaped) -> Shaped:
    for one in PASSES:
        table = one(table)
    return table
