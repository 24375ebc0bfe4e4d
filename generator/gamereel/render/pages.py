"""Renders the theme's pages for a site."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from gamereel.base.counter import beacon_address
from gamereel.base.filters import FILTERS, offered_filters, offered_orders
from gamereel.base.site import MODES, Game, Site, Tile
from gamereel.base.theme import PICKER, PageSpec, Theme
from gamereel.render.implied import attribute
from gamereel.render.labels import place, tags_by_use
from gamereel.render.localiser import Localiser
from gamereel.render.paint import paint
from gamereel.render.parts import HEAD, STAND_INS, Part, Slots, wanted_parts
from gamereel.render.preview import HEIGHT_PX, PREVIEW, WIDTH_PX
from gamereel.render.prose import runs
from gamereel.render.styles import style_sheet
from gamereel.render.templates import render_template
from gamereel.render.tiles import Sprite

BOOT = "boot"  # the script that runs in the head, before anything is painted
COUNTER = "counter"
CARD_TEXT_CHARACTERS = 90  # about what a card has room for


def render_page(
    page: PageSpec, site: Site, theme: Theme, tiles: Sequence[Tile]
) -> tuple[str, dict[str, str]]:
    """The HTML, and the parts that are left out of it, each with the slot that it lacks."""
    left_out: dict[str, str] = {}
    lacking: set[str] = set()
    while True:
        slots, names = Slots(lacking=frozenset(lacking)), list[str]()
        context = page_context(page, site, theme, tiles) | {"slot": slots.fill, "parts": names}
        slots.parts = wanted_parts(page, site, theme, context, left_out)
        names += (part.name for part in slots.parts)
        inlined = _inlined(page, site, theme, slots.parts)
        html = render_template(theme, page.template, {**context, **inlined})
        homeless = slots.homeless()
        if not homeless:
            return html, left_out
        lacking |= set(homeless.values())
        left_out |= {name: slot for name, slot in homeless.items() if slot not in STAND_INS}


def page_context(page: PageSpec, site: Site, theme: Theme, tiles: Sequence[Tile]) -> dict[str, Any]:
    """What a template can use. docs/theme-reference.md lists it for theme authors."""
    localiser, sprite = Localiser(site, theme), Sprite()
    game = next((game for game in site.games if game.builtin == page.name), None)
    title = game.name if game else site.title
    blank = page.colors["blank"].light
    languages = [[code, localiser.directions[code], title[code]] for code in site.languages]
    filters = offered_filters(site)
    return {
        "site": site,
        "page": page,
        "title": title,
        "description": (game and game.text) or site.description,
        "languages": json.dumps(languages, ensure_ascii=False, separators=(",", ":")),
        "direction": localiser.directions[site.language],
        "cards": list(zip(site.games, tiles, strict=True)),
        "modes": [mode for mode in MODES if any(mode in game.modes for game in site.games)],
        "filters": filters,
        "orders": offered_orders(filters),
        "tags_by_use": tags_by_use(site),
        "place": partial(place, localiser),
        "question": Tile(paint((blank, blank)), theme.find_mark("question"), "?"),
        "tile": sprite.tile,
        "tile_definitions": sprite.definitions,
        "t": localiser.t,
        "say": localiser.say,
        "dir": localiser.dir,
        "strings": localiser.strings,
        "preview": {"file": PREVIEW, "width": WIDTH_PX, "height": HEIGHT_PX},
        "table_path": theme.table_path,
        "counter": beacon_address(site),
        "has_details": any(map(_has_details, site.games)),
        "prose": localiser.prose,
        "runs": runs,
        "slot": Slots().fill,
        "parts": [],
        "data": attribute,
        "has_schemes": any(t.light != t.dark for name, t in page.colors.items() if name != "logo"),
        **_inlined(page, site, theme, ()),
    }


def _has_details(game: Game) -> bool:
    """Whether there is more to a game than a card shows well."""
    is_long = any(len(text) > CARD_TEXT_CHARACTERS for text in (game.text or {}).values())
    return is_long or any(
        (game.rules, game.expansions, game.tags, game.best, game.weight, game.where, game.video)
    )


def _inlined(page: PageSpec, site: Site, theme: Theme, parts: Sequence[Part]) -> dict[str, Markup]:
    """The page's styles and scripts. Parts come first, to be there when its own script starts."""
    head = [BOOT, *(part.name + HEAD for part in parts if part.name + HEAD in theme.scripts)]
    body = [*(part.name for part in parts if part.name in theme.scripts), *page.scripts]
    # Where a theme's own sheets end the page's list, they still have the last word.
    end = max(
        (at + 1 for at, name in enumerate(page.styles) if theme.styles[name].is_default), default=0
    )
    added = (name for part in parts for name in part.styles)
    styles = (*page.styles[:end], *added, *page.styles[end:])
    whole = replace(page, styles=styles, scripts=tuple(body))

    def joined(names: Sequence[str]) -> Markup:
        # A theme's own may end in a comment.
        files = (theme.scripts[name] for name in names)
        return Markup("".join(one.text + ("" if one.is_default else "\n") for one in files))

    table = _filter_table() if PICKER in page.scripts else Markup()
    return {
        "style": Markup(style_sheet(whole, theme, site.languages)),
        "boot": joined(head),
        "script": table + joined([*body, COUNTER] if site.counter else body),
    }


def _filter_table() -> Markup:
    """All rows, whatever the list, so that the script's hash does not change with its games."""
    rows = [(row.key, row.fact, row.match, row.is_figure) for row in FILTERS]
    return Markup(f"const PICKER_FILTERS={json.dumps(rows, separators=(',', ':'))};")
