"""Fits games to cards, all of one size, so that none stands out in the box.

The measures follow the theme's booklet-cards.css. Should a font outgrow them, the card's tile gives
way first, and only then does the card grow.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from gamereel.render.booklet.entries import Entry, Versions, Wording
from gamereel.render.fitting import line_count
from gamereel.render.prose import prose

SHEET_WIDTH_MM, SHEET_HEIGHT_MM = 186, 252  # which fits both A4 and Letter
PADDING_MM = 5
SMALLEST_TILE_MM = 11
SMALLEST_TYPE_MM, EASY_TYPE_MM, TYPE_STEP_MM = 2.6, 3.2, 0.2
LINE_EM, GAP_EM, NAME_EM, SMALL_EM, INDENT_EM = 1.35, 0.6, 1.5, 0.85, 1.9
# So many of the cards may need more room or smaller type before the whole deck gets it.
EXCEPTIONS_SHARE = 0.1
LONGEST_ADDRESS = 36  # in characters; nobody types a longer one from a card


@dataclass(frozen=True, slots=True)
class Size:
    across: int  # cards in a row of a sheet, and rows on it
    largest_type_mm: float
    largest_tile_mm: float


SMALL, LARGE = Size(3, 3.4, 30), Size(2, 4.4, 46)


@dataclass(frozen=True, slots=True)
class Card:
    entry: Entry  # with the parts that the card holds, each whole
    more: Versions  # says where the others are
    type_mm: float
    tile_mm: float


def cards_for(entries: Sequence[Entry], wording: Wording) -> tuple[Size, list[Card]]:
    entries = [replace(entry, addresses=_short(entry.addresses)) for entry in entries]
    decks = {size: [_card(entry, size, wording) for entry in entries] for size in (SMALL, LARGE)}
    continued = {size: sum(bool(card.more) for card in deck) for size, deck in decks.items()}
    exceptions = int(EXCEPTIONS_SHARE * len(entries))
    size = LARGE if continued[SMALL] - continued[LARGE] > exceptions else SMALL
    # A deck looks of a piece when its type is of one size, but not at the price of reading it.
    types = sorted(card.type_mm for card in decks[size])
    size = replace(size, largest_type_mm=max(types[exceptions], EASY_TYPE_MM))
    return size, [_card(entry, size, wording) for entry in entries]


def _short(addresses: Sequence[str]) -> tuple[str, ...]:
    return tuple(address for address in addresses if len(address) <= LONGEST_ADDRESS)


def _card(entry: Entry, size: Size, wording: Wording) -> Card:
    width = SHEET_WIDTH_MM / size.across - 2 * PADDING_MM
    height = SHEET_HEIGHT_MM / size.across - 2 * PADDING_MM
    steps = round((size.largest_type_mm - SMALLEST_TYPE_MM) / TYPE_STEP_MM)
    types = [round(size.largest_type_mm - TYPE_STEP_MM * step, 1) for step in range(steps + 1)]
    for shown in _ever_shorter(entry):
        more = () if shown is entry else wording.string("booklet.more", n=entry.number)
        for type_mm in types:
            room = height - type_mm * _height_em(shown, more, width / type_mm)
            if room >= SMALLEST_TILE_MM:
                return Card(shown, more, type_mm, round(min(room, size.largest_tile_mm), 1))
    return Card(shown, more, SMALLEST_TYPE_MM, SMALLEST_TILE_MM)


def _ever_shorter(entry: Entry) -> Iterator[Entry]:
    yield entry
    yield replace(entry, rules=())
    yield replace(entry, rules=(), notes=(), addresses=())
    yield replace(entry, rules=(), notes=(), addresses=(), text=())
    yield replace(entry, rules=(), notes=(), addresses=(), text=(), figures=(), kind=())


def _height_em(entry: Entry, more: Versions, width_em: float) -> float:
    def block(text: str, scale: float = 1, *, is_bold: bool = False) -> float:
        return GAP_EM + scale * LINE_EM * line_count(text, width_em / scale, is_bold=is_bold)

    def joined(versions: Versions) -> str:
        return " · ".join(version.phrases[0] for version in versions)

    notes = [phrase for one in entry.notes for phrase in one.phrases]
    steps = [step for one in entry.rules for step in _paragraphs(one.phrases[0])]
    return sum(
        [
            block(joined(entry.kind), SMALL_EM, is_bold=True) if entry.kind else 0,
            *(block(one.phrases[0], NAME_EM, is_bold=True) for one in entry.name),
            *(block(" · ".join(one.phrases), SMALL_EM, is_bold=True) for one in entry.figures),
            *(block(one.phrases[0]) for one in entry.text),
            *(block(note, SMALL_EM) for note in (*notes, *entry.addresses)),
            *(block(one.phrases[0], SMALL_EM, is_bold=True) for one in more),
            *(GAP_EM / 2 + LINE_EM * line_count(step, width_em - INDENT_EM) for step in steps),
            GAP_EM * len(entry.rules),
        ]
    )


def _paragraphs(rules: str) -> list[str]:
    return [Markup(html).striptags() for html in re.split("</p>|</li>", prose(rules))[:-1]]
