"""Reads a theme's layers into one Theme."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from gamereel.base.problems import Place, Problems, quoted, suggest
from gamereel.base.site import EXTRAS
from gamereel.base.theme import PICKER, Theme, ThemeFile
from gamereel.read.catalogue.texts import WORD
from gamereel.read.theme import layers
from gamereel.read.theme.locales import read_strings, report_gaps, shown_on_the_site
from gamereel.read.theme.pages import Declaration, page_spec, read_declarations
from gamereel.read.theme.table import settle_table
from gamereel.read.theme.tokens import check_site_colours
from gamereel.read.yaml.shapes import Record, attempt, list_of, map_of

_ENDS_ITS_ELEMENT = re.compile(r"</(?:style|script)", re.IGNORECASE)


class ThemeReader:
    """The theme of the site whose catalogue is in `folder`."""

    def __init__(self, settings: Record, folder: Path, problems: Problems) -> None:
        self._settings = settings
        self._problems = problems
        self.layers = layers.find_layers(settings.get("theme"), self._at("theme"), folder, problems)
        # Marks and locales may also lie beside the catalogue, with no theme of one's own.
        self._with_site = [*self.layers, folder]
        self.shelf = layers.MarkShelf(self._with_site, problems)
        self._common, self._pages = read_declarations(self.layers, problems)

    def _at(self, setting: str) -> Place:
        return self._settings.places.get(setting, self._settings.node.place)

    @property
    def cards(self) -> dict[str, Record]:
        """The card of each built-in game."""
        return {
            name: page.values["card"] for name, page in self._pages.items() if "card" in page.values
        }

    def read(self, languages: Sequence[str], builtins: Collection[str]) -> Theme:
        problems = self._problems
        colours = {
            name.casefold(): value for name, value in self._settings.get("colors", {}).items()
        }
        declared = chain(self._common.colors, *(page.colors for page in self._pages.values()))
        check_site_colours(colours, declared, problems)
        strings, gaps = read_strings(self._with_site, languages, self._at("languages"), problems)
        theme = Theme(
            pages={
                name: page_spec(name, page, self._common, colours, problems)
                for name, page in self._pages.items()
                if name in builtins or "card" not in page.values
            },
            templates=self._templates(),
            styles=self._inlined(".css", "styles"),
            scripts=self._inlined(".js", "scripts"),
            strings=strings,
            gaps=gaps,
            palette=tuple(self._common.values["palette"]),
            find_mark=self.shelf.find,
            mark_words=self._mark_words(),
        )
        theme = settle_table(theme, self._pages, self._settings, problems)
        self._check_pages(theme)
        is_shown = shown_on_the_site(theme, self._settings.get("extras", EXTRAS))
        report_gaps(theme, is_shown, self._at("languages"), problems)
        return theme

    def _templates(self) -> dict[str, ThemeFile]:
        """An overriding template can extend the original, under the name THEME/NAME."""
        own: dict[str, ThemeFile] = {}
        by_theme: dict[str, ThemeFile] = {}
        for layer in self.layers:
            paths = chain(
                layers.of_features(layer, ".html"), layers.files([layer], "templates", ".html")
            )
            own |= {path.name: one for path, one in layers.sources(paths, self._problems)}
            by_theme = {f"{layer.name}/{name}": one for name, one in own.items()} | by_theme
        return own | by_theme

    def _inlined(self, suffix: str, folder: str) -> dict[str, ThemeFile]:
        """The default theme's come minified from its bundle; a user's are taken as they are."""
        paths = chain(
            layers.files(self.layers[:1], "bundle", suffix),
            *(
                layers.files([one], part, suffix)
                for one in self.layers[1:]
                for part in ("bundle", folder)
            ),
        )
        found: dict[str, ThemeFile] = {}
        for path, source in layers.sources(paths, self._problems):
            if match := _ENDS_ITS_ELEMENT.search(source.text):
                self._problems.error(
                    Place(source.file, source.text.count("\n", 0, match.start()) + 1),
                    f"{quoted(match[0])} would end this file early, since it is put into the page.",
                    "Write <\\/ in place of </.",
                )
            # Each theme's custom.css adds to that of the theme which it extends.
            if path.name == "custom.css" and path.stem in found:
                source = replace(source, text=f"{found[path.stem].text}\n{source.text}")
            found[path.stem] = source
        return found

    def _mark_words(self) -> dict[str, tuple[str, ...]]:
        found: dict[str, tuple[list[str] | None, Place]] = {}
        for path in layers.files(self._with_site, "marks", ".yaml"):
            if node := layers.load(path, self._problems):
                found |= attempt(map_of(list_of(WORD)), node, self._problems) or {}
        for name, (_, place) in found.items():
            if name not in self.shelf:
                self.shelf.get(name, place)  # which reports it
        return {name: tuple(words or ()) for name, (words, _) in found.items()}

    def _check_pages(self, theme: Theme) -> None:
        paths: dict[str, str] = {}
        for name, page in theme.pages.items():
            declared = self._pages[name]
            self._require(declared, "template", [page.template], theme.templates)
            self._require(declared, "styles", page.styles, theme.styles)
            self._require(declared, "scripts", page.scripts, theme.scripts)
            if paths.setdefault(page.path, name) != name or (name == PICKER) != (page.path == ""):
                hint = "The picker is at ./, and each other page in a folder of its own."
                self._problems.error(declared.places[""], "This page's path is not free.", hint)
        if not theme.palette:
            hint = 'Add a colour, like ["#4fdcb4", "#13997a"].'
            self._problems.error(self._common.places["palette"], "The palette is empty.", hint)

    def _require(
        self, page: Declaration, field: str, names: Sequence[str], found: Mapping[str, ThemeFile]
    ) -> None:
        for name in names:
            if name not in found:
                place = page.places.get(field, page.places[""])
                message = f"The theme has no file for {quoted(name)} ({field})."
                self._problems.error(place, message, suggest(name, found))
