"""The page that a host shows for an address that does not exist."""

from dataclasses import replace
from urllib.parse import urlsplit

from gamereel.base.site import Site
from gamereel.base.theme import PICKER, Theme
from gamereel.render.pages import page_context
from gamereel.render.templates import render_template


def render_missing(site: Site, theme: Theme) -> str:
    page = replace(
        theme.pages[PICKER], template="404.html", styles=("base", "missing"), scripts=("missing",)
    )
    # Without the games, so that the page is the same for any list.
    context = page_context(page, replace(site, games=(), counter=None), theme, ())
    root = "/" + urlsplit(site.url or "").path.lstrip("/")
    return render_template(theme, page.template, {**context, "root": root})
