"""Everything that is rendered for a site."""

from collections.abc import Sequence

from gamereel.base.output import Rendered
from gamereel.base.site import Site, Tile
from gamereel.base.theme import Theme
from gamereel.render.icons import app_tile, render_icons
from gamereel.render.manifest import MANIFEST, render_manifest
from gamereel.render.pages import render_pages


def render_site(site: Site, theme: Theme, tiles: Sequence[Tile]) -> Rendered:
    return Rendered(
        pages=render_pages(site, theme, tiles),
        assets={**render_icons(app_tile(site, theme)), MANIFEST: render_manifest(site, theme)},
    )
