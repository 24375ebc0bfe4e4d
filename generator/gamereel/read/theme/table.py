"""The table page is an extra. It has the picker's colours, and gives way to a theme's own files."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from gamereel.base.problems import Place, Problems
from gamereel.base.theme import PICKER, TABLE, PageSpec, Theme
from gamereel.read.theme import layers
from gamereel.read.theme.pages import Declaration
from gamereel.read.yaml.shapes import Record

_TEMPLATE = f"{TABLE}.html"
# A template that changes the table page extends the original, or uses its words.
_SIGNS = (f"default/{_TEMPLATE}", "table_page.")


def settle_table(
    theme: Theme, declarations: Mapping[str, Declaration], settings: Record, problems: Problems
) -> Theme:
    """The theme with the table page, with its own page of that name, or with neither."""
    page, declared = theme.pages.get(TABLE), declarations[TABLE]
    if page is None:  # a theme's own game of that name, which the site does not list
        return theme
    others = {name: one for name, one in theme.pages.items() if name != TABLE}
    is_own_page = _is_own(declared.places[""]) and not _is_table_template(theme, page)
    obstacle = declared.places[""] if is_own_page else _obstacle(theme, page, declarations)
    is_wanted = TABLE in settings.get("extras", (TABLE,))
    if is_wanted and obstacle is None:
        pages = {**others, TABLE: _coloured(page, declared, theme.pages[PICKER])}
        return replace(theme, pages=pages, table_path=page.path)
    if is_wanted and obstacle:
        problems.warn(
            obstacle,
            'The page for teams and the timer is left out, since this takes the name "table".',
            'Give yours another name, or write "extras: [history, three, present]" under "site:".',
        )
    own = {TABLE: _by_itself(page, declared)} if is_own_page else {}
    return replace(theme, pages=others | own)


def _is_own(place: Place) -> bool:
    return not layers.is_default(Path(place.file))


def _is_table_template(theme: Theme, page: PageSpec) -> bool:
    """Whether the page's template, in any layer that a theme has it in, is the table page's."""
    own = [
        source.text
        for name, source in theme.templates.items()
        if name.rpartition("/")[2] == page.template and not source.is_default
    ]
    if not own:
        return page.template == _TEMPLATE
    return any(sign in text for text in own for sign in _SIGNS)


def _obstacle(
    theme: Theme, page: PageSpec, declarations: Mapping[str, Declaration]
) -> Place | None:
    """Where a theme uses the page's path, or the name of one of its files, for another end."""
    if not _is_table_template(theme, page):
        return Place(theme.templates[page.template].file, 1)
    for other in theme.pages.values():
        files = [
            *(theme.styles.get(name) for name in other.styles if name == TABLE),
            *(theme.scripts.get(name) for name in other.scripts if name == TABLE),
        ]
        has_namesake = any(file and not file.is_default for file in files)
        if other is not page and (other.path == page.path or has_namesake):
            return declarations[other.name].places[""]
    return None


def _by_itself(page: PageSpec, declared: Declaration) -> PageSpec:
    """A theme's own page, without what the default theme declares under its name."""
    return replace(
        page,
        styles=page.styles if _is_own(declared.places["styles"]) else ("base",),
        scripts=page.scripts if _is_own(declared.places["scripts"]) else (),
    )


def _coloured(page: PageSpec, declared: Declaration, picker: PageSpec) -> PageSpec:
    """With the picker's pairs and no others, colours that pass there pass here."""
    return replace(
        page,
        background=declared.values.get("background", picker.background),
        colors={**picker.colors, **{name: page.colors[name] for name in declared.colors}},
        contrast=tuple(dict.fromkeys(picker.contrast + page.contrast)),
    )
