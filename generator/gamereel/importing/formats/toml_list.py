"""TOML, as in a Hugo site's data."""

import re
import tomllib
from collections import Counter
from typing import Any

from gamereel.base.problems import InputError, Place
from gamereel.importing.formats.nested.lists import lists_in
from gamereel.importing.formats.source import Source
from gamereel.importing.table import MAX_GAMES, ListFile, too_long

MAX_VALUES = 250_000
MAX_TABLES = 3 * MAX_GAMES

_EXAMPLE = 'Start each game with the line [[games]], and give it a line such as name = "Chess".'
_START = re.compile(
    r"""(?:[ \t]*+(?:#.*+)?\n)*+(?:\[\[?[\w.-]++\]\]?\s++\w++ *=|\w++ *= *["'\[])"""
)
_TEXT = re.compile(r'"[^"\n]*+"')
_TABLE = re.compile(r"^[ \t]*+\[[^\]\n]++|\{[ \t]*+\w*+", re.MULTILINE)
# The parser's time and memory grow with the square of a key's parts.
_ENDLESS_KEY = re.compile(
    r"""(?:^|[{,])[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){50}""",
    re.MULTILINE,
)
_WHERE = re.compile(r"(.*) \(at line (\d+), column (\d+)\)")


def identify(source: Source) -> bool:
    return source.is_like("toml", _START)


def extract(source: Source) -> ListFile:
    """The parser is slow, so what is too long is told before it runs."""
    bare = _TEXT.sub("", source.text)
    if bare.count("=") + bare.count(",") > MAX_VALUES:
        raise source.too_large(f"{MAX_VALUES:,} values")
    tables = Counter(_TABLE.findall(bare))
    if tables.total() > MAX_TABLES or max(tables.values(), default=0) > MAX_GAMES:
        raise too_long(source.file)
    return lists_in(parse(source.text, source.file), source.file, _EXAMPLE, MAX_GAMES)


def parse(text: str, file: str) -> dict[str, Any]:
    try:
        if _ENDLESS_KEY.search(text):
            raise RecursionError
        return tomllib.loads(text, parse_float=str)
    except RecursionError:
        message = "The TOML is nested too deeply."
        raise InputError(Place(file), message, _EXAMPLE, "too-large") from None
    except ValueError as error:
        said = _WHERE.fullmatch(str(error))
        place = Place(file, int(said[2]), int(said[3])) if said else Place(file)
        message = f"This is not valid TOML: {said[1] if said else error}."
        hint = 'Write each line like name = "Chess", with its text in quotation marks.'
        if said and "\xa0" in text.split("\n")[int(said[2]) - 1]:
            hint = "This line has a special space, as copied from a page. Type a plain one."
        raise InputError(place, message, hint, "syntax") from None
