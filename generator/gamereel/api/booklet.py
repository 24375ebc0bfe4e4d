"""The games and their rules on paper, in memory."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from os import PathLike

from gamereel.api.paper import PrintResult, printed, site_language
from gamereel.base.link import Link
from gamereel.base.problems import Place, Problems, quoted
from gamereel.base.site import Game, Site
from gamereel.read.catalogue.reader import Reading
from gamereel.read.link import read_link
from gamereel.render.booklet.pages import render_booklet, render_cards

NEW_DAYS = 60  # as on the page


def booklet(
    catalogue: str | PathLike[str] | None = None,
    *,
    text: str | None = None,
    cards: bool = False,
    links: Iterable[str] = (),
    language: str | None = None,
) -> PrintResult:
    """`catalogue` and `text` are as for `build`. With `links`, it has the games that any of them
    shows; without a `language`, all of the site's. `cards` gives cards to cut out instead."""

    def render(reading: Reading, problems: Problems) -> str:
        site, theme = reading.site, reading.theme
        chosen = [link for typed in links if (link := _link(typed, site, problems))]
        languages = [site_language(language, site)] if language else site.languages
        if problems.has_errors:
            return ""
        if cards:
            return render_cards(site, theme, languages, chosen, problems)
        return render_booklet(site, theme, languages, chosen)

    return printed(catalogue, text, "booklet", render)


def _link(typed: str, site: Site, problems: Problems) -> Link | None:
    """A table card leaves some filters to the page that it opens. A booklet has no such page."""
    place, doubts = Place(f"--link {quoted(typed)}"), Problems()
    link = read_link(typed, site, doubts)
    if link is None:
        problems.extend(doubts)
        return None
    games = [game for game in link.games if "new" not in link.by_key or _is_new(game)]
    if "played" in link.by_key:
        problems.error(place, "Only a visitor's device knows what was played.", "Leave that out.")
    elif any(doubts) or not games:
        problems.error(place, "No game fits these filters.", "Loosen one, or leave it out.")
    return replace(link, games=tuple(games))


def _is_new(game: Game) -> bool:
    return game.added is not None and (date.today() - game.added).days < NEW_DAYS
