"""YAML lists from other sites, such as a Jekyll site's data. A catalogue is told apart."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from gamereel.base.problems import InputError, Place, Problems
from gamereel.importing.formats.nested.lists import lists_in
from gamereel.importing.formats.source import Source
from gamereel.importing.table import MAX_ROWS, AlreadyCatalogueError, ListFile
from gamereel.read.catalogue.reader import read_catalogue
from gamereel.read.yaml import document
from gamereel.read.yaml.compose import MAX_DEPTH, events
from gamereel.read.yaml.nodes import Items, Node, Scalar

SAMPLE_LETTERS = 2_000

_EXAMPLE = 'Start each game on a line of its own, like "- name: Chess".'
_START = re.compile(
    r"(?:[ \t]*+(?:#.*+|---)?\n)*+"
    r"(?:(?:site|games):(?: *+[\[{]|\s*?\n +[\w-]+:|\s*?\n *+- \w+:)|- (?:name|title|id): )"
)
_ALONE = Path(os.devnull, "games.yaml")  # no marks or locales can lie beside it
_OWN_KEYS = re.compile(
    r"^site: *+(?:[{#].*)?$|^x-import:|^[ #-]++builtin: |^ ++(?:tile: *+\{ *+)?mark: ", re.MULTILINE
)
_GAMES = re.compile(r"^games:", re.MULTILINE)
_QUOTES = ("'", '"')
_NULL = ("~", "null", "Null", "NULL")


class _NotPlainError(Exception):
    """YAML with aliases, tags, a repeated key or a quote over several lines, or too big."""


def is_catalogue(text: str) -> bool:
    """Whether YAML has settings or tiles, or else `games:` that build as they are."""
    if _OWN_KEYS.search(text):
        return True
    if not _GAMES.search(text):
        return False
    # Most lists from elsewhere show it in their first games, which saves reading them twice.
    cut = re.compile(r"\n *- \w+:").search(text, SAMPLE_LETTERS)
    return (not cut or _builds(text[: cut.start()])) and _builds(text)


def _builds(text: str) -> bool:
    try:
        return read_catalogue(_ALONE, Problems(), text) is not None
    except InputError:
        return False


def identify(source: Source) -> bool:
    return source.is_like("yaml", _START)


def extract(source: Source) -> ListFile:
    file, problems = source.file, Problems()
    if is_catalogue(source.text):
        message = "This is a gamereel catalogue, which needs no import."
        hint = f'Use it as it is: gamereel serve "{file}"'
        raise AlreadyCatalogueError(Place(file), message, hint)
    found = lists_in(parse(source.text, file, problems), file, _EXAMPLE)
    return replace(found, warnings=tuple(problems))


def parse(text: str, file: str, problems: Problems) -> Any:
    try:
        return _plain_value(text)
    except (_NotPlainError, yaml.YAMLError):
        return _checked_value(text, file, problems)


def _plain_value(text: str) -> Any:
    """Most lists have only keys, items and texts, which are much quicker read without places."""
    opened: list[list[Any]] = [[]]
    for event in events(text):
        sort = type(event)
        if sort is yaml.ScalarEvent and not event.tag and not event.anchor:
            if event.style in _QUOTES and event.start_mark.line != event.end_mark.line:
                raise _NotPlainError  # one that was left open swallows the games below it
            opened[-1].append("" if event.value in _NULL else event.value)
        elif sort in (yaml.MappingStartEvent, yaml.SequenceStartEvent) and len(opened) < MAX_DEPTH:
            opened.append([])
        elif sort is yaml.SequenceEndEvent:
            items = opened.pop()
            opened[-1].append(_with_whole_names(items))
        elif sort is yaml.MappingEndEvent:
            parts = opened.pop()
            fields = dict(zip(map(str, parts[::2]), parts[1::2], strict=True))
            if len(fields) * 2 < len(parts) or "<<" in fields:
                raise _NotPlainError
            opened[-1].append(fields)
        elif isinstance(event, yaml.NodeEvent):
            raise _NotPlainError
        if len(opened[-1]) > MAX_ROWS:
            raise _NotPlainError
    documents = [one for one in opened[0] if one]
    if len(documents) < 2:
        return next(iter(documents), None)
    return [item for one in documents for item in (one if isinstance(one, list) else [one])]


def _checked_value(text: str, file: str, problems: Problems) -> Any:
    """Through the catalogue's own reader, which limits aliases and says how to mend a line."""
    found = Problems()
    root = document.parse(text, file, found)
    problems.extend(found)
    if error := next((problem for problem in found if problem.severity == "error"), None):
        raise InputError(error.place, error.message, error.hint, error.code or "syntax")
    return root and _value(root)


def _value(node: Node) -> Any:
    if isinstance(node, Scalar):
        return "" if node.text in _NULL else node.text
    if isinstance(node, Items):
        return _with_whole_names([_value(item) for item in node.items])
    value = {key.text: _value(item) for key, item in node.own}
    for key, item in node.merged:
        if key.text not in value:
            value[key.text] = _value(item)
    return value


def _with_whole_names(items: list[Any]) -> list[Any]:
    """Among names, `- Harbour: Ships` is one too, though YAML reads it as a key and a value."""
    if not any(isinstance(item, str) for item in items):
        return items
    return [_whole_name(item) or item for item in items]


def _whole_name(item: Any) -> str:
    if not isinstance(item, dict) or len(item) != 1:
        return ""
    [(key, value)] = item.items()
    is_key = re.fullmatch("[a-z_]+", key)
    return f"{key}: {value}".rstrip(": ") if isinstance(value, str) and not is_key else ""
