"""A poster and fold-over table cards with QR codes, as one page to print."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from gamereel.base.filters import FILTERS
from gamereel.base.link import Link
from gamereel.base.site import Site, Text, Tile
from gamereel.base.theme import Theme
from gamereel.render.localiser import Localiser
from gamereel.render.paper import (
    localiser_for,
    opening,
    paper_context,
    qr_code,
    spread,
    tiles_by_id,
    wall,
)
from gamereel.render.templates import render_template

# A longer address makes a code whose squares, on a table card, are under 0.6 mm wide.
MAX_ADDRESS_CHARACTERS = 330
CARDS_A_SHEET = 2
MOST_TILES = 14
# Keys with just one value, each of which has its words under `qr` in the locales.
_SWITCHES = (
    *(row.key for row in FILTERS if len(row.options) == 1 and row.key != "best"),
    "present",
)


@dataclass(frozen=True, slots=True)
class Card:
    phrases: Sequence[str]
    is_draw: bool  # or else it leads to one game
    code: Markup
    tiles: Sequence[Tile]


def render_qr(site: Site, theme: Theme, language: str, links: Sequence[Link] = ()) -> str:
    """The poster, a card for the whole list and one for each link. The site must have a `url`."""
    localiser, tile_of = localiser_for(site, theme, language), tiles_by_id(site, theme)

    def card(link: Link) -> Card:
        return Card(
            phrases=in_words(link, site, localiser, language),
            is_draw=not link.by_key.keys() & {"game", "about"},
            code=qr_code(link.address(site.url or "")),
            tiles=spread([tile_of[game.id] for game in link.games], MOST_TILES),
        )

    whole = card(Link(games=site.games))
    cards = [whole, *map(card, links)]
    context = paper_context(site, theme, language, "qr") | {
        "poster": whole,
        "wall": wall(whole.tiles, MOST_TILES),
        "cards_a_sheet": CARDS_A_SHEET,
        "cards": cards + [whole] * (-len(cards) % CARDS_A_SHEET),
    }
    return opening("qr") + render_template(theme, "qr.html", context)


def in_words(link: Link, site: Site, localiser: Localiser, language: str) -> list[str]:
    """What a link asks for, like "Two players," and "under half an hour"."""

    def say(key: str, **values: object) -> str:
        return localiser.t(key, **values).unescape()

    def named(names: dict[str, Text], key: str) -> Iterator[str]:
        return (names[id_][language] for id_ in filters.get(key, ()))

    filters = link.by_key
    games = {game.id: game.name for game in link.games}
    if name := next(named(games, "about"), None):
        return [say("qr.about", name=name)]
    if name := next(named(games, "game"), None):
        return [name]
    keys = {
        "players": "best" if "best" in filters else "players",
        "minutes": "minutes",
        "age": "age",
    }
    labels = [
        *named({kind.id: kind.label for kind in site.kinds}, "kind"),
        *named({tag.id: tag.label for tag in site.tags}, "tag"),
        *(say(f"modes.{mode}") for mode in filters.get("mode", ())),
    ]
    phrases = [
        *(say(f"qr.{key}", n=n) for name, key in keys.items() for n in filters.get(name, ())),
        *(say(f"qr.{weight}") for weight in filters.get("weight", ())),
        *(say(f"qr.{key}") for key in _SWITCHES if key in filters),
        *(say("qr.search", text=text) for text in filters.get("search", ())),
    ]
    if not labels:  # which stay as their owner spells them
        phrases[:1] = [_capitalised(phrases[0], language) if phrases else say("picker.draw")]
    *others, last = *labels, *phrases
    return [*(say("qr.comma", phrase=phrase) for phrase in others), last]


def _capitalised(text: str, language: str) -> str:
    keeps_its_dot = text.startswith("i") and language.partition("-")[0] in ("tr", "az")
    return ("İ" if keeps_its_dot else text[:1].upper()) + text[1:]
