"""The booklet, and the sheets of cards."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from gamereel.base.link import Link
from gamereel.base.problems import Problems, quoted
from gamereel.base.site import Game, Site
from gamereel.base.theme import Theme
from gamereel.render.booklet.cards import cards_for
from gamereel.render.booklet.entries import Entry, Wording, chapters_of
from gamereel.render.paper import opening, paper_context, qr_code, wall
from gamereel.render.prose import prose
from gamereel.render.qr import MAX_ADDRESS_CHARACTERS, in_words
from gamereel.render.templates import render_template

OPENING = opening("booklet")
# The cover's tiles, across and down: the largest wall that the games can fill.
WALLS = ((6, 4), (5, 3), (4, 3), (3, 2), (3, 1), (2, 1), (1, 1))
# An entry with more to say than this is not put beside another.
BRIEF_CHARACTERS = 160
MOST_NAMED = 5


def render_booklet(
    site: Site, theme: Theme, languages: Sequence[str], links: Sequence[Link] = ()
) -> str:
    """A cover, an index, and the games that any of the links shows; without a link, all."""
    wording = Wording(site, theme, languages)
    chapters = chapters_of(_chosen(site, links), site, theme, wording)
    tiles = [entry.tile for chapter in chapters for entry in chapter.entries]
    across, down = next(size for size in WALLS if size[0] * size[1] <= len(tiles))

    def choice(code: str) -> list[str]:
        said = (" ".join(in_words(link, site, wording.localisers[code], code)) for link in links)
        return [wording.say(code, "booklet.games", n=len(tiles)), *said]

    url = site.url or ""
    context = _context(site, theme, wording, "booklet") | {
        "chapters": chapters,
        "count": len(tiles),
        "choice": wording.each(choice),
        "wall": wall(tiles, across * down),
        "across": across,
        "code": qr_code(url) if url and len(url) <= MAX_ADDRESS_CHARACTERS else "",
    }
    return OPENING + render_template(theme, "booklet.html", context)


def render_cards(
    site: Site, theme: Theme, languages: Sequence[str], links: Sequence[Link], problems: Problems
) -> str:
    """A card for each game. One that its card cannot hold is printed whole after the cards."""
    wording = Wording(site, theme, languages)
    chapters = chapters_of(_chosen(site, links), site, theme, wording)
    entries = [entry for chapter in chapters for entry in chapter.entries]
    size, cards = cards_for(entries, wording)
    continued = [entry for entry, card in zip(entries, cards, strict=True) if card.more]
    if continued:
        names = [quoted(entry.game.name[languages[0]]) for entry in continued[:MOST_NAMED]]
        rest = f" and {len(continued) - MOST_NAMED:,} more" if continued[MOST_NAMED:] else ""
        problems.warn(
            continued[0].game.place,
            f"A card cannot hold all the text of {', '.join(names)}{rest}.",
            "It is printed whole after the cards. To fit it on the card, shorten it"
            + (", or name one language." if languages[1:] else "."),
        )
    context = _context(site, theme, wording, "booklet", "booklet-cards") | {
        "cards": cards,
        "across": size.across,
        "continued": continued,
    }
    return OPENING + render_template(theme, "booklet-cards.html", context)


def _chosen(site: Site, links: Sequence[Link]) -> list[Game]:
    ids = {game.id for link in links for game in link.games}
    return [game for game in site.games if game.id in ids or not links]


def _context(site: Site, theme: Theme, wording: Wording, *styles: str) -> dict[str, Any]:
    first, *others = wording.localisers
    return paper_context(site, theme, first, *styles) | {
        "text": wording.text,
        "string": wording.string,
        "prose": prose,
        "rows": _rows,
        # Languages side by side: two or three, and further ones below them.
        "columns": 2 if len(others) == 3 else min(3, len(others) + 1),
    }


def _rows(entries: Sequence[Entry]) -> Iterator[tuple[bool, list[Entry]]]:
    """Brief entries in pairs and the others alone, each row with whether it is brief."""
    for is_brief, run in groupby(entries, key=_is_brief):
        members, step = list(run), 2 if is_brief else 1
        for start in range(0, len(members), step):
            yield is_brief, members[start : start + step]


def _is_brief(entry: Entry) -> bool:
    parts = (entry.name, entry.figures, entry.text, entry.notes)
    if entry.rules or any(len(versions) > 1 for versions in parts):
        return False
    phrases = (phrase for versions in parts for one in versions for phrase in one.phrases)
    return sum(map(len, phrases)) <= BRIEF_CHARACTERS
