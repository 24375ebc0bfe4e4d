"""The report for people: problems, and the table of sizes."""

import re
import sys
from collections.abc import Iterable, Mapping, Sequence

from gamereel.base.output import Bundle, PageSize
from gamereel.base.problems import Problem

MAX_SHOWN_CHARACTERS = 400
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")

Table = list[list[str]]


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda p: (p.place.file, p.place.line or 0, p.place.column or 0))


def describe(problem: Problem) -> str:
    label = "warning: " if problem.severity == "warning" else ""
    lines = [f"{problem.place}: {label}{problem.message}".replace("\n", "\ufffd")]
    for index, line in enumerate(problem.hint.splitlines()):
        lines.append(("  | " if index else "  hint: ") + line[:MAX_SHOWN_CHARACTERS])
    return printable("\n".join(lines))


def printable(text: str) -> str:
    """Without what would steer a terminal or a log. Line breaks stay."""
    return _UNPRINTABLE.sub("\ufffd", text)


def print_problems(problems: Iterable[Problem]) -> None:
    for problem in in_order(problems):
        print(inert(describe(problem)), file=sys.stderr)


def inert(text: str) -> str:
    """GitHub's runner obeys a line that starts with "::", and "##[" anywhere."""
    return re.sub(r"(?m)^\s*:(?=:)|##(?=\[)", "\\g<0> ", text)


def page_lines(bundle: Bundle, baseline: Mapping[str, int] | None = None) -> str:
    """A line for each page: its weight, beside its budget."""
    width = max(len(page.path) for page in bundle.pages)
    lines = []
    for page in bundle.pages:
        line = f"{page.path:<{width}}  {page.weight:>6,} of {page.budget:,} bytes"
        if baseline is not None:
            line += f"; brotli change: {_change(page, baseline)}"
        lines.append(line)
    return "\n".join(lines)


def _change(page: PageSize, baseline: Mapping[str, int]) -> str:
    before = baseline.get(page.path)
    return "new" if before is None else f"{page.brotli - before:+,}"


def size_table(bundle: Bundle, baseline: Mapping[str, int] | None = None) -> Table:
    """`baseline` holds each page's earlier brotli size."""
    table = [["page", "raw", "gzip", "brotli", "budget", "headroom"]]
    for page in bundle.pages:
        sizes = (page.raw, page.gzip, page.brotli, page.budget, page.headroom)
        table.append([page.path, *(f"{size:,}" for size in sizes)])
        if baseline is not None:
            table[-1].append(_change(page, baseline))
    if baseline is not None:
        table[0].append("brotli change")
    return table


def parts_table(bundle: Bundle) -> Table:
    from gamereel.check.budget import PARTS, breakdown

    table = [["brotli goes to", *PARTS]]
    for page in bundle.pages:
        parts = breakdown(page, bundle.files[page.path])
        table.append([page.path, *(f"{parts[part]:,}" for part in PARTS)])
    return table


def as_text(tables: Sequence[Table]) -> str:
    """The tables one below the other, with their columns lined up."""
    rows = [row for table in tables for row in table]
    columns = range(max(map(len, rows)))
    widths = [max(len(row[i]) for row in rows if i < len(row)) for i in columns]

    def line(row: list[str]) -> str:
        numbers = (cell.rjust(width) for cell, width in zip(row[1:], widths[1:], strict=False))
        return "  ".join([row[0].ljust(widths[0]), *numbers])

    return "\n\n".join("\n".join(map(line, table)) for table in tables)
