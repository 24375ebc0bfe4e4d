"""Problems that name their place and their fix."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Place:
    """A position in a file. Lines and columns count from 1."""

    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    place: Place
    message: str
    hint: str = ""
    code: str = ""  # its kind, by which the studio words it in its own languages


class InputError(Exception):
    """Bad input that leaves nothing more to read. The command reports it and exits with 2."""

    def __init__(self, place: Place, message: str, hint: str = "", code: str = "") -> None:
        super().__init__(message)
        self.problem = Problem("error", place, message, hint, code)


class BadValueError(ValueError):
    """A typed-in value that cannot be read. The caller knows its place."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


class Problems:
    """Collects problems, each once, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def add(self, problem: Problem) -> None:
        self._found[problem] = None

    def extend(self, problems: Iterable[Problem]) -> None:
        self._found |= dict.fromkeys(problems)

    def error(self, place: Place, message: str, hint: str = "", code: str = "") -> None:
        self.add(Problem("error", place, message, hint, code))

    def warn(self, place: Place, message: str, hint: str = "", code: str = "") -> None:
        self.add(Problem("warning", place, message, hint, code))

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self._found)

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)


def quoted(text: str, limit: int = 60) -> str:
    """A user's text as it appears in a message: on one line, in quotes, cut if long."""
    line = " ".join(text.split())
    return f'"{line if len(line) <= limit else line[: limit - 1] + "…"}"'


def near_match(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is probably a slip for."""
    from difflib import get_close_matches

    matches = get_close_matches(word.casefold()[:80], list(choices), n=1, cutoff=0.7)
    return matches[0] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint that names the near match, or else all choices."""
    known = list(choices)
    match = near_match(word, known)
    return f'Did you mean "{match}"?' if match else f"Use one of: {', '.join(known)}."
