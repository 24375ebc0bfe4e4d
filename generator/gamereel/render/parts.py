"""A page's optional parts: a script, a style sheet and pieces of markup that ship together."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from gamereel.base.site import EXTRAS, Site
from gamereel.base.theme import PageSpec, Theme
from gamereel.render.templates import template_exports

SLOTS = (
    *("header", "menu", "window", "actions", "winner", "stage", "choices", "panel", "sorts"),
    *("kinds", "tally", "list", "end", "words", "answers", "board"),
)
HEAD = "-head"  # ends the name of a part's script that runs before the page is painted
STAND_INS = {"menu": "header"}  # where a piece goes in a page that lacks its slot
# In another feature, without which the piece is simply not needed.
_INNER_SLOTS = ("sorts", "answers", "board")


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    pieces: Mapping[str, Callable[[], str]]  # by slot
    styles: tuple[str, ...]


@dataclass(slots=True)
class Slots:
    """Fills a template's slots, and notes which it has."""

    parts: Sequence[Part] = ()
    lacking: frozenset[str] = frozenset()  # those that an earlier rendering did not come upon
    seen: set[str] = field(default_factory=set)

    def fill(self, slot: str) -> Markup:
        self.seen.add(slot)
        pieces = (
            piece()
            for part in self.parts
            for name, piece in part.pieces.items()
            if self._home(name) == slot
        )
        return Markup("".join(piece.strip() for piece in pieces))

    def homeless(self) -> dict[str, str]:
        """The parts that would be only half there, each with a slot that the templates lack."""
        return {
            part.name: home
            for part in self.parts
            for home in map(self._home, part.pieces)
            if home not in self.seen and home not in _INNER_SLOTS
        }

    def _home(self, slot: str) -> str:
        return STAND_INS.get(slot, slot) if slot in self.lacking else slot


def wanted_parts(
    page: PageSpec, site: Site, theme: Theme, context: Mapping[str, Any], without: Collection[str]
) -> list[Part]:
    unwanted = {*without, *(set() if site.extras is None else set(EXTRAS) - set(site.extras))}
    # A theme's own page may have files with the name of a part.
    for other in theme.pages.values():
        unwanted |= {other.template.removesuffix(".html"), *other.scripts, *other.styles}
    parts = (_part(name, theme, context) for name in page.parts if name not in unwanted)
    return [part for part in parts if part]


def _part(name: str, theme: Theme, context: Mapping[str, Any]) -> Part | None:
    template = f"{name}.html"
    has_template = template in theme.templates
    if not (has_template or name in theme.styles or {name, name + HEAD} & {*theme.scripts}):
        return None
    exports = template_exports(theme, template, context) if has_template else {}
    if not exports.get("wanted", True):
        return None
    pieces = {slot: exports[slot] for slot in SLOTS if slot in exports}
    return Part(name, pieces, (*exports.get("uses", ()), name))
