"""A card's data attributes. A figure that its words give needs no value."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

_FIRST_LANGUAGE = re.compile(r"<span lang=[^>]*>(.*?)</span>", re.DOTALL)
_FIGURE = re.compile(r"[0-9]+(?:[–+-][0-9]*)?")


def attribute(name: str, value: object, said: str) -> Markup:
    """`said` is the markup that the element shows: a game's name, or a figure in words."""
    if name != "game" and _is_implied(name, str(value), said):
        return Markup(f"data-{name}")
    return Markup(f'data-{escape(name)}="{escape(value)}"')


@lru_cache(maxsize=1024)  # most cards repeat the figures of others
def _is_implied(name: str, value: str, said: str) -> bool:
    first = _FIRST_LANGUAGE.match(said)
    text = Markup(first[1] if first else said).unescape()
    figure = _FIGURE.search(text)
    # An age is a lower bound with or without its plus.
    return figure is not None and figure[0] in (value, f"{value}+" if name == "age" else value)
