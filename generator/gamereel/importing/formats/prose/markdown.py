"""Markdown: games in tables, bullets, plain lines or headings, with the other headings as kinds."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from gamereel.importing.formats.prose import bullet_lists
from gamereel.importing.formats.prose.asides import is_aside, is_not_owned
from gamereel.importing.formats.prose.blocks import LISTS, Block, Document
from gamereel.importing.formats.prose.bullets import PROSE, bullet_row
from gamereel.importing.formats.prose.facts import BULLET_FIELDS, line_facts
from gamereel.importing.formats.prose.heading_games import game_row
from gamereel.importing.formats.prose.inline import Line
from gamereel.importing.formats.prose.roles import cast, is_name_line
from gamereel.importing.formats.prose.sections import Role, Section, outline
from gamereel.importing.formats.source import Source
from gamereel.importing.formats.web_page import html_tables
from gamereel.importing.meanings import field_of, is_private_section
from gamereel.importing.table import Cell, Doubt, ListFile, Row, Table, text_cell

_UNDERLINE = re.compile("-{3,}|={3,}")
_CELLS = re.compile(r"[\t;|]|,\S")
_MARKDOWN_LINE = re.compile(
    r"\s*+(?:[-*+] |[0-9]{1,3}[.)] |#{1,6} |(?:> ?)*+\|)|.*\]\(http|[^\t,;|]+[ (<]https?://"
)
_RULE_OR_BLOCK = re.compile(r"[|: ]*+-|[*+>#] ")
_ORG_HEADING = re.compile(r"^(\*++) |^#\+title: *", re.MULTILINE | re.IGNORECASE)
_ORG_SETTING = re.compile(r"^ *+(?:#(?:\+| |$)(?!title:)|:\w+:).*", re.MULTILINE | re.IGNORECASE)


def identify(source: Source) -> bool:
    lines = [line.strip() for line in source.top.split("\n") if line.strip()]
    if source.form not in ("", "markdown") or _is_table_without_rule(lines):
        return False
    is_underlined = any(map(_UNDERLINE.fullmatch, lines[1:])) and not any(map(_CELLS.search, lines))
    marked = sum(bool(_MARKDOWN_LINE.match(line)) for line in lines)
    headings = sum(line.startswith(("## ", "### ")) for line in lines)
    return bool(source.form) or is_underlined or marked * 2 > len(lines) or headings > 1


def _is_table_without_rule(lines: list[str]) -> bool:
    """Markdown would read each of its rows as one long name."""
    return len(lines) > 1 and all(
        "|" in line and "](" not in line and not _RULE_OR_BLOCK.match(line) for line in lines
    )


def extract(source: Source) -> ListFile:
    text = source.text
    if source.ending == "org":
        text = _ORG_HEADING.sub(
            lambda one: f"#{'#' * len(one[1] or '')} ", _ORG_SETTING.sub("", text)
        )
    document = Document(text, source.file)
    root, title = outline(document.blocks)
    cast(root)
    tables = _merged(_Reader(root, source.file).tables(root, "", ()))
    title = document.title if is_aside(title) else title or document.title
    return ListFile(source.file, tuple(tables), "line", title)


class _Reader:
    def __init__(self, root: Section, file: str) -> None:
        self._file = file
        sections = list(root.walk())
        kinds = [section for section in sections if section.role is Role.KIND]
        lists = [items for section in kinds for items in section.lists]
        blocks = [block for section in kinds for block in section.blocks]
        self._heads_games = any(section.role is Role.GAME for section in sections)
        is_tabled = any(block.type == "table" or "<table" in block.raw for block in blocks)
        self._has_others = (
            self._heads_games or is_tabled or not all(map(bullet_lists.is_prose_list, lists))
        )
        self._lines_are_games = not (self._heads_games or is_tabled or lists)

    def tables(self, section: Section, kind: str, path: tuple[str, ...]) -> Iterator[Table]:
        for table in self._own(section):
            headings, doubt = (*path, *table.headings), table.doubt or section.doubt
            yield replace(table, kind=kind, headings=headings, doubt=doubt)
        above, below = kind, path
        for child in section.children:
            if child.role is Role.GAME:
                bullets = (item for items in child.lists for item in items)
                notes = [item for item in bullets if not line_facts(item.line)]
                rows = [game_row(child), *bullet_lists.skipped_rows(notes, bullet_lists.NOTE)]
                own = (child.words,) if is_private_section(child.words) else ()
                yield _worded(rows, kind, (*below, *own), child.doubt)
            elif child.role is Role.ASIDE:
                yield from self._aside(child)
            else:
                # "A" is a place in the alphabet, and "Games" says nothing.
                is_kind = len(child.words) > 1 and field_of(child.words) != "name"
                is_kind |= not child.words.isascii() and len(child.words) == 1
                inner = (*path, child.words)
                yield from self.tables(child, child.words if is_kind else above, inner)
                # An empty heading stands above the games that follow it on its own level.
                is_bare = not child.blocks and not child.children
                kind, below = (child.words, inner) if is_kind and is_bare else (above, path)

    def _aside(self, section: Section) -> Iterator[Table]:
        is_wished = is_not_owned(section.words)
        reason = "not owned" if is_wished else f'under the heading "{section.words}"'
        for table in (table for part in section.walk() for table in self._own(part)):
            names = ((row.number, row.name or row[0].label or row[0].text) for row in table.rows)
            yield _worded(Row(number, (), reason, name) for number, name in names)

    def _own(self, section: Section) -> Iterator[Table]:
        has_table = any(block.type == "table" for block in section.blocks)
        for block in section.blocks:
            if block.type == "table":
                yield _table(block)
            elif block.type in LISTS:
                is_prose = self._has_others and bullet_lists.is_prose_list(block.children)
                if is_prose or (has_table and bullet_lists.is_advice(block)):
                    yield _worded(bullet_lists.skipped_rows(block.children, PROSE))
                else:
                    yield from _merged(bullet_lists.list_tables(block.children))
                nested = (one for item in block.children for one in item.children)
                yield from (_table(one) for one in nested if one.type == "table")
            elif block.type == "paragraph":
                lines = enumerate(block.lines, block.number)
                yield _worded(self._plain_row(at, one) for at, one in lines if one.text)
            elif block.type == "html_block" and "<table" in block.raw:
                yield from html_tables(block.raw, self._file, block.number)
            else:
                yield _worded([Row(block.number, (), PROSE)])

    def _plain_row(self, number: int, line: Line) -> Row:
        """Beside real lists, a line is a game only if it is written like one."""
        stands_alone = line.link and line.text == line.label and not self._heads_games
        if (self._lines_are_games or stands_alone) and is_name_line(line):
            return bullet_row(number, line)
        return Row(number, (), PROSE)


def _table(block: Block) -> Table:
    head, *body = block.children
    rows = []
    for typed in body:
        first = next((line for line in typed.lines if not line.text.isdecimal()), Line())
        skip = "struck out" if first.struck or any(one.struck for one in typed.lines[:1]) else ""
        rows.append(Row(typed.number, tuple(map(_cell, typed.lines)), skip))
    labels = tuple(line.whole for line in head.lines)
    return Table(tuple(row for row in rows if row.filled), labels, separator="|", doubt=block.doubt)


def _worded(
    rows: Iterable[Row], kind: str = "", headings: tuple[str, ...] = (), doubt: Doubt | None = None
) -> Table:
    return Table(tuple(rows), BULLET_FIELDS, kind, bullets=True, headings=headings, doubt=doubt)


def _merged(tables: Iterable[Table]) -> Iterator[Table]:
    """One table for each run of bullets or headings in one place: there may be thousands."""
    runs = groupby(tables, lambda table: (table.bullets, table.kind, table.headings))
    for (is_worded, kind, headings), grouped in runs:
        run = list(grouped)
        if is_worded:
            doubt = next((table.doubt for table in run if table.doubt), None)
            yield _worded((row for table in run for row in table.rows), kind, headings, doubt)
        else:
            yield from run


def _cell(line: Line) -> Cell:
    cell = text_cell(line.whole)
    # A link may be only a picture, such as a site's logo.
    link = line.link or next((address for _, address in line.links if not cell.text), "")
    if not link or link.startswith("#"):
        return cell
    return Cell(cell.text or link, link, text_cell(line.label).text if line.leads else "")
