"""A poster and table cards for a site, in memory."""

from collections.abc import Iterable
from os import PathLike

from gamereel.api.paper import PrintResult, printed, site_language
from gamereel.base.problems import InputError, Place, Problems, quoted
from gamereel.read.catalogue.reader import Reading
from gamereel.read.link import read_link
from gamereel.render.qr import MAX_ADDRESS_CHARACTERS, render_qr


def qr_cards(
    catalogue: str | PathLike[str] | None = None,
    *,
    text: str | None = None,
    links: Iterable[str] = (),
    language: str | None = None,
) -> PrintResult:
    """`catalogue` and `text` are as for `build`. Each of `links` adds a card with its filters.
    Without a `language`, the cards are in the site's first."""
    return printed(
        catalogue, text, "qr", lambda read, problems: _cards(read, links, language, problems)
    )


def _cards(
    reading: Reading, typed_links: Iterable[str], language: str | None, problems: Problems
) -> str:
    site = reading.site
    read = [(typed, read_link(typed, site, problems)) for typed in typed_links]
    links = [(Place(f"--link {quoted(typed)}"), link) for typed, link in read if link]
    if site.url is None:
        message = "The cards need the site's address, and site.url is not set."
        raise InputError(site.place, message, 'Under "site:", add url: https://example.org/play/')
    addresses = [(place, link.address(site.url)) for place, link in links]
    for place, address in [(site.places["url"], site.url), *addresses]:
        if len(address) > MAX_ADDRESS_CHARACTERS:
            message = f"At {len(address):,} characters, this address makes a code too fine to scan."
            raise InputError(place, message, f"Keep it to {MAX_ADDRESS_CHARACTERS}.", "address")
    code = site_language(language or site.language, site)
    if problems.has_errors:
        return ""
    return render_qr(site, reading.theme, code, [link for _, link in links])
