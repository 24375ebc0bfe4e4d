"""What every kind of list is read into: rows of cells."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape
from html.entities import html5

from gamereel.base.problems import InputError, Place, Problem, quoted

MAX_GAMES = 20_000
MAX_ROWS = 100_000
MAX_COLUMNS = 500
MAX_SHARED_LETTERS = 40  # equal cells up to this length are one object: most of a wide list's are
SHOWN_NAMES = 20

GROUP = "the name of a group"
BANNER = "a heading across the table"
TOO_MANY_CELLS = "too many cells"

_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\ufffe\uffff]")
_HALF_A_LETTER = re.compile("[\ud800-\udfff]")
# Only with its semicolon, since "&copy=1" in a link is no entity. Exports often escape twice.
_ENTITY = re.compile(r"&(?:amp;){0,3}(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z0-9]{2,32};)")
_LIKE_A_SEMICOLON = "\u037e"  # Unicode counts it as one, and CSV does not
_PLAIN = re.compile(r"[!-%'-;=-~]++(?: [!-%'-;=-~]++)*+")  # tidy ASCII, without & and <
_HTML_BREAK = re.compile(r"<br ?/?>|</(?:p|li)>", re.IGNORECASE)
_HTML_BULLET = re.compile(r"<li>", re.IGNORECASE)
_HTML_PARAGRAPH = re.compile(r"</?(?:p|div|[uo]l|h[1-6])(?: [^<>]{0,300})?>", re.IGNORECASE)
_HTML_STYLE = re.compile(r"</?(?:a|b|em|i|span|strong|u|li)(?: [^<>]{0,300})?>", re.IGNORECASE)


class SheetChoiceError(InputError):
    """A file with several lists, of which the user has to choose."""

    def __init__(self, place: Place, message: str, hint: str, sheets: Iterable[str]) -> None:
        super().__init__(place, message, hint)
        self.sheets = tuple(sheets)


class AlreadyCatalogueError(InputError):
    """A file that is a catalogue, and so needs no import."""


def too_long(file: str) -> InputError:
    message = f"The list has over {MAX_GAMES:,} games."
    return InputError(Place(file), message, "Split it into smaller lists.", "too-large")


def chosen_names(names: Sequence[str], wanted: str, file: str) -> list[str]:
    """The sheets or lists that --sheet means: by name or number, with commas between several."""
    choices = {str(number): name for number, name in enumerate(names, 1)}
    choices |= {name.strip().casefold(): name for name in names}
    parts = [wanted] if wanted.strip().casefold() in choices else wanted.split(",")
    for part in parts:
        if part.strip().casefold() not in choices:
            message = f"There is no sheet {quoted(part)}."
            raise SheetChoiceError(Place(file), message, f"Use one of: {listed(names)}.", names)
    return list(dict.fromkeys(choices[part.strip().casefold()] for part in parts))


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - SHOWN_NAMES:,} more" if len(names) > SHOWN_NAMES else ""
    return ", ".join(map(quoted, names[:SHOWN_NAMES])) + more


def without_terminal_codes(text: str) -> str:
    return _TERMINAL_CODE.sub("", text)


def tidy(text: str) -> str:
    """Text on one line, without the characters that neither YAML nor a page can show."""
    if not text.isprintable():
        text = _CONTROL.sub(" ", without_terminal_codes(text))
        text = _HALF_A_LETTER.sub("\ufffd", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", text).split())


def without_html(text: str) -> str:
    """Text copied out of a web page, as the page showed it.

    Tags go only where there is a paragraph or a line break, so a name such as <b> stays.
    """
    if "<" in text and _HTML_BREAK.search(text):
        text = _HTML_PARAGRAPH.sub("\n\n", _HTML_BULLET.sub("- ", text))
        text = _HTML_STYLE.sub("", _HTML_BREAK.sub("\n", text))
    return _ENTITY.sub(_character, text.replace(_LIKE_A_SEMICOLON, ";")) if "&" in text else text


def with_entities_whole(text: str) -> str:
    """Text that can be cut into cells at its semicolons, without cutting an `&amp;`."""

    def guarded(entity: re.Match[str]) -> str:
        is_known = _character(entity) != entity[0]
        return entity[0].replace(";", _LIKE_A_SEMICOLON) if is_known else entity[0]

    return _ENTITY.sub(guarded, text)


def _character(entity: re.Match[str]) -> str:
    name = entity[1]
    return unescape(f"&{name}") if name[0] == "#" else html5.get(name, f"&{name}")


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""  # on one line
    link: str = ""  # a hyperlink behind the text
    label: str = ""  # the linked words, where the text goes on after them
    items: tuple[str, ...] = ()  # the parts of a JSON list, or of a text with tabs in it
    reformatted: bool = False  # a spreadsheet stored what was typed as a date or a time
    broken: str = ""  # the text with its line breaks, if it has any
    across: int = 1  # the columns that it is merged over; the others among them are empty
    table: "Table | None" = field(default=None, compare=False)  # a list inside a record

    @property
    def prose(self) -> str:
        """The text in its lines, with one empty line between paragraphs."""
        return self.broken or self.text


EMPTY = Cell()


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: tuple[Cell, ...]
    skip: str = ""  # why this row is no game, where the file's format already tells
    name: str = ""  # what the summary calls a skipped row, whose cells may be missing or shifted
    hidden: bool = False
    spaced: tuple[int, ...] = ()  # in a CSV, the columns whose separator has a space after it
    kind: str = ""  # from a banner or a heading above it
    base: str = ""  # the game that it hangs below

    def __getitem__(self, column: int | None) -> Cell:
        return self.cells[column] if column is not None and column < len(self.cells) else EMPTY

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.texts.count("")


@dataclass(frozen=True, slots=True)
class Doubt:
    """Why prose may have been read wrongly."""

    number: int  # of the line
    reason: str
    hint: str  # how to write it so that there is none


@dataclass(frozen=True, slots=True)
class Table:
    """Columns count from 0."""

    rows: tuple[Row, ...]  # without the blank ones
    header: tuple[str, ...] | None = None  # None: it is among the rows, if there is one
    kind: str = ""  # the heading above it, if that may be its rows' kind
    bullets: bool = False  # its columns were made from prose, not typed
    name: str = ""  # of its sheet or list, for --sheet; the tables of one list share it
    headings: tuple[str, ...] = ()  # all that it stands under, the outermost first
    hidden: bool = False
    hidden_columns: frozenset[int] = frozenset()
    languages: Mapping[int, str] = field(default_factory=dict)  # of columns such as "title.de"
    key_columns: frozenset[int] = frozenset()  # what a record is filed under: a key, a file's name
    body_columns: frozenset[int] = frozenset()  # the text below a file's front matter
    is_object: bool = False  # made of an object, which may be no list at all
    separator: str = ""  # between the cells, where they were typed as text
    doubt: Doubt | None = None
    warnings: tuple[Problem, ...] = ()  # that matter only if this table is imported


@dataclass(frozen=True, slots=True)
class ListFile:
    file: str
    tables: tuple[Table, ...]
    unit: str = "row"  # what a row's number counts: row, line, entry or file
    title: str = ""
    sheets: tuple[str, ...] = ()  # the sheets or lists on offer
    sheet: str = ""  # those that were read, as --sheet names them
    encoding: str = ""  # of the text, unless that is Unicode: "Windows-1250"
    files: tuple[str, ...] = ()  # of a folder, one for each row
    warnings: tuple[Problem, ...] = ()

    def place(self, number: int) -> Place:
        if self.files:
            return Place(self.files[number - 1])
        return Place(self.file, None if self.unit == "entry" else number)


def text_cell(typed: str) -> Cell:
    return _shared_cell(typed) if len(typed) <= MAX_SHARED_LETTERS else _new_cell(typed)


def _new_cell(typed: str) -> Cell:
    if _PLAIN.fullmatch(typed):
        return Cell(typed)
    lines = without_html(typed).strip().splitlines()
    if not lines:
        return EMPTY
    if len(lines) == 1:
        parts = filter(None, map(tidy, lines[0].split("\t"))) if "\t" in lines[0] else ()
        return Cell(tidy(lines[0]), items=tuple(parts))
    broken = re.sub("\n{3,}", "\n\n", "\n".join(map(tidy, lines)).strip())
    return Cell(" ".join(broken.split()), broken=broken if "\n" in broken else "")


_shared_cell = lru_cache(maxsize=4096)(_new_cell)


def text_row(number: int, texts: Iterable[str], skip: str = "") -> Row:
    return Row(number, tuple(map(text_cell, texts)), skip)
