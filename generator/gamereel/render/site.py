"""Everything that is rendered for a site."""

from collections.abc import Sequence
from dataclasses import replace

from gamereel.base.output import Rendered
from gamereel.base.site import Site, Tile
from gamereel.base.theme import PICKER, Theme
from gamereel.render.icons import app_tile, render_icons
from gamereel.render.logo import with_logo_plate
from gamereel.render.manifest import MANIFEST, render_manifest
from gamereel.render.missing import render_missing
from gamereel.render.pages import render_page
from gamereel.render.preview import PREVIEW, render_preview


def render_site(site: Site, theme: Theme, tiles: Sequence[Tile]) -> Rendered:
    theme = with_logo_plate(site, theme)
    logo = {site.logo.file: site.logo.data} if site.logo else {}
    pages = {page.file: render_page(page, site, theme, tiles) for page in theme.pages.values()}
    icons = render_icons(app_tile(site, theme))
    return Rendered(
        pages={file: html for file, (html, _) in pages.items()},
        left_out=pages[theme.pages[PICKER].file][1],
        assets={**icons, **logo, MANIFEST: render_manifest(site, theme)},
        missing=render_missing(site, theme),
    )


def with_preview(rendered: Rendered, site: Site, theme: Theme, tiles: Sequence[Tile]) -> Rendered:
    """Adds the picture for link previews, whose tags need the site's whole address."""
    if site.url is None:
        return rendered
    picker = theme.pages[PICKER]
    picture = render_preview(app_tile(site, theme), tiles, picker.colors[picker.background].light)
    return replace(rendered, assets={**rendered.assets, PREVIEW: picture})
