"""A table on its way from a reader to a plan."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields

from gamereel.importing.table import Row, Table
from gamereel.importing.wishes import Wishes


@dataclass(frozen=True, slots=True, kw_only=True)
class Shaped(Table):
    """With what the user says about it, and what the passes have found out."""

    wishes: Wishes
    reads_hidden: bool = False
    site_languages: tuple[str, ...] = ()  # empty: whichever the headings name
    is_typed: bool = False  # as a grid, with the header among its rows
    is_turned: bool = False  # its rows were the sheet's columns
    likely: Mapping[str, int] = field(default_factory=dict)  # the columns, by the first rows
    unsure_banners: tuple[Row, ...] = ()  # read as kinds, though they may be games

    @property
    def labels(self) -> tuple[str, ...]:
        return self.header or ()

    def label(self, column: int) -> str:
        return self.labels[column] if column < len(self.labels) else ""


def shaped(table: Table, wishes: Wishes, reads_hidden: bool, languages: tuple[str, ...]) -> Shaped:
    return Shaped(
        **{one.name: getattr(table, one.name) for one in fields(Table)},
        wishes=Wishes({}, adds=True) if table.bullets else wishes,
        reads_hidden=reads_hidden,
        site_languages=languages,
        is_typed=table.header is None,
    )


def skipped(row: Row, reason: str) -> Row:
    """Without its cells, which no later stage may publish or name."""
    return Row(row.number, (), reason)
