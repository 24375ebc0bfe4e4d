"""The report for GitHub Actions: annotations, and the step's summary."""

import contextlib
import os
import sys
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

from gamereel.base.problems import Problem
from gamereel.report.terminal import Table, in_order, printable

SUMMARY_WIDTH = 100

_IN_MESSAGE = {ord(character): f"%{ord(character):02X}" for character in "%\n"}
_IN_PROPERTY = _IN_MESSAGE | {ord(":"): "%3A", ord(","): "%2C"}


def annotate(problems: Iterable[Problem]) -> None:
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    for problem in in_order(problems):
        place = problem.place
        properties = {"file": _in_repository(place.file), "line": place.line, "col": place.column}
        where = ",".join(
            f"{name}={printable(str(value)).translate(_IN_PROPERTY)}"
            for name, value in properties.items()
            if value
        )
        message = printable(f"{problem.message}\n{problem.hint}").strip().translate(_IN_MESSAGE)
        # The runner reads both streams, and stdout may be promised to the JSON report.
        print(f"::{problem.severity} {where}::{message}", file=sys.stderr)


def summarise(tables: Sequence[Table]) -> None:
    lines = ["### Page sizes in bytes"]
    for head, *rows in tables:
        rule = [":--", *["--:"] * (len(head) - 1)]
        lines += ["", *(f"| {' | '.join(row)} |" for row in (head, rule, *rows))]
    _add_to_summary(lines)


def tell(heading: str, text: Iterable[str]) -> None:
    """Indented, so that no game's name in it is read as Markdown."""
    lines = (line for one in text for line in textwrap.wrap(printable(one), SUMMARY_WIDTH) or [""])
    _add_to_summary([f"### {heading}", "", *(f"    {line}" for line in lines), ""])


def _add_to_summary(lines: Sequence[str]) -> None:
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    if os.environ.get("GITHUB_ACTIONS") != "true" or not summary:
        return
    # A summary that cannot be written is no reason to fail a good build.
    with contextlib.suppress(OSError), Path(summary).open("a", encoding="utf-8") as file:
        file.write("\n".join(lines) + "\n")


def _in_repository(file: str) -> str:
    workspace = os.environ.get("GITHUB_WORKSPACE", ".")
    try:
        return Path(os.path.realpath(file)).relative_to(os.path.realpath(workspace)).as_posix()
    except (OSError, ValueError):
        return file
