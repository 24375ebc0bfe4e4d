"""HTML tables: in a saved page, in Markdown, or in what a program calls an .xls file."""

import re
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser

from gamereel.base.problems import InputError, Place
from gamereel.importing.formats.grids.hiding import Hiding
from gamereel.importing.formats.grids.sheets import Sheet, Span
from gamereel.importing.formats.other_files import USABLE
from gamereel.importing.formats.source import Source
from gamereel.importing.table import (
    MAX_COLUMNS,
    MAX_ROWS,
    ListFile,
    Table,
    text_cell,
    tidy,
    too_long,
)

_START = re.compile(r"\s*+(?:<\?xml[^>]*>\s*+)?<(?:!doctype html|html|head|meta|table)\b", re.I)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "caption")
_UNSEEN = ("script", "style", "template", "rt", "rp")
_BREAKS = ("br", "p", "li", "div")
_WITHOUT_END = re.compile("area|base|br|embed|hr|img|input|link|meta|source|wbr")


def identify(source: Source) -> bool:
    return source.is_like("html", _START)


def extract(source: Source) -> ListFile:
    if not (tables := html_tables(source.text, source.file)):
        message = "This is a web page without a table of games."
        raise InputError(Place(source.file), message, USABLE, "not-a-list")
    return ListFile(source.file, tuple(tables), "line")


def html_tables(text: str, file: str, first_line: int = 1) -> list[Table]:
    if max(text.count("<tr"), text.count("<TR")) > MAX_ROWS:
        raise too_long(file)
    reader = _TableReader(file, first_line, Hiding(text))
    try:
        # In place of close(), whose time grows with the square of the tags that are left open.
        reader.feed(f"{text}<br>")
    except AssertionError:  # how the parser refuses a broken <![ … ]>
        raise InputError(Place(file), "This web page is damaged.", USABLE, "damaged") from None
    reader.end_table()
    return reader.tables


@dataclass(slots=True)
class _Grid:
    """The table that is being read."""

    sheet: Sheet
    is_hidden: bool = False
    is_part_hidden: bool = False  # its head, body, foot or group of columns
    lines: list[int] = field(default_factory=list)  # on which each row starts
    taken: dict[int, int] = field(default_factory=dict)  # down to which row a column is spanned
    column: int = 0
    hidden_cells: set[tuple[int, int]] = field(default_factory=set)

    def place(self, down: int, across: int) -> Span:
        row, left = len(self.lines), self.column + 1
        while self.taken.get(left, 0) >= row:
            left += 1
        span = Span(row, left, row + down - 1, left + min(across, MAX_COLUMNS) - 1)
        self.column = span.right
        if down > 1 and left <= MAX_COLUMNS:
            self.taken |= dict.fromkeys(range(left, span.right + 1), span.bottom)
        if down * across > 1:
            self.sheet.merged.append(span)
        return span

    def table(self) -> Table:
        """A column is hidden if all its cells are. Any other hidden cell is empty."""
        sheet = self.sheet
        filled = {(row, column) for row, cells in sheet.cells.items() for column in cells}
        shown = {column for _, column in filled - self.hidden_cells}
        for row, column in filled & self.hidden_cells:
            if column in shown:
                del sheet.cells[row][column]
            else:
                sheet.hidden_columns.add(column)
        table = sheet.table()
        rows = (replace(row, number=self.lines[row.number - 1]) for row in table.rows)
        return replace(table, rows=tuple(rows), hidden=self.is_hidden)


class _TableReader(HTMLParser):
    def __init__(self, file: str, first_line: int, hiding: Hiding) -> None:
        super().__init__()
        self.tables: list[Table] = []
        self._file = file
        self._first_line = first_line
        self._hiding = hiding
        self._grid = _Grid(Sheet(file))
        self._headings: dict[str, str] = {}  # by their tags
        self._cell: Span | None = None
        self._words: list[str] = []
        self._link = ""
        self._unseen: list[str] = []  # a hidden element's tag, once for each that is open in it
        self._is_unseen_in_cell = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        about, grid = {key: value or "" for key, value in attrs}, self._grid
        is_hidden = self._hiding.hides(tag, about, grid.column + 1)
        if tag in ("thead", "tbody", "tfoot", "colgroup"):
            grid.is_part_hidden = is_hidden
        elif tag == "col":
            first, grid.column = grid.column + 1, grid.column + _count(about.get("span"))
            if is_hidden or grid.is_part_hidden:
                grid.sheet.hide_columns(first, grid.column)
        elif tag == "tr":
            self._start_row(is_hidden or grid.is_part_hidden)
        elif tag in ("td", "th") and grid.lines:
            self._end_cell()
            self._cell = grid.place(_count(about.get("rowspan")), _count(about.get("colspan")))
            self._words, self._link = [], ""
            if is_hidden:
                grid.hidden_cells.add((self._cell.top, self._cell.left))
        elif tag == "table":
            is_hidden |= bool(self._unseen) or self._is_in_hidden_cell()
            self.end_table()
            self._open(tag, is_hidden)
            self._grid.is_hidden = is_hidden
        else:
            self._open(tag, is_hidden or tag in _UNSEEN)
            self._start_words(tag, about.get("href", ""))

    def handle_endtag(self, tag: str) -> None:
        if tag in self._unseen[:1] or (tag == "ruby" and self._unseen[:1] in (["rt"], ["rp"])):
            self._unseen.pop()
        if tag == "table":
            self.end_table()
        elif tag in ("td", "th", "tr"):
            self._end_cell()
        elif tag in ("thead", "tbody", "tfoot", "colgroup"):
            self._grid.is_part_hidden = False
        elif tag in _HEADINGS and not self._cell and not self._unseen:
            above = _HEADINGS[: _HEADINGS.index(tag)]
            self._headings = {key: text for key, text in self._headings.items() if key in above}
            self._headings[tag] = tidy("".join(self._words))

    def handle_data(self, data: str) -> None:
        if self._shows_words():
            self._words.append(data.replace("\n", " ").replace("\t", " "))

    def end_table(self) -> None:
        self._end_cell()
        if self._grid.sheet.cells:
            kind = next((text for tag, text in reversed(self._headings.items()) if tag != "h1"), "")
            headings = tuple(self._headings.values())
            self.tables.append(replace(self._grid.table(), kind=kind, headings=headings))
            self._headings.pop("caption", None)
        self._grid = _Grid(Sheet(self._file), is_hidden=bool(self._unseen))

    def _shows_words(self) -> bool:
        """A table that is hidden whole still has its words."""
        return not self._unseen or (self._cell is not None and not self._is_unseen_in_cell)

    def _is_in_hidden_cell(self) -> bool:
        cell, grid = self._cell, self._grid
        return cell is not None and (
            cell.top in grid.sheet.hidden_rows or (cell.top, cell.left) in grid.hidden_cells
        )

    def _open(self, tag: str, is_hidden: bool) -> None:
        if tag in self._unseen[:1]:
            self._unseen.append(tag)
        elif is_hidden and not self._unseen and not _WITHOUT_END.fullmatch(tag):
            self._unseen, self._is_unseen_in_cell = [tag], self._cell is not None

    def _start_words(self, tag: str, link: str) -> None:
        if tag == "a" and not link.startswith("#") and self._shows_words():
            self._link = self._link or tidy(link)
        elif tag in _BREAKS:
            self._words.append("\n")
        elif tag in _HEADINGS and not self._cell:
            self._words = []

    def _start_row(self, is_hidden: bool) -> None:
        self._end_cell()
        lines = self._grid.lines
        # A page may be all on one line, and still each row needs a number of its own.
        line = self.getpos()[0] + self._first_line - 1
        lines.append(max(line, lines[-1] + 1) if lines else line)
        self._grid.column = 0
        if is_hidden:
            self._grid.sheet.hidden_rows.add(len(lines))

    def _end_cell(self) -> None:
        if self._cell:
            cell = text_cell("".join(self._words) or self._link)
            linked = replace(cell, link=self._link) if self._link else cell
            self._grid.sheet.put(self._cell.top, self._cell.left, linked)
        if self._is_unseen_in_cell:
            self._unseen, self._is_unseen_in_cell = [], False
        self._cell = None


def _count(typed: str | None) -> int:
    return min(max(int(typed[:6]), 1), MAX_ROWS) if typed and typed.isdecimal() else 1
