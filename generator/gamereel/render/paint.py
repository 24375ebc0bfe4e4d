"""Works out each game's tile: its colours, its button and its mark."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar
from zlib import crc32

from gamereel.base import colour
from gamereel.base.colour import BLACK, TEXT_CONTRAST, WHITE, contrast, mix
from gamereel.base.marks import INITIAL, Mark
from gamereel.base.site import Paint, Site, Tile, TileSettings
from gamereel.base.theme import Theme
from gamereel.base.words import initial
from gamereel.render.emblems import emblem_for
from gamereel.render.mark_finder import MarkFinder

WARM_DOT = "#ffe066"
MIN_WHITE_INK_CONTRAST = 2.0  # on paler tiles the ink turns dark
MIN_DOT_CONTRAST = 2.3
END_SHIFT = 0.22  # how far the other end lies from a single given colour
NEIGHBOURS = 4  # this many games in a row, the widest row of cards, differ in colour

Ends = tuple[str, str]
T = TypeVar("T")


def button_colour(light: str, deep: str, ink: str) -> str:
    """The colour closest to the tile's on which `ink` is readable."""
    if contrast(ink, light) >= TEXT_CONTRAST:
        return light
    # Darkening cannot help an ink that is unreadable even on black. On white it is readable.
    start, end = (deep, BLACK) if contrast(ink, BLACK) >= TEXT_CONTRAST else (light, WHITE)
    steps = colour.steps_towards(start, end)
    return next(step for step in steps if contrast(ink, step) >= TEXT_CONTRAST)


@lru_cache(maxsize=1024)
def paint(
    ends: Ends, ink: str | None = None, dot: str | None = None, button: str | None = None
) -> Paint:
    light, deep = ends
    middle = mix(light, deep, 0.5)
    shadow = mix(deep, BLACK, 0.76)
    ink = ink or (WHITE if contrast(WHITE, middle) >= MIN_WHITE_INK_CONTRAST else shadow)
    if light == deep:
        # The given colour stays at the end that the button starts from.
        if contrast(ink, light) >= TEXT_CONTRAST:
            deep = mix(deep, BLACK, END_SHIFT * 0.7)
        else:
            light = mix(light, WHITE, END_SHIFT)
    if dot is None and colour.luminance(ink) < colour.luminance(middle):
        dot = "#d92d20"
    elif dot is None:
        dot = WARM_DOT if contrast(WARM_DOT, middle) >= MIN_DOT_CONTRAST else shadow
    return Paint(light, deep, ink, dot, button or button_colour(light, deep, ink))


def tiles_for(site: Site, theme: Theme) -> list[Tile]:
    """A tile for each game, in order. What is chosen here differs from its neighbours.

    A game that no mark fits gets an emblem.
    """
    finder = MarkFinder(theme.mark_words)
    tiles: list[Tile] = []
    grounds: list[Ends] = []
    marks: list[Mark | None] = []
    for game in site.games:
        name, given = game.name[site.language], game.tile
        seed = crc32(name.encode())
        grounds.append(given.color or _first_free(theme.palette, seed, grounds[1 - NEIGHBOURS :]))
        mark = given.mark
        if mark is None:
            fitting = [*filter(None, map(theme.find_mark, finder.fitting(game)))]
            if fitting:
                mark = _first_free(fitting, seed, marks[-1:])
            else:
                mark = emblem_for(seed, _shade(grounds[-1], theme.palette, seed), marks)
        marks.append(mark)
        colours = _paint_of(given, grounds[-1])
        tiles.append(Tile(colours, None, initial(name)) if mark == INITIAL else Tile(colours, mark))
    return tiles


def showcase(marks: Iterable[Mark], palette: Sequence[Ends]) -> list[Tile]:
    """A tile for each mark, going round the palette."""
    return [Tile(paint(palette[i % len(palette)]), mark) for i, mark in enumerate(marks)]


def _paint_of(given: TileSettings, ends: Ends) -> Paint:
    return paint(ends, given.ink, given.dot, given.button)


def _shade(ends: Ends, palette: Sequence[Ends], seed: int) -> int:
    """The first number from `seed` on that leads to these ends in the palette."""
    return seed + (palette.index(ends) - seed) % len(palette) if ends in palette else seed


def _first_free(options: Sequence[T], seed: int, taken: Sequence[T | None]) -> T:
    turns = [options[(seed + turn) % len(options)] for turn in range(len(taken) + 1)]
    return next((option for option in turns if option not in taken), turns[0])
