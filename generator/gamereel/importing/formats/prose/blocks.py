"""A Markdown document as a light tree of blocks, read as its writer meant it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import starmap
from textwrap import dedent
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from gamereel.importing import table
from gamereel.importing.formats.prose.inline import Line, joined, simple_line, token_lines
from gamereel.importing.formats.prose.typed_tables import TypedTable, parted

LISTS = ("bullet_list", "ordered_list")
MAX_LINES = 2 * table.MAX_ROWS
BULLETS_A_LINE = 50  # that are no games, for each heading or other line that could make them so
MAX_PARSED_LETTERS = 10_000  # of one paragraph or cell; the rest is taken as it is

_FRONT_MATTER = re.compile(r"\s*+(---|\+\+\+)\n\s*+[\w-]++ *[:=].*\n(?:.*\n){0,200}?\1 *(?:\n|\Z)")
_TITLE = re.compile(r"""^title *[:=] *+["']?(.*?)["']?$""", re.MULTILINE)
_BULLET = re.compile(r"[-*+] |[0-9]+[.)] ")
# What is not shown, or what sites add: attributes, footnotes, emoji by name, reading aids.
_EXTRAS = re.compile(
    r"\{[:#][^{}\n]{1,200}\}|^\[\^[^\s\[\]]{1,80}\]:.*(?:\n+ {4}.*)*+|\[\^[^\s\[\]]{1,80}\]"
    r"|(?<![\w:]):[a-z][\w+-]{1,40}:(?![\w:])|<r[pt]>[^<\n]*+(?:</r[pt]>)?|</?ruby>",
    re.MULTILINE,
)
_ONE_TILDE = re.compile(r"(?<![\w~\\/])~([^\s~|](?:[^~|\n]{0,200}[^\s~|])?)~(?![\w~])")
_ORG_LINK = re.compile(r"\[\[(https?://[^\s\[\]]++)\]\[([^\[\]\n]++)\]\]")
_WIKI_LINK = re.compile(r"(?<!!)\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]|\n]{1,200})\]\]")
_GLUED_HEADING = re.compile(r"^(#{2,6})(?=[^\s#])")
_GLUED_BULLET = re.compile(r"^( *+)(?:[•◦▪●–]\s*+|-(?=[^\W\d]|\[))")


@dataclass(slots=True)
class Block:
    type: str
    number: int  # of its first line
    lines: list[Line] = field(default_factory=list)  # of a paragraph; of a table's row, its cells
    children: list["Block"] = field(default_factory=list)
    level: int = 0  # of a heading
    raw: str = ""  # of HTML
    doubt: table.Doubt | None = None  # of a table

    @property
    def line(self) -> Line:
        """The words of a heading, a paragraph or a bullet, without the lists nested in it."""
        if self.lines:
            return joined(self.lines)
        return joined(
            [line for child in self.children if child.type != "table" for line in child.lines]
        )

    @property
    def items(self) -> list["Block"]:
        """The bullets nested in a bullet."""
        return [item for child in self.children if child.type in LISTS for item in child.children]


class Document:
    def __init__(self, text: str, file: str) -> None:
        # A no-break space after a dash, as copied from a web page, would hide the bullet.
        text = table.without_terminal_codes(text).replace("\xa0", " ").replace("\0", " ")
        _refuse_too_long(text, file)
        self.title = ""
        if front_matter := _FRONT_MATTER.match(text):
            self.title = table.tidy(title[1]) if (title := _TITLE.search(front_matter[0])) else ""
            text = "\n" * front_matter[0].count("\n") + text[front_matter.end() :]
        text = _EXTRAS.sub(lambda extra: "\n" * extra[0].count("\n"), dedent(text))
        text = _WIKI_LINK.sub(r"\1", _ORG_LINK.sub(r"[\2](\1)", _ONE_TILDE.sub(r"~~\1~~", text)))
        self._numbers: list[int] = []  # of each line that the parser gets
        self._tables: dict[int, TypedTable] = {}  # by such a line's index
        self._parser = MarkdownIt("commonmark", {"maxNesting": 60})
        self._parser.enable("strikethrough").disable(["inline", "text_join"])
        self._references: dict[str, Any] = {}
        self._read: dict[str, list[Line]] = {}
        self.blocks = self._blocks("\n".join(self._mended(text)))

    def _mended(self, text: str) -> Iterator[str]:
        """The lines with the spaces that a strict parser needs, and a stand-in for each table."""
        for number, part in parted(text):
            if isinstance(part, TypedTable):
                self._tables[len(self._numbers) + 1] = part
                self._numbers += (number, number)
                yield f"\n{part.indent}___"
            else:
                self._numbers.append(number)
                yield _GLUED_BULLET.sub(r"\1- ", _GLUED_HEADING.sub(r"\1 ", part)) if part else ""

    def _blocks(self, source: str) -> list[Block]:
        opened = [Block("", 0)]
        for token in self._parser.parse(source, self._references):
            if token.type == "inline":
                opened[-1].lines = self._lines(token.content)
            elif token.nesting < 0:
                opened.pop()
            else:
                opened[-1].children.append(block := self._block(token))
                if token.nesting > 0:
                    opened.append(block)
        return opened[0].children

    def _block(self, token: Token) -> Block:
        at = token.map[0] if token.map else 0
        if token.type == "hr" and at in self._tables:
            rows, doubt = self._tables[at].unwrapped()
            return Block("table", self._numbers[at], [], [*starmap(self._row, rows)], doubt=doubt)
        block = Block(token.type.removesuffix("_open"), self._numbers[at], raw=token.content)
        if block.type == "heading":
            block.level = int(token.tag[1])
        return block

    def _row(self, number: int, cells: list[str]) -> Block:
        return Block("tr", number, [joined(self._lines(cell)) for cell in cells])

    def _lines(self, source: str) -> list[Line]:
        if source not in self._read:
            if simple := simple_line(source):
                self._read[source] = [simple]
            else:
                tokens = self._parser.inline.parse(
                    source[:MAX_PARSED_LETTERS], self._parser, self._references, []
                )
                rest = Token("text", "", 0, content=source[MAX_PARSED_LETTERS:])
                self._read[source] = token_lines([*tokens, rest])
        return self._read[source]


def _refuse_too_long(text: str, file: str) -> None:
    """Before the parser runs, which needs kilobytes for each line."""
    if text.count("\n") > 2 * MAX_LINES:
        raise table.too_long(file)
    lines = list(filter(str.strip, text.split("\n")))
    bullets = [line for line in lines if _BULLET.match(line.lstrip())]
    on_top = {line for line in bullets if _BULLET.match(line) and "~" not in line}
    most_on_top = min(
        2 * table.MAX_GAMES, table.MAX_GAMES + BULLETS_A_LINE * (len(lines) - len(bullets))
    )
    if len(lines) > MAX_LINES or len(bullets) > table.MAX_ROWS or len(on_top) > most_on_top:
        raise table.too_long(file)
