"""Values as YAML that people can edit, and that every parser reads back as the same value."""

import json
import re
from collections.abc import Mapping

from gamereel.base.site import Range

INDENT = "  "
MAX_INLINE_LETTERS = 70  # of texts in several languages; longer ones get a line each
# Starting with a letter leaves out the signs that start something else, and all numbers, on which
# YAML 1.1 and 1.2 disagree.
_NOT_PLAIN = re.compile(r": | #|[: ]$")
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[,:?\[\]{}]")
_SIZE = re.compile(r"[0-9]+ KB")
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_UNSEEN = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_IN_BLOCK = re.compile(r"[\x00-\x09\x0b-\x1f]|\A\s|\s\Z| \n")


def scalar(text: str) -> str:
    """Text, in quotes unless every YAML parser reads it as this same text without."""
    starts_plain = text[:1].isalpha() or _SIZE.fullmatch(text)
    is_plain = starts_plain and text.isprintable() and text.lower() not in _RESERVED
    return text if is_plain and not _NOT_PLAIN.search(text) else _quoted(text)


def inline(value: object, in_brackets: bool = False) -> str:
    """Any value, on one line."""
    match value:
        case str():
            is_unsafe = in_brackets and _NOT_PLAIN_IN_BRACKETS.search(value)
            return _quoted(value) if is_unsafe else scalar(value)
        case None:
            return ""
        case bool():
            return str(value).lower()
        case Range():
            return str(value).replace("–", "-")
        case tuple() | list():
            return f"[{', '.join(inline(item, True) for item in value)}]"
        case Mapping():
            pairs = (f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
    return str(value)


def field_lines(key: str, value: object) -> list[str]:
    """`key: value`, not yet indented. A text of several lines stays readable as a block."""
    if isinstance(value, Mapping) and _needs_lines(value):
        inner = (line for pair in value.items() for line in field_lines(*pair))
        return [f"{scalar(key)}:", *(line and INDENT + line for line in inner)]
    is_lines = isinstance(value, str) and "\n" in value
    if not is_lines or _NOT_IN_BLOCK.search(str(value)) or _UNSEEN.search(str(value)):
        return [f"{scalar(key)}: {inline(value)}"]
    return [f"{scalar(key)}: |", *(line and INDENT + line for line in str(value).split("\n"))]


def _needs_lines(texts: Mapping[str, object]) -> bool:
    return len(inline(texts)) > MAX_INLINE_LETTERS or any(
        "\n" in str(one) for one in texts.values()
    )


def _quoted(text: str) -> str:
    """A JSON string is a YAML string too, and PyYAML's own would turn emoji into escapes."""
    return _UNSEEN.sub(lambda one: f"\\u{ord(one[0]):04x}", json.dumps(text, ensure_ascii=False))
