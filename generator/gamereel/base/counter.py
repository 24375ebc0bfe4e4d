"""How a page's visit reaches the counter."""

from urllib.parse import urlsplit

from gamereel.base.site import Site

BEACON = "count"  # the path, inside the site, that a host forwards
# By this header a host tells the page that it forwards. A page can read no other of its own.
FORWARDING = ("Server-Timing", BEACON)
# Hosts that always forward, and where. Vercel would redirect a path without a slash.
_FORWARDED_AT = {"nginx": BEACON, "caddy": BEACON, "vercel": f"{BEACON}/"}


def beacon_address(site: Site) -> str | None:
    """Where the page sends a visit, unless its host says that it forwards."""
    return site.counter and _FORWARDED_AT.get(site.host or "", site.counter)


def direct_origin(site: Site) -> str | None:
    """The counter's origin, where a page may have to reach it by itself."""
    if site.counter is None or site.host in _FORWARDED_AT:
        return None
    parts = urlsplit(site.counter)
    return f"{parts.scheme}://{parts.netloc}"
