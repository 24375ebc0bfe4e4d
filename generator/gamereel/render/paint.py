"""Works out each game's tile: its colours, its button and its mark."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar
from zlib import crc32

from gamereel.base import colour
from gamereel.base.colour import BLACK, TEXT_CONTRAST, WHITE, contrast, mix
from gamereel.base.marks import Mark, MarkWords
from gamereel.base.site import Game, Paint, Site, Tile, TileWish
from gamereel.base.theme import Theme
from gamereel.base.words import words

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
    """A tile for each game, in order. What is chosen here differs from its neighbours."""
    chooser = _MarkChooser(theme.mark_words)
    tiles: list[Tile] = []
    grounds: list[Ends] = []
    for game in site.games:
        name, wish = game.name[site.language], game.tile
        seed = crc32(name.encode())
        grounds.append(wish.color or _first_free(theme.palette, seed, grounds[1 - NEIGHBOURS :]))
        mark = wish.mark
        if mark is None and (
            fitting := [*filter(None, map(theme.find_mark, chooser.fitting(game)))]
        ):
            mark = _first_free(fitting, seed, [tile.mark for tile in tiles[-1:] if tile.mark])
        tiles.append(Tile(_paint_of(wish, grounds[-1]), mark, "" if mark else initial(name)))
    return tiles


def showcase(marks: Iterable[Mark]) -> list[Tile]:
    """A tile for each mark, in changing colours."""
    return [Tile(paint(_SHOWCASE[i % len(_SHOWCASE)]), mark) for i, mark in enumerate(marks)]


_SHOWCASE = (
    ("#5aa9ff", "#2563eb"),
    ("#ff8a65", "#e5432e"),
    ("#3fd0a4", "#0f9173"),
    ("#b18cff", "#7040e0"),
    ("#ffdf5e", "#f5b120"),
    ("#ff7eb6", "#db2777"),
    ("#3cc8e8", "#0a86b5"),
)


def initial(name: str) -> str:
    """The first letter or digit, with its accents; of a name without any, its first sign."""
    composed = unicodedata.normalize("NFC", name)
    start = next((i for i, character in enumerate(composed) if character.isalnum()), 0)
    end = start + 1
    while end < len(composed) and _continues(composed[start:end], composed[end]):
        end += 1
    first = composed[start:end]
    return first.upper() if len(first.upper()) == len(first) else first


def _continues(before: str, character: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    is_flag = len(before) == 1 and all("🇦" <= half <= "🇿" for half in (before, character))
    is_joined = "\u200d" in (before[-1], character)
    return unicodedata.category(character)[0] == "M" or is_skin_tone or is_flag or is_joined


def _paint_of(wish: TileWish, ends: Ends) -> Paint:
    return paint(ends, wish.ink, wish.dot, wish.button)


def _first_free(options: Sequence[T], seed: int, taken: Sequence[T]) -> T:
    turns = [options[(seed + turn) % len(options)] for turn in range(len(taken) + 1)]
    return next((option for option in turns if option not in taken), turns[0])


class _MarkChooser:
    """Finds marks by words: `word` whole, `word*` and `*word` as parts, `=word` as all there is."""

    def __init__(self, mark_words: MarkWords) -> None:
        self._marks: dict[str, list[str]] = defaultdict(list)
        for mark, entries in mark_words.items():
            for entry in entries:
                start = entry[0] if entry[0] in "*=" else ""
                end = "*" if entry[-1] == "*" and not start else ""
                self._marks[start + " ".join(words(entry)) + end].append(mark)
        self._by_word: dict[str, list[str]] = {}

    def fitting(self, game: Game) -> list[str]:
        texts = [
            *game.name.values(),
            *([game.kind.id, *game.kind.label.values()] if game.kind else []),
        ]
        return next(filter(None, map(self._for_text, dict.fromkeys(texts))), [])

    def _for_text(self, text: str) -> list[str]:
        found = words(text)
        phrases = [" ".join(found[i : i + n]) for n in (3, 2) for i in range(len(found) - n + 1)]
        exact = (self._marks.get(key, []) for key in ["=" + " ".join(found), *phrases])
        return next(filter(None, exact), None) or next(filter(None, map(self._for_word, found)), [])

    def _for_word(self, word: str) -> list[str]:
        if word not in self._by_word:
            lengths = range(min(len(word), 20), 2, -1)
            keys = [word, *(key for n in lengths for key in (f"{word[:n]}*", f"*{word[-n:]}"))]
            self._by_word[word] = next((self._marks[key] for key in keys if key in self._marks), [])
        return self._by_word[word]
