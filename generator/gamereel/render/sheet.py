"""The contact sheet: every mark on a tile, with its name below."""

from collections.abc import Sequence
from html import escape

from gamereel.base.site import Tile
from gamereel.render.tiles import tile_svg

COLUMNS = 10
TILE_PX = 60
CELL_WIDTH_PX = 84
CELL_HEIGHT_PX = 100
MARGIN_PX = 24
FONT_PX = 13
LETTERS_A_LINE = 11
# The sheet brings its own ground, since no text colour reads well on both white and black.
GROUND = "#171a21"
TEXT = "#d5dae3"


def contact_sheet(tiles: Sequence[Tile]) -> str:
    """A standalone SVG picture."""
    rows = -(-len(tiles) // COLUMNS)
    width = min(len(tiles), COLUMNS) * CELL_WIDTH_PX + 2 * MARGIN_PX
    height = rows * CELL_HEIGHT_PX + 2 * MARGIN_PX
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-size="{FONT_PX}" text-anchor="middle" '
        'font-family="system-ui, Segoe UI, Helvetica, DejaVu Sans, sans-serif">',
        "<title>Marks</title>",
        f'<rect width="{width}" height="{height}" rx="{MARGIN_PX}" fill="{GROUND}"/>',
        *(_cell(tile, index) for index, tile in enumerate(tiles)),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _cell(tile: Tile, index: int) -> str:
    row, column = divmod(index, COLUMNS)
    centre = MARGIN_PX + (column + 0.5) * CELL_WIDTH_PX
    top = MARGIN_PX + row * CELL_HEIGHT_PX + 10
    # A file's name may hold characters that XML forbids.
    name = "".join(filter(str.isprintable, tile.mark.name if tile.mark else tile.initial))
    # A long name shrinks rather than being cut: it is what the catalogue has to spell.
    size = (
        f' font-size="{FONT_PX * LETTERS_A_LINE / len(name):.1f}"' if name[LETTERS_A_LINE:] else ""
    )
    return (
        tile_svg(tile, centre - TILE_PX / 2, top, TILE_PX, f"t{index}")
        + f'<text x="{centre:g}" y="{top + TILE_PX + FONT_PX + 5}" fill="{TEXT}"{size}>'
        + f"{escape(name)}</text>"
    )
