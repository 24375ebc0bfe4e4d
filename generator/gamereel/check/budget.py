"""The size budget, and what a page's bytes go to."""

import math
import re
import zlib

from gamereel.base.output import Bundle, PageSize
from gamereel.base.problems import Place, Problems

PARTS = ("markup", "text", "tiles", "styles", "script")
_ELEMENTS = {
    "script": re.compile(rb"<script>.*?</script>", re.DOTALL),
    "styles": re.compile(rb"<style>.*?</style>", re.DOTALL),
    "tiles": re.compile(rb"<svg\b.*?</svg>", re.DOTALL),
    "markup": re.compile(rb"<[^>]*>"),
}
_ADVICE = {
    "markup": "List fewer games",
    "text": "Shorten the sentences, or list fewer games or languages",
    "tiles": "Use fewer or simpler marks",
    "styles": "Trim your theme's styles",
    "script": "",
}
SUGGESTED_HEADROOM = 1.1


def check_budget(bundle: Bundle, place: Place, set_by: str, problems: Problems) -> bool:
    """`set_by` says where the limit comes from, such as "set by --budget"."""
    over = [page for page in bundle.pages if page.headroom < 0]
    largest = max(max(page.gzip, page.brotli) for page in bundle.pages)
    enough_kb = math.ceil(largest * SUGGESTED_HEADROOM / 1000)
    for page in over:
        parts = breakdown(page, bundle.files[page.path])
        heaviest = max(PARTS, key=parts.__getitem__)
        excess = "1 byte" if page.headroom == -1 else f"{-page.headroom:,} bytes"
        raise_it = (
            f'pass --budget "{enough_kb} KB"'
            if "--budget" in set_by
            else f'write "budget: {enough_kb} KB" under "site:"'
        )
        problems.error(
            place,
            f"{page.path} is {excess} over its budget of {page.budget:,} "
            f"({set_by}): {page.gzip:,} as gzip, {page.brotli:,} as brotli.",
            f"Its largest part is {heaviest}. "
            + (
                f"{_ADVICE[heaviest]}, or {raise_it}."
                if _ADVICE[heaviest]
                else f"To fit it, {raise_it}."
            ),
        )
    return not over


def breakdown(page: PageSize, html: bytes) -> dict[str, int]:
    """The page's brotli size, shared out by what each part weighs when compressed alone."""
    weights = {}
    for part, pattern in _ELEMENTS.items():
        weights[part] = len(zlib.compress(b"".join(pattern.findall(html))))
        html = pattern.sub(b"", html)
    weights["text"] = len(zlib.compress(html))
    shares = {part: page.brotli * weights[part] // sum(weights.values()) for part in PARTS}
    shares["markup"] += page.brotli - sum(shares.values())
    return shares
