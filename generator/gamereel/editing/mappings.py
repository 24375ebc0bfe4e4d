"""Sets or removes one key of a YAML mapping, in the style that the mapping is written in."""

import re
from collections.abc import Callable, Iterator

from gamereel.base.problems import BadValueError
from gamereel.editing.spans import Span
from gamereel.editing.yaml_text import field_lines, inline

_REST_OF_LINE = re.compile(r"[^\r\n]*")
_BLANK_UP_TO_TEXT = re.compile(r"[ \t]*[\r\n]\s*")
_TO_NEXT_LINE = re.compile(r"[^\r\n]*\r?\n?")
_COMMENT = re.compile(r"#[^\r\n]*")


def line_start(text: str, at: int) -> int:
    start = text.rfind("\n", 0, at) + 1
    return text.rfind("\r", start, at) + 1 or start


def line_end(text: str, at: int) -> int:
    return _matched(_REST_OF_LINE, text, at)


def next_line(text: str, at: int) -> int:
    return _matched(_TO_NEXT_LINE, text, at)


def column(text: str, at: int) -> int:
    return at - line_start(text, at)


def indented(lines: list[str], width: int, newline: str) -> str:
    """The lines joined, all but the first with `width` spaces before them."""
    return newline.join([lines[0], *(line and " " * width + line for line in lines[1:])])


def require_unshared(span: Span) -> None:
    if span.has_anchor:
        message = "Other parts of the catalogue may repeat this one, through its &anchor."
        raise BadValueError(message, "Change it in the catalogue's text.")


class MappingText:
    """Each method gives the whole text with one change. None of them loses a comment."""

    def __init__(self, text: str, mapping: Span, newline: str) -> None:
        self._text = text
        self._mapping = mapping
        self._newline = newline

    def find(self, is_key: Callable[[str], bool]) -> tuple[Span, Span] | None:
        return next((pair for pair in self._mapping.pairs if is_key(str(pair[0].value))), None)

    def replace(self, key: Span, old: Span, value: object) -> str:
        require_unshared(old)
        end = max(key.end, old.end)
        return self._cut(key.start, end, self._entry(key.value, value, end))

    def append(self, key: str, value: object) -> str:
        mapping = self._mapping
        if mapping.is_flow:
            at = mapping.parts[-1].end if mapping.parts else mapping.end - 1
            return self._splice(at, at, ", " * bool(mapping.parts) + self._entry(key, value, at))
        at = line_end(self._text, mapping.end)
        return self._splice(at, at, self._break + self._entry(key, value, at))

    def insert(self, before: Span, key: str, value: object) -> str:
        entry = self._entry(key, value, before.start)
        return self._splice(
            before.start, before.start, entry + (", " if self._mapping.is_flow else self._break)
        )

    def remove(self, key: Span, old: Span) -> str:
        require_unshared(old)
        text, parts, end = self._text, self._mapping.parts, max(key.end, old.end)
        index = next(at for at, part in enumerate(parts) if part is key)
        start = line_start(text, key.start)
        if not self._mapping.is_flow and not text[start : key.start].strip():
            comments = self._comments(key.start, line_end(text, end))
            lines = (text[start : key.start] + one + self._newline for one in comments)
            return self._splice(start, next_line(text, end), "".join(lines))
        if following := parts[index + 2 :]:  # it takes this one's place, after a "- " or a comma
            return self._cut(key.start, following[0].start, "")
        return self._cut(parts[index - 1].end if index else key.start, end, "")

    @property
    def _indent(self) -> int:
        return column(self._text, self._mapping.parts[0].start)

    @property
    def _break(self) -> str:
        return self._newline + " " * self._indent

    def _entry(self, key: str, value: object, end: int) -> str:
        """`key: value`, to stand before `end`. A block of lines would swallow a comment there."""
        is_flow = self._mapping.is_flow
        below = _matched(_BLANK_UP_TO_TEXT, self._text, end)
        if is_flow or below == end or column(self._text, below) > self._indent:
            return f"{inline(key, is_flow)}: {inline(value, is_flow)}"
        return indented(field_lines(key, value), self._indent, self._newline)

    def _comments(self, start: int, end: int) -> list[str]:
        """Those between two places. A "#" anywhere but in a value starts one."""
        found = []
        for first, last in _values(self._text, self._mapping):
            if start <= first < end:
                found += _COMMENT.findall(self._text, start, first)
                start = last
        return found + _COMMENT.findall(self._text, start, end)

    def _cut(self, start: int, end: int, new: str) -> str:
        """Like `_splice`, but the comments that stood there go above `new`."""
        above = "".join(one + self._break for one in self._comments(start, end))
        gap = " " if above and self._text[start - 1 : start].strip() else ""
        return self._splice(start, end, gap + above + new)

    def _splice(self, start: int, end: int, new: str) -> str:
        return self._text[:start] + new + self._text[end:]


def _values(text: str, span: Span) -> Iterator[tuple[int, int]]:
    """Where each key and each single value starts and ends."""
    if span.parts:
        for part in span.parts:
            yield from _values(text, part)
    elif text.startswith(("|", ">"), span.start):  # a comment may follow that sign
        yield line_end(text, span.start), span.end
    else:
        yield span.start, span.end


def _matched(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at
