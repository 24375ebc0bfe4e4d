"""Text with one name a line, or with all its names in one line."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from gamereel.importing.cells import is_address
from gamereel.importing.formats import delimited
from gamereel.importing.formats.source import Source
from gamereel.importing.headers import find_header
from gamereel.importing.meanings import field_of, heads_people, is_kind
from gamereel.importing.table import (
    GROUP,
    MAX_GAMES,
    MAX_ROWS,
    ListFile,
    Row,
    Table,
    text_row,
    too_long,
    with_entities_whole,
)

LINK_LINE = "the link of the game above"
COMMAS_OF_PROSE = "，،"  # Chinese and Arabic
MAX_GROUPS = 200  # that are looked at for a kind without a colon
MIN_NAMES_IN_A_LINE = 3
MAX_DIFFERENT_LINES = 2 * MAX_GAMES + MAX_GROUPS  # a name and a link for each game

_BULLET = re.compile(r"^\s*+[•◦▪●]\s*")
_FILLED_LINE = re.compile(r"^[^\S\n]*+\S.*", re.MULTILINE)


def identify(source: Source) -> bool:
    return True


def extract(source: Source) -> ListFile:
    if separator := _rare_separator(source):
        return delimited.parted_by(separator, source)
    text, is_typed = source.text, source.form != "table"
    if next(islice(_FILLED_LINE.finditer(text), MAX_ROWS, None), None):
        raise too_long(source.file)
    if len(set(_FILLED_LINE.findall(text))) > MAX_DIFFERENT_LINES:
        raise too_long(source.file)
    if is_typed and "\n" not in text.strip():  # Chess, Go, Ludo
        names = re.split("[;,、，]", with_entities_whole(text), maxsplit=MAX_ROWS)
        if len(names) >= MIN_NAMES_IN_A_LINE:
            rows = (text_row(number, [name]) for number, name in enumerate(names, 1))
            table = Table(tuple(row for row in rows if row.filled))
            return ListFile(source.file, (table,), "entry")
    return ListFile(source.file, _names(text, is_typed), "line")


def _rare_separator(source: Source) -> str:
    """One in few lines parts cells below known headings, or in a CSV that has none."""
    unheaded = ""
    for separator in filter(source.top.__contains__, delimited.SEPARATORS + COMMAS_OF_PROSE):
        rows = delimited.sample(source.top, separator)
        header = find_header(rows)
        if header and len(header.labels) > 1:
            return separator
        is_promised = separator == "\t" or source.form == "table"
        has_cells = separator not in COMMAS_OF_PROSE and any(row.filled > 1 for row in rows)
        if is_promised and has_cells and not header:
            unheaded = unheaded or separator
    return unheaded


def _names(text: str, is_typed: bool) -> tuple[Table, ...]:
    """One name a line. In a text file, "Party:" heads the names below it, or just "Party"."""
    groups: list[tuple[str, list[Row]]] = [("", [])]
    after_gap = True
    blocks = (block.strip().partition("\n") for block in text.split("\n\n", MAX_GROUPS))
    kinds = {first.strip() for first, _, names in blocks if names and is_kind(first)}
    for number, line in enumerate(text.split("\n"), 1):
        if not line:
            after_gap = True
            continue
        row = text_row(number, [_BULLET.sub("", _unquoted(line, is_typed))])
        words, has_colon = row[0].text, row[0].text.endswith(":")
        is_heading = after_gap and (has_colon or (len(kinds) > 1 and words in kinds))
        is_label = has_colon and (heads_people(words) or field_of(words) == "name")
        if is_typed and (is_heading or is_label):
            groups.append((words.rstrip(": "), [replace(row, skip=GROUP)]))
        elif row.filled:
            groups[-1][1].append(row)
        after_gap = not row.filled
    groups = [(kind, _with_links_joined(rows)) for kind, rows in groups]
    if len(groups) == 1:
        return (Table(tuple(groups[0][1])),)
    return tuple(
        Table(tuple(rows), ("name",), kind * (field_of(kind) != "name"), True, headings=(kind,))
        for kind, rows in groups
    )


def _unquoted(line: str, is_typed: bool) -> str:
    if not is_typed and re.fullmatch(r'"(?:[^"]|"")*"', line.strip()):
        return line.strip()[1:-1].replace('""', '"')
    return line


def _with_links_joined(rows: Sequence[Row]) -> list[Row]:
    """Where links are few, or one follows no name, each is more likely a game of its own."""
    links = {at for at, row in enumerate(rows) if is_address(row[0].text)}
    names = {at for at, row in enumerate(rows) if not row.skip} - links
    if rows and field_of(rows[0][0].text):  # a header
        names.discard(0)
    joined = list(rows)
    if len(links) * 2 > len(names) and all(at - 1 in names for at in links):
        for at in links:
            named = replace(rows[at - 1][0], link=rows[at][0].text)
            joined[at - 1] = replace(rows[at - 1], cells=(named,))
            joined[at] = replace(rows[at], skip=LINK_LINE)
    return joined
