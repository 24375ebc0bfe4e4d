"""What workbooks of every format, and tables in web pages, share: a grid of cells."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gamereel.base.problems import InputError, Place, Problem
from gamereel.importing.formats.grids.formulas import Formula, linked
from gamereel.importing.table import EMPTY, MAX_COLUMNS, MAX_ROWS, Cell, Row, Table, too_long

MAX_SPANNED_CELLS = 1_000_000  # that links, merges or repeated cells may stand for
SAVE_AS = 'Open it in your spreadsheet program and save it as ".xlsx" or as "CSV UTF-8".'


@dataclass(frozen=True, slots=True)
class Span:
    """A block of cells. Rows and columns count from 1."""

    top: int
    left: int
    bottom: int
    right: int

    def among(self, cells: dict[int, Cell]) -> list[int]:
        """The filled columns that it covers in a row."""
        own = range(self.left, self.right + 1)
        return [at for at in min(own, cells, key=len) if at in own and at in cells]


@dataclass(slots=True)
class Sheet:
    """Holds only the filled cells, since a formatted sheet may reach to billions."""

    file: str
    cells: dict[int, dict[int, Cell]] = field(default_factory=lambda: defaultdict(dict))
    merged: list[Span] = field(default_factory=list)
    links: list[tuple[Span, str]] = field(default_factory=list)
    formulas: dict[tuple[int, int], Formula] = field(default_factory=dict)  # those that link
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    lacks_results: bool = False

    def put(self, row: int, column: int, cell: Cell) -> None:
        if cell.text and 0 < column <= MAX_COLUMNS:
            self.cells[row][column] = cell
            if len(self.cells) > MAX_ROWS:
                raise too_long(self.file)

    def get(self, row: int, column: int) -> Cell:
        return self.cells[row].get(column, EMPTY) if row in self.cells else EMPTY

    def hide_columns(self, first: int, last: int) -> None:
        self.hidden_columns.update(range(max(first, 1), min(last, MAX_COLUMNS) + 1))

    def table(self) -> Table:
        warnings = tuple(self._apply_formulas())
        self._apply_spans()
        rows = (
            Row(
                number,
                tuple([cells.get(at, EMPTY) for at in range(1, max(cells) + 1)]),
                hidden=number in self.hidden_rows,
            )
            for number, cells in sorted(self.cells.items())
            if cells
        )
        hidden = frozenset(column - 1 for column in self.hidden_columns)
        return Table(tuple(rows), hidden_columns=hidden, warnings=warnings)

    def _apply_spans(self) -> None:
        """A merged cell is repeated in each of its rows, and what lies under it is not shown."""
        numbers = sorted(self.cells)
        spanned = 0

        def rows_in(span: Span) -> list[dict[int, Cell]]:
            nonlocal spanned
            inside = numbers[bisect_left(numbers, span.top) : bisect_right(numbers, span.bottom)]
            rows = [self.cells[number] for number in inside]
            spanned += sum(min(len(cells), abs(span.right - span.left)) + 1 for cells in rows)
            if spanned > MAX_SPANNED_CELLS:
                raise too_large(self.file)
            return rows

        for span, link in self.links:
            for cells in rows_in(span):
                cells.update({at: replace(cells[at], link=link) for at in span.among(cells)})
        for span in self.merged:
            cell = self.get(span.top, span.left)
            for cells in rows_in(span):
                for column in span.among(cells):
                    del cells[column]
                if cell.text:
                    cells[span.left] = replace(cell, across=span.right - span.left + 1)

    def _apply_formulas(self) -> Iterator[Problem]:
        unknown = []
        for (row, column), formula in self.formulas.items():
            if computed := linked(self.get(row, column), formula, self._result):
                self.put(row, column, computed)
            else:
                unknown.append(row)
        if unknown:
            message = "A HYPERLINK formula's link cannot be worked out, so it was left out"
            hint = 'Put the addresses in a column headed "Link", then import again.'
            place = Place(self.file, min(unknown))
            yield Problem("warning", place, f"{message} ({len(unknown):,} in all).", hint, "links")
        if self.lacks_results:
            message = "Some formulas were saved without their results, and count as empty."
            yield Problem("warning", Place(self.file), message, SAVE_AS, "formulas")

    def _result(self, row: int, column: int) -> str:
        return self.get(row, column).text


def too_large(file: str) -> InputError:
    hint = 'Save the list as "CSV UTF-8".'
    return InputError(Place(file), "The workbook is too large.", hint, "too-large")


def damaged(file: str) -> InputError:
    return InputError(Place(file), "The file is damaged, or not a workbook.", SAVE_AS, "damaged")
