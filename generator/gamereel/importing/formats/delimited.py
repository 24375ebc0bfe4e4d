"""CSV and TSV with any usual separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from gamereel.base.problems import InputError, Place
from gamereel.importing.formats.grids.formulas import Formula, linked
from gamereel.importing.formats.source import Source
from gamereel.importing.table import (
    MAX_COLUMNS,
    MAX_ROWS,
    Cell,
    ListFile,
    Row,
    Table,
    text_row,
    too_long,
    with_entities_whole,
)

SEPARATORS = "\t;,|"  # on a tie, the one that is rarest in names wins
SAMPLE_ROWS = 200

_BULLET_AND_TAB = re.compile(r"^( *+[•◦▪●])\t", re.MULTILINE)  # as word processors type it
_BRACKETS = re.compile(r"\([^()\n]*+\)")
_LINK_FORMULA = "=HYPERLINK("
_EXCEL_HINT = re.compile(r'"?sep=([\t;,|])"?[\t;,|]*(?=\n)', re.IGNORECASE)


def identify(source: Source) -> bool:
    return bool(_separator(source))


def extract(source: Source) -> ListFile:
    return parted_by(_separator(source), source)


def parted_by(separator: str, source: Source) -> ListFile:
    text = _cleaned(source.text)
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() :]
    try:
        rows = _filled(_strict_lines(text, separator), source.file)
    except csv.Error:
        rows = _filled(_lenient_lines(text, separator, source.file), source.file)
    if separator != "\t" and f"{separator} " in text:
        lines = text.split("\n")
        rows = [_with_spaces(row, lines[row.number - 1], separator) for row in rows]
    if _LINK_FORMULA in text:
        rows = [replace(row, cells=tuple(map(_with_link, row.cells))) for row in rows]
    # A cell with line breaks makes rows and lines differ. Rows are numbered by their first line.
    return ListFile(source.file, (Table(tuple(rows), separator=separator),), "line")


def _cleaned(text: str) -> str:
    return with_entities_whole(_BULLET_AND_TAB.sub(r"\1 ", text))


def _separator(source: Source) -> str:
    """The one that parts the most rows, if that is most of them."""
    text = _cleaned(source.top)
    if hint := _EXCEL_HINT.match(text):
        return hint[1]
    scores = {}
    for separator in filter(text.__contains__, SEPARATORS):
        # Where the file's name promises no columns, commas count only if they come evenly,
        # and outside brackets.
        may_be_prose = separator == "," and source.form != "table"
        rows = sample(_BRACKETS.sub("()", source.top) if may_be_prose else source.top, separator)
        widths = [len(row.cells) for row in rows if len(row.cells) > 1]
        count = max(Counter(widths).values(), default=0) if may_be_prose else len(widths)
        if count > 1 and count * 2 > len(rows):
            is_tight = text.count(f"{separator} ") < text.count(separator)
            scores[separator] = (len(widths), widths[0] == max(widths), is_tight)
    return max(scores, key=scores.__getitem__, default="")


def sample(top: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(_cleaned(top)), delimiter=separator, skipinitialspace=True)
    lines = enumerate(islice(reader, SAMPLE_ROWS))
    return [row for at, cells in lines if (row := text_row(at, cells[:MAX_COLUMNS])).filled]


def _with_spaces(row: Row, line: str, separator: str) -> Row:
    if f"{separator} " not in line or line.count('"') % 2 or len(line) > csv.field_size_limit():
        return row
    typed = next(csv.reader([line], delimiter=separator))
    spaced = tuple(at for at, cell in enumerate(typed) if at and cell.startswith(" "))
    return replace(row, spaced=spaced) if spaced and len(typed) == len(row.cells) else row


def _filled(lines: Iterable[tuple[int, list[str]]], file: str) -> list[Row]:
    typed = list(islice((line for line in lines if any(line[1])), MAX_ROWS + 1))
    if len(typed) > MAX_ROWS:
        raise too_long(file)
    if number := next((number for number, cells in typed if any(cells[MAX_COLUMNS:])), None):
        message = f"This line has over {MAX_COLUMNS} cells."
        hint = "Give each game a line of its own."
        raise InputError(Place(file, number), message, hint, "too-large")
    rows = (text_row(number, cells[:MAX_COLUMNS]) for number, cells in typed)
    return [row for row in rows if row.filled]


def _strict_lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Strict, or one stray quote would swallow the rows below it."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    for cells in reader:
        yield number, cells
        number = reader.line_num + 1


def _lenient_lines(text: str, separator: str, file: str) -> Iterator[tuple[int, list[str]]]:
    """Decides cell by cell: one is quoted only if its closing mark also ends it."""
    end = f"[{separator}\n]"
    pattern = re.compile(f' *+(?:"((?:[^"]++|"")*+)" *+(?={end}|\\Z)|([^{separator}\n]*+))')
    bare = re.compile(f"()([^{separator}\n]*+)")
    cells: list[str] = []
    first = line = 1
    position = 0
    while position <= len(text) and (cell := pattern.match(text, position)):
        # Among tabs, a mark that opens on one row and a mark that closes on another are no pair.
        if separator == "\t" and cell[1] and "\n" in cell[1] and "\t" in cell[1]:
            cell = bare.match(text, position) or cell
        typed = cell[2]
        if typed and typed[0] == '"' and typed.count('"') % 2 and separator != "\t":
            raise InputError(
                Place(file, line),
                'A cell here starts with a quotation mark (") but does not end with one.',
                'Remove the mark, or quote the whole cell and double the inner ones: """A"" B".',
                "syntax",
            )
        cells.append(cell[1].replace('""', '"') if typed is None else typed)
        line += cells[-1].count("\n")
        position = cell.end() + 1
        if not text.startswith(separator, cell.end()):
            yield first, cells
            cells, first, line = [], line + 1, line + 1


def _with_link(cell: Cell) -> Cell:
    """A list made to be opened in a spreadsheet may hold formulas."""
    if not cell.text.startswith(_LINK_FORMULA):
        return cell
    return linked(Cell(), Formula(cell.text), lambda row, column: "") or Cell("#VALUE!")
