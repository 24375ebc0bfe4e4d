"""Packs rendered files into what a host serves."""

from gamereel.base.output import Bundle, PageSize, Rendered
from gamereel.base.site import Site
from gamereel.base.theme import Theme
from gamereel.pack.compress import to_brotli, to_gzip
from gamereel.pack.csp import with_policy
from gamereel.pack.minify import minify

_TEXT_SUFFIXES = (".html", ".js", ".svg", ".webmanifest")


def pack(rendered: Rendered, site: Site, theme: Theme) -> Bundle:
    pages = {path: with_policy(minify(html)).encode() for path, html in rendered.pages.items()}
    files = {**pages, **rendered.assets, ".nojekyll": b""}
    for path, data in list(files.items()):
        if path.endswith(_TEXT_SUFFIXES):
            files[f"{path}.br"] = to_brotli(data)
            files[f"{path}.gz"] = to_gzip(data)
    sizes = (
        PageSize(path, len(data), len(files[f"{path}.gz"]), len(files[f"{path}.br"]), site.budget)
        for path, data in pages.items()
    )
    return Bundle(files, tuple(sizes))
