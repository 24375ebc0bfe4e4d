"""A theme once its layers are read and merged."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gamereel.base.bundled import DEFAULT_THEME
from gamereel.base.marks import Mark, MarkWords
from gamereel.base.problems import Place

SCHEMES = ("light", "dark")
PICKER = "picker"  # the page that every site has
TABLE = "table"  # the page, and the extra, for people, teams and the timer


@dataclass(frozen=True, slots=True)
class ThemeFile:
    """A file of the theme, with where it came from for messages."""

    text: str
    file: str

    @property
    def is_default(self) -> bool:
        return Path(self.file).is_relative_to(DEFAULT_THEME)


@dataclass(frozen=True, slots=True)
class Token:
    """A named colour."""

    light: str
    dark: str
    place: Place
    custom: bool = False  # set by the site or its own theme

    def under(self, scheme: str) -> str:
        return self.dark if scheme == "dark" else self.light


@dataclass(frozen=True, slots=True)
class Pair:
    """Two tokens that meet on the page, and the contrast that they need."""

    fore: str
    back: str
    ratio: float


@dataclass(frozen=True, slots=True)
class PageSpec:
    name: str
    path: str  # from the site's root: "" or a folder such as "tenzies/"
    template: str
    styles: tuple[str, ...]
    scripts: tuple[str, ...]
    background: str  # the token that the browser's own bars take
    colors: Mapping[str, Token]
    contrast: tuple[Pair, ...]
    parts: tuple[str, ...] = ()  # each ships only where it is wanted

    @property
    def file(self) -> str:
        return f"{self.path}index.html"

    @property
    def root(self) -> str:
        """The relative link from this page to the list."""
        return "../" * self.path.count("/") or "./"


@dataclass(frozen=True, slots=True)
class Theme:
    pages: Mapping[str, PageSpec]  # all but the built-in games that the site does not list
    templates: Mapping[str, ThemeFile]
    styles: Mapping[str, ThemeFile]
    scripts: Mapping[str, ThemeFile]
    strings: Mapping[str, Mapping[str, Any]]  # for each language of the site, a tree of texts
    gaps: Mapping[str, list[str]]  # for each language with a locale, the keys that it lacks
    palette: tuple[tuple[str, str], ...]  # light and deep ends, for games that name no colour
    find_mark: Callable[[str], Mark | None]  # a site uses few marks, so each is read on demand
    mark_words: MarkWords
    table_path: str | None = None  # where the table page is, if the site has it

    def string(self, language: str, key: str) -> Any:
        """The text, or the group of texts, at a dotted key."""
        found: Any = self.strings[language]
        for part in key.split("."):
            found = found[part]
        return found
