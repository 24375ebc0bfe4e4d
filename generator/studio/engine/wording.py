"""gamereel's problems for people without a terminal, each with the field that causes it."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from gamereel.base.command import CATALOGUE
from gamereel.base.problems import Problem
from gamereel.editing.catalogue import CatalogueText
from gamereel.report.terminal import in_order
from studio.engine.forms import Plain, opened

MOST_PROBLEMS = 200
_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?=[A-Z])")
_COMMAND_LINE = re.compile(r"(?<![\w-])--[a-z]|\bgamereel [a-z]|\bthe command\b|\bgo in [./]")
_QUOTED = re.compile(r'"(?!gamereel |--)[^"]*"')  # a user's own words may look like a flag


def without_commands(text: str) -> str:
    sentences = _SENTENCE_END.split(text)
    return " ".join(one for one in sentences if not _COMMAND_LINE.search(_QUOTED.sub("", one)))


def plain(problem: Problem) -> Plain:
    return {
        "severity": problem.severity,
        "message": without_commands(problem.message) or problem.message,
        "hint": without_commands(problem.hint),
        "code": problem.code,
        "line": problem.place.line,
        "path": [],
    }


def located(problems: Iterable[Problem], text: str) -> list[Plain]:
    """Errors first. Each has its path in the catalogue, like ["games", 3, "players"]."""
    catalogue, found = opened(text), []
    ordered = sorted(in_order(problems), key=lambda problem: problem.severity != "error")
    for problem in ordered[:MOST_PROBLEMS]:
        shown, file = plain(problem), PurePath(problem.place.file).name
        if file != CATALOGUE.name:
            shown |= {"line": None, "message": f"{file}: {shown['message']}"}
        found.append(shown | {"path": path_of(problem, catalogue) if catalogue else []})
    return found


def path_of(problem: Problem, catalogue: CatalogueText) -> list[str | int]:
    place = problem.place
    if PurePath(place.file).name != CATALOGUE.name:
        return ["site", "logo"]  # a draft has no other file
    return catalogue.locate(place.line, place.column) if place.line else []
