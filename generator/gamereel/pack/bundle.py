"""Packs rendered files into what a host serves."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from gamereel.base.counter import direct_origin
from gamereel.base.output import Bundle, PageSize, Rendered
from gamereel.base.site import Site
from gamereel.base.theme import Theme
from gamereel.pack.compress import compressed
from gamereel.pack.csp import header_policy, with_policy
from gamereel.pack.headers import TEXT_SUFFIXES, site_headers, with_owners
from gamereel.pack.hosts import host_files
from gamereel.pack.minify import minify
from gamereel.pack.stamp import appended, with_stamp
from gamereel.pack.worker import WORKER, worker_script

MISSING = "404.html"

_minified = lru_cache(maxsize=8)(minify)  # most saves change one page only


@dataclass(frozen=True, slots=True)
class Public:
    """What a browser can fetch, uncompressed, and the headers that go with all of it."""

    files: Mapping[str, bytes]
    headers: Mapping[str, str]


def pack(rendered: Rendered, site: Site, theme: Theme) -> Bundle:
    public = assemble(rendered, site, theme)
    texts = {path: data for path, data in public.files.items() if path.endswith(TEXT_SUFFIXES)}
    files = {**public.files, **host_files(site, public.headers), **compressed(texts)}
    sizes = (
        PageSize(p, len(files[p]), len(files[f"{p}.gz"]), len(files[f"{p}.br"]), site.budget)
        for p in rendered.pages
    )
    return Bundle(files, tuple(sizes))


def assemble(rendered: Rendered, site: Site, theme: Theme, live: str = "") -> Public:
    """`live` is what `gamereel serve` adds to every page."""
    origin = direct_origin(site)
    pages = {path: seal(html, origin, live) for path, html in rendered.pages.items()}
    # The 404 page is not counted.
    documents = {**pages, MISSING: seal(rendered.missing, None, live)}
    headers = site_headers(header_policy(documents.values(), origin), origin is not None)
    headers = with_owners(headers, site.headers)
    worker = worker_script(pages, rendered.assets, headers, theme, bool(live), documents[MISSING])
    encoded = {path: html.encode() for path, html in documents.items()}
    return Public({**encoded, **rendered.assets, WORKER: worker}, headers)


def seal(html: str, counter_origin: str | None, addition: str) -> str:
    """A page in its final form. The order matters: each step hashes what the one before made."""
    return with_stamp(with_policy(appended(_minified(html), addition), counter_origin))
