"""The games and their rules on paper, in memory."""

from collections.abc import Iterable
from os import PathLike

from gamereel.api.paper import PrintResult, printed, site_language
from gamereel.base.link import Link
from gamereel.base.problems import Problems
from gamereel.base.site import Site
from gamereel.read.catalogue.reader import Reading
from gamereel.read.link import read_link
from gamereel.render.booklet.pages import render_booklet, render_cards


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

    return printed(catalogue, text, render)


def _link(typed: str, site: Site, problems: Problems) -> Link | None:
    """A table card may leave a doubtful search to the page. Here it would print every game."""
    doubts = Problems()
    link = read_link(typed, site, doubts)
    for doubt in doubts:
        hint = "Try other words, or leave it out." if link else doubt.hint
        problems.error(doubt.place, doubt.message, hint)
    return link
