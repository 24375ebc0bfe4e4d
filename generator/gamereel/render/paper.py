"""What the pages to print have in common. Each is one file, without a script."""

import base64
import mimetypes
from collections.abc import Sequence
from dataclasses import replace
from itertools import count, cycle, islice
from typing import Any
from urllib.parse import unquote, urlsplit

from markupsafe import Markup

from gamereel.base.marks import GRID
from gamereel.base.site import Site, Tile
from gamereel.base.theme import PICKER, Theme
from gamereel.render.fitting import font_size
from gamereel.render.icons import app_tile
from gamereel.render.localiser import Localiser
from gamereel.render.paint import tiles_for
from gamereel.render.tiles import tile_svg


def opening(command: str) -> str:
    """How a file begins, by which the command knows its own."""
    return f"<!doctype html><!-- Made by gamereel {command}, which may replace this file. -->\n"


def paper_context(site: Site, theme: Theme, language: str, *styles: str) -> dict[str, Any]:
    localiser = localiser_for(site, theme, language)
    keys = count()
    return {
        "site": site,
        "language": language,
        "direction": localiser.directions[language],
        "title": site.title[language],
        "description": site.description[language],
        "address": readable(site.url or ""),
        "logo": _logo(site),
        "icon": app_tile(site, theme),
        "t": localiser.t,
        "fit": font_size,
        "tile": lambda tile: Markup(
            f'<svg class="tile" aria-hidden="true" viewBox="0 0 {GRID} {GRID}">'
            f"{tile_svg(tile, 0, 0, GRID, f't{next(keys)}')}</svg>"
        ),
        "colors": {name: token.light for name, token in theme.pages[PICKER].colors.items()},
        "style": Markup("".join(theme.styles[name].text for name in styles)),
    }


def localiser_for(site: Site, theme: Theme, language: str) -> Localiser:
    return Localiser(replace(site, languages=(language,)), theme)


def tiles_by_id(site: Site, theme: Theme) -> dict[str, Tile]:
    """Give it the whole site: a tile depends on its neighbours, and on the first language."""
    return dict(zip((game.id for game in site.games), tiles_for(site, theme), strict=True))


def spread(tiles: Sequence[Tile], most: int) -> Sequence[Tile]:
    """Some from all over the list."""
    return tiles[:: max(1, len(tiles) // most)][:most]


def wall(tiles: Sequence[Tile], places: int) -> list[Tile]:
    return list(islice(cycle(spread(tiles, places)), places))


def qr_code(address: str) -> Markup:
    """Black on white with its quiet zone, whatever the site's colours: every camera reads that."""
    import segno

    code = segno.make_qr(address, error="m")
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="code", lineclass=None))


def readable(url: str) -> str:
    """The address as one would type it."""
    parts = urlsplit(url)
    try:
        host = parts.netloc.encode().decode("idna")
    except UnicodeError:
        host = parts.netloc
    shown = parts._replace(netloc=host, path=unquote(parts.path).rstrip("/"))
    return shown.geturl().removeprefix("https://")


def _logo(site: Site) -> str | None:
    if site.logo is None:
        return None
    kind, _ = mimetypes.guess_type(site.logo.file)
    return f"data:{kind};base64,{base64.b64encode(site.logo.data).decode()}"
