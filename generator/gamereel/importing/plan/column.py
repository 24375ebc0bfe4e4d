"""One column's heading and cells, as evidence of what it holds."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property

from gamereel.base.site import Range
from gamereel.importing.cells import flag, is_link, leading_flag
from gamereel.importing.headers import SEARCHED_ROWS
from gamereel.importing.meanings import Heading, heading_of, language_of, mentioned_fields
from gamereel.importing.shaped import Shaped
from gamereel.importing.spread import fields_in, headcount_labels, is_tick
from gamereel.importing.table import Cell
from gamereel.read.vocabulary.languages import ENGLISH
from gamereel.read.vocabulary.wording import answer, mentions

JUDGED_CELLS = 200  # of a column, spread over its length
MOST = 0.5
NEARLY_ALL = 0.8

_PICTURE = re.compile(r"\.(?:jpe?g|png|gif|webp|svg|avif)(?:$|[?#])", re.IGNORECASE)


class Column:
    def __init__(self, columns: "Columns", index: int) -> None:
        self.index = index
        self.label = columns.table.label(index)
        self.rows = columns.rows
        self._language = columns.language or ENGLISH
        self.heading: Heading | None = heading_of(self.label, self._language)
        self.field = self.heading.field if self.heading else ""
        self.roles = self.heading.roles if self.heading else frozenset()

    @cached_property
    def cells(self) -> list[Cell]:
        """Those that are filled."""
        return [cell for row in self.rows if (cell := row[self.index]).text]

    @cached_property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]

    @cached_property
    def sample(self) -> list[Cell]:
        return self.cells[:: len(self.cells) // JUDGED_CELLS + 1]

    @cached_property
    def parts(self) -> tuple[str, ...]:
        """The facts that a heading such as "Players / Time" combines."""
        return fields_in(self.label)

    def mentions(self, field: str) -> bool:
        return field in mentioned_fields(self.label, self._language)

    def has_word(self, *roles: str) -> bool:
        """Whether its heading has a word of one of the vocabulary's keys, wherever in it."""
        if self.heading:
            return not self.roles.isdisjoint(roles)
        return any(mentions(self.label, "headings", role) for role in roles)

    def count(self, test: Callable[[str], object]) -> int:
        return sum(bool(test(cell.text)) for cell in self.sample)

    def share(self, test: Callable[[str], object]) -> float:
        return self.count(test) / max(len(self.sample), 1)

    def says_no(self, text: str) -> bool:
        """In a column that has ticks and never a no, a blank is one."""
        return flag(text) is False if text else self._has_only_ticks

    @cached_property
    def _has_only_ticks(self) -> bool:
        texts = set(self.texts)
        has_no = any(
            flag(text) is False or answer(text, "unowned", "lent", "loan") for text in texts
        )
        return any(map(flag, texts)) and not has_no

    @cached_property
    def flags(self) -> set[bool | None]:
        """Which of yes and no its cells start with."""
        return set(map(leading_flag, set(self.texts)))

    @property
    def distinct_share(self) -> float:
        return len(set(self.texts)) / max(len(self.rows), 1)

    @property
    def holds_links(self) -> bool:
        """To pages, not to pictures."""
        links = [cell.link or cell.text for cell in self.sample if cell.link or is_link(cell.text)]
        return sum(not _PICTURE.search(link) for link in links) * 2 > len(self.sample)


class Columns(list[Column]):
    """All of a table's, without the cells of rows that are already skipped."""

    def __init__(self, table: Shaped) -> None:
        self.table = table
        self.rows = [row for row in table.rows if not row.skip]
        top = " ".join(text for row in self.rows[:SEARCHED_ROWS] for text in row.texts)
        self.language = language_of(table.labels, top)
        width = max([1, len(table.labels), *(len(row.cells) for row in self.rows)])
        super().__init__(Column(self, index) for index in range(width))

    @cached_property
    def ticks(self) -> Mapping[int, Range]:
        """The columns that are ticked for a number of players, if the table has such."""
        counts = headcount_labels(self.table.labels)
        texts = [cell.text for at in counts for cell in self[at].sample]
        return counts if texts and sum(map(is_tick, texts)) >= NEARLY_ALL * len(texts) else {}

    def have_word(self, *roles: str) -> bool:
        return any(column.has_word(*roles) for column in self)
