"""JSON: one value, or one on each line."""

import json
import re
from dataclasses import replace
from typing import Any

from gamereel.base.problems import InputError, Place, Problems, quoted
from gamereel.importing.formats.nested.lists import lists_in
from gamereel.importing.formats.source import Source
from gamereel.importing.table import MAX_ROWS, ListFile, tidy, too_long

MAX_VALUES = 1_500_000

_EXAMPLE = 'Write it like [{"name": "Chess", "players": 2}].'
_START = re.compile(r'\s*+(?:\[\s*+[\[{"\]]|\{\s*+["}])')
_VALUE_START = re.compile(r"\S")
# By what stands where the parser stopped: the cause, and its fix.
_CAUSES = (
    (r",\s*+[\]}]", "a comma stands after the last item", "Remove that comma."),
    (r",?\s*+(?:/[/*]|#)", "it has a comment", "Remove the comment: JSON allows none."),
    (r",?\s*+['‘’“”„]", "a text is in the wrong quotation marks", 'Use straight double ones: ".'),
    (r",?\s*+\Z", "it ends too early", "Close each [ and {, or save the whole file again."),
    (r",?[ \t\n]*+[^\S \t\n]", "it has a special space", "Type a plain one in its place."),
    (r",\s*+,", "two commas follow each other", "Remove one."),
    (r",?\s*+[^\W\d]", "a word has no quotation marks", 'Put it in double ones, like "name".'),
)


def identify(source: Source) -> bool:
    return source.is_like("json", _START)


def extract(source: Source) -> ListFile:
    text, problems = source.text, Problems()
    if text.count(",") + 2 * (text.count("{") + text.count("[")) > MAX_VALUES:
        raise source.too_large(f"{MAX_VALUES:,} values")
    found = lists_in(parse(text, source.file, problems), source.file, _EXAMPLE)
    return replace(found, warnings=tuple(problems))


def parse(text: str, file: str, problems: Problems) -> Any:
    def to_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) == len(pairs):
            return found
        found = {}
        for key, value in pairs:
            if found.setdefault(key, value) != value:
                message = f"The key {quoted(tidy(key))} is in one object twice; the first was used."
                hint = "Remove the wrong one, then import again."
                problems.warn(Place(file), message, hint, "twice")
        return found

    # Numbers stay as typed: the game 1830 is a name, and 1.50 is not 1.5.
    decoder = json.JSONDecoder(
        object_pairs_hook=to_object,
        parse_int=str,
        parse_float=str,
        parse_constant=str,
        strict=False,
    )
    values: list[Any] = []
    position = 0
    try:
        while start := _VALUE_START.search(text, position):
            value, position = decoder.raw_decode(text, start.start())
            values.append(value)
            if len(values) > MAX_ROWS:
                raise too_long(file)
    except json.JSONDecodeError as error:
        raise _not_valid(error, file) from None
    except RecursionError:
        message = "The JSON is nested too deeply."
        raise InputError(Place(file), message, _EXAMPLE, "too-large") from None
    if len(values) == 1:
        return values[0]
    return [item for value in values for item in (value if isinstance(value, list) else [value])]


def _not_valid(error: json.JSONDecodeError, file: str) -> InputError:
    """Some versions of Python stop at a comma too many, and some after it."""
    before = error.doc[: error.pos].rstrip()
    rest = error.doc[len(before) - 1 if before.endswith(",") else error.pos :]
    unknown = (error.msg.removesuffix(" at").lower(), 'Look here for a missing comma, : or ".')
    cause, hint = next((said for sign, *said in _CAUSES if re.match(sign, rest)), unknown)
    is_comma = re.match(_CAUSES[0][0], rest) and before.endswith(",")
    stop = json.JSONDecodeError("", error.doc, len(before) - 1) if is_comma else error
    place = Place(file, stop.lineno, stop.colno)
    return InputError(place, f"This is not valid JSON: {cause}.", hint, "syntax")
