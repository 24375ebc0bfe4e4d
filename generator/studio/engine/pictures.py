"""The tiles and colours that the forms offer."""

from collections.abc import Sequence
from functools import lru_cache

from gamereel.base.bundled import DEFAULT_THEME
from gamereel.base.marks import GRID
from gamereel.base.problems import Problems
from gamereel.base.site import Tile
from gamereel.read.theme.layers import MarkShelf
from gamereel.read.theme.pages import read_declarations
from gamereel.render.paint import showcase
from gamereel.render.tiles import tile_svg
from studio.engine.forms import Plain

# Each is just bright enough for 3:1 on the dark grounds, and dark enough to carry white text.
ACCENTS = ("#de3023", "#bf560c", "#328535", "#0f8473", "#2372e1", "#855ae3", "#d82c77")
GROUNDS = ("#ffffff", "#fff6e0", "#eaf6ec", "#e8f1fd", "#fdeef3", "#12301f", "#0b1f3a")


@lru_cache(maxsize=4096)
def picture(tile: Tile) -> str:
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {GRID} {GRID}">'
    return f"{opening}{tile_svg(tile, 0, 0, GRID, 'g')}</svg>"


def palette() -> Sequence[tuple[str, str]]:
    common, _ = read_declarations([DEFAULT_THEME], Problems())
    return list(common.values["palette"])


def marks() -> list[Plain]:
    shelf = MarkShelf([DEFAULT_THEME], Problems()).read_all()
    tiles = showcase(shelf, palette())
    return [
        {"name": mark.name, "picture": picture(tile)}
        for mark, tile in zip(shelf, tiles, strict=True)
    ]
