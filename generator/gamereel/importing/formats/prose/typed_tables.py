"""Tables typed with bars, in Markdown or Org.

The Markdown parser's own tables need a gap above and an exact rule, and drop surplus cells.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from gamereel.importing.table import Doubt

MAX_LINES_A_RULE = 1.5  # on average, in a table that has a rule below each row

_RULE = re.compile(r"(?=.*[|+])(?=.*-)[|:+= \t-]++")
_CELL_END = re.compile(r"(?<!\\)\|")
_QUOTE = re.compile(r"(?: {0,3}> ?)*+")
_OTHER_BLOCK = re.compile(r"\s*+(?:#{1,6} +[^\s|]|(?:[-*+]|[0-9]+[.)]) +[^\s|]|```|~~~|>)")
_COMMENT = re.compile(r"(?<!`)<!--.*?-->", re.DOTALL)
_GONE = "\0"  # stands where a comment was

Cells = tuple[int, list[str]]  # with their line's number


@dataclass(slots=True)
class TypedTable:
    indent: str
    quotes: int  # how deep it stands in quotations
    groups: list[list[Cells]] = field(default_factory=lambda: [[]])  # parted by rules
    widths: list[int] = field(default_factory=list)  # of the columns, where an Org rule gives them

    def add(self, number: int, line: str) -> None:
        if not _RULE.fullmatch(line):
            cells = [cell.strip().replace("\\|", "|") for cell in _CELL_END.split(line.strip())]
            self.groups[-1].append((number, cells[not cells[0] : len(cells) - (not cells[-1])]))
            return
        self.groups.append([])
        if "-+-" in line:
            self.widths = [len(dashes) - 2 for dashes in re.findall("-+", line)]

    def unwrapped(self) -> tuple[list[Cells], Doubt | None]:
        """In Org, a cell that is too long goes on in the line below."""
        groups = list(filter(None, self.groups))
        body = groups[1:]
        is_ruled = len(body) > 1 and sum(map(len, body)) <= MAX_LINES_A_RULE * len(body)
        rows, doubt = [], None
        for group in groups:
            rows.append((group[0][0], list(group[0][1])))
            for (_, above), (number, line) in pairwise(group):
                row = rows[-1][1]
                if not self._may_go_on(row, line) or not (is_ruled or self._is_full(above, line)):
                    rows.append((number, list(line)))
                    continue
                row[:] = map(_joined, row, line)
                if line[0] and not is_ruled:
                    reason = "This line was read as the rest of the row above."
                    doubt = doubt or Doubt(number, reason, "If it is a game, fill its other cells.")
        return rows, doubt

    def _may_go_on(self, row: Sequence[str], line: Sequence[str]) -> bool:
        """Whether a line has gaps where the row has cells, and no figures of its own."""
        if not len(self.widths) == len(row) == len(line):
            return False
        pairs = list(zip(row, line, strict=True))
        has_figures = any(upper[:1].isdigit() and lower[:1].isdigit() for upper, lower in pairs)
        return any(upper and not lower for upper, lower in pairs) and not has_figures

    def _is_full(self, above: Sequence[str], line: Sequence[str]) -> bool:
        """Whether each of a line's cells starts with a word that had no room above."""
        return all(
            " " in upper and len(upper + lower.split()[0]) >= width
            for upper, lower, width in zip(above, line, self.widths, strict=True)
            if lower
        )


def _joined(upper: str, lower: str) -> str:
    return f"{upper} {lower}".strip()


def parted(text: str) -> Iterator[tuple[int, str | TypedTable]]:
    """Each line outside a table, and each table at its first line, by their numbers."""
    table = None
    for (number, typed), (_, next_typed) in pairwise([*_uncommented(text), (0, "")]):
        quotes, line = _unquoted(typed)
        is_row = "|" in line or bool(table and table.widths and _RULE.fullmatch(line))
        if table and is_row and quotes == table.quotes and not _OTHER_BLOCK.match(line):
            table.add(number, line)
        elif "|" in line and _starts_table(line, _unquoted(next_typed)[1]):
            table = TypedTable("" if quotes else line[: len(line) - len(line.lstrip())], quotes)
            table.add(number, line)
            yield number, table
        else:
            table = None
            yield number, typed


def _uncommented(text: str) -> Iterator[tuple[int, str]]:
    """A line that is only a comment goes whole, so that it cuts no table and no list in two."""
    end = text.rfind("-->") + len("-->")  # one that is never closed is left to the parser
    head = _COMMENT.sub(lambda one: _GONE + f"\n{_GONE}" * one[0].count("\n"), text[:end])
    text = head + text[end:]
    for number, line in enumerate(text.split("\n"), 1):
        if _GONE not in line or line.replace(_GONE, "").strip("> \t"):
            yield number, line.replace(_GONE, "")


def _unquoted(line: str) -> tuple[int, str]:
    marks = _QUOTE.match(line)
    return (marks[0].count(">"), line[marks.end() :]) if marks else (0, line)


def _starts_table(line: str, below: str) -> bool:
    is_framed = line.lstrip().startswith("|") and below.lstrip().startswith("|")
    is_header = not _OTHER_BLOCK.match(line) and not _RULE.fullmatch(line)
    return is_header and (is_framed or bool(_RULE.fullmatch(below)))
