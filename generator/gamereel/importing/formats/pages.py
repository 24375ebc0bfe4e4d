"""One file of a folder as a record: its front matter, its first heading and its body."""

import re
from typing import Any

from gamereel.base.problems import InputError, Place, Problems
from gamereel.importing.formats import json_list, toml_list, yaml_list
from gamereel.importing.formats.nested.records import KEY, Record

MARKDOWN = (".md", ".markdown", ".mdx", ".mdoc")
DATA = (".yaml", ".yml", ".json", ".toml")
BODY = "body"

_OWN_KEYS_UNDER = ("params", "extra", "taxonomies")  # in Hugo and Zola
_OPENING = re.compile(r"\s*+(---|\+\+\+)[ \t]*+\n")
_HEADING = re.compile(r"^(#{1,6}) ++(.+)|^(\S.*+)\n={3,} *$", re.MULTILINE)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]|\n]{1,200})\]\]")
# What the page does not show as words: comments, code, pictures, a site's own tags.
_UNSEEN = re.compile(
    r"<!--.*?(?:-->|\Z)|%%.*?(?:%%|\Z)|\{/\*.*?(?:\*/\}|\Z)|^```.*?(?:^```|\Z)"
    r"|!\[\[[^\[\]\n]*+\]\]|!\[[^\[\]\n]*+\]\([^()\n]*+\)|\{[{%][^{}]*+\}\}?|</?[A-Za-z][^<>:]*+>"
    r"|^import [^\n]* from [^\n]*",
    re.DOTALL | re.MULTILINE,
)
_LINK = re.compile(r"\[([^\[\]\n]*+)\]\([^()\n]*+\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`\n]++)\1")
_LINE_MARK = re.compile(r"^(?:> ?|[-*_]{3,} *$)", re.MULTILINE)


def read_page(text: str, file: str, name: str, problems: Problems) -> Record:
    """`name` is what the page is filed under if it has no heading."""
    if file.lower().endswith(DATA):
        return {**_record(text, file.lower().rpartition(".")[2], file, problems), KEY: name}
    matter: Record = {}
    if opening := _OPENING.match(text):
        end = re.compile(f"^{re.escape(opening[1])}[ \t]*$", re.MULTILINE).search(
            text, opening.end()
        )
        if end is None:
            message, hint = "The front matter never ends.", f"Put a line {opening[1]} below it."
            raise InputError(Place(file, opening[0].count("\n")), message, hint, "syntax")
        typed = "\n" * opening[0].count("\n") + text[opening.end() : end.start()]
        matter = _record(typed, "toml" if opening[1] == "+++" else "yaml", file, problems)
        text = text[end.end() :]
    for key in _OWN_KEYS_UNDER:
        if isinstance(matter.get(key), dict):
            matter |= {inner: one for inner, one in matter.pop(key).items() if inner not in matter}
    text = _UNSEEN.sub("", text).strip()
    # A lower heading further down, such as "Setup", is part of the body.
    if (heading := _HEADING.search(text)) and _is_title(heading):
        name = _words(heading[2] or heading[3]).strip("# ") or name
        text = text[: heading.start()] + text[heading.end() :]
    body = _words(_HEADING.sub(r"\n\2\3\n", _LINE_MARK.sub("", text)))
    own = {f"{BODY} key" if key.lower() == BODY else key: value for key, value in matter.items()}
    return {**own, BODY: body, KEY: name}


def _is_title(heading: re.Match[str]) -> bool:
    return heading[1] in ("#", None) or (not heading.start() and heading.string.count("\n#") == 0)


def _record(text: str, form: str, file: str, problems: Problems) -> Record:
    if form == "toml":
        value = toml_list.parse(text, file)
    else:
        value = (json_list if form == "json" else yaml_list).parse(text, file, problems)
    if value and not isinstance(value, dict):
        message = "This is not one game's keys and values."
        hint = (
            'Write lines such as "title: Chess". If the file is a whole list, name only that file.'
        )
        raise InputError(Place(file), message, hint, "not-a-list")
    return {key: _unlinked(one) for key, one in (value or {}).items()}


def _unlinked(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_unlinked, value))
    return _WIKI_LINK.sub(r"\1", value) if isinstance(value, str) else value


def _words(text: str) -> str:
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", text)))
