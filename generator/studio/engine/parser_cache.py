"""PyYAML's own parser, asked about each game only once.

Without its native half, it takes seconds for a long list, and an edit changes one game.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any

import yaml

_FIRST_GAME = re.compile(r"^games: *\r?\n(?: *(?:#.*|\r)?\n)*( *)- ", re.MULTILINE)
_ONE_GAME = re.compile(r"\n *- ")  # as the editor hands it over
_DIRECTIVE = re.compile(r"^\ufeff?%", re.MULTILINE)  # it holds for all pieces
_OPENING, _OPENING_EVENTS = "games:\n", 5  # up to the start of the list
_NEXT_GAME, _CLOSING_EVENTS = "- next", 5  # from that game to the end of the stream
_MOST_EVENTS = 2_000  # of one piece; more are left to the reader, which has limits


class _CannotCutError(Exception):
    """A line that looks like the start of a game is none, or the text has a mistake."""


class CachingLoader:
    """As much of a loader as `yaml.parse` uses."""

    def __init__(self, text: str) -> None:
        self._events = cached_events(text)
        self._next: Any = None

    def check_event(self) -> bool:
        self._next = next(self._events, None)
        return self._next is not None

    def get_event(self) -> Any:
        return self._next

    def dispose(self) -> None:
        pass


def cached_events(text: str) -> Iterator[Any]:
    """The same events, marks and errors as the parser gives for the whole text."""
    given = 0
    try:
        for event in _of_one_game(text) if _ONE_GAME.match(text) else _by_pieces(text):
            given += 1
            yield event
    except _CannotCutError:
        yield from islice(yaml.parse(text, Loader=yaml.BaseLoader), given, None)


def _by_pieces(text: str) -> Iterator[Any]:
    first = _FIRST_GAME.search(text)
    if first is None or _DIRECTIVE.search(text):
        raise _CannotCutError
    indent = first[1]
    cuts = [game.start() for game in re.compile(rf"(?m)^{indent}- ").finditer(text, first.end())]
    lines = 0
    for start, end in pairwise([0, *cuts, len(text)]):
        opening = _OPENING if start else ""
        # A game ends where the next one starts, so a piece is parsed with a game after it.
        closing = indent + _NEXT_GAME if end < len(text) else ""
        piece = opening + text[start:end] + closing
        events = _parsed(piece)
        by_line, by_index = lines - bool(opening), start - len(opening)
        if closing:
            following = events[-_CLOSING_EVENTS]
            if following.start_mark.index != len(piece) - len("next"):
                raise _CannotCutError
            events, lines = events[:-_CLOSING_EVENTS], by_line + following.start_mark.line
        for event in events[_OPENING_EVENTS if opening else 0 :]:
            yield _shifted(event, by_line, by_index)


def _events(piece: str) -> list[Any]:
    try:
        events = list(islice(yaml.parse(piece, Loader=yaml.BaseLoader), _MOST_EVENTS))
    except yaml.YAMLError:
        raise _CannotCutError from None
    if len(events) == _MOST_EVENTS:
        raise _CannotCutError
    return events


_parsed = lru_cache(maxsize=5_000)(_events)
_of_one_game = lru_cache(maxsize=4)(_events)  # an edit reads it twice before, and twice after


def _shifted(event: Any, lines: int, index: int) -> Any:
    start, end = event.start_mark, event.end_mark
    copy = object.__new__(type(event))
    vars(copy).update(
        vars(event),
        start_mark=yaml.Mark("", start.index + index, start.line + lines, start.column, None, 0),
        end_mark=yaml.Mark("", end.index + index, end.line + lines, end.column, None, 0),
    )
    return copy
