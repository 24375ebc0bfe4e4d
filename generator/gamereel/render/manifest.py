"""The web app manifest."""

import json

from gamereel.base.site import Site
from gamereel.base.theme import PICKER, Theme
from gamereel.render.icons import ICON_SIZES, MASKABLE_ICON, MASKABLE_PX

MANIFEST = "manifest.webmanifest"
DRAW_URL = "./#spin"


def render_manifest(site: Site, theme: Theme) -> bytes:
    language, picker = site.language, theme.pages[PICKER]
    background = picker.colors[picker.background].light
    icons = [_icon(name, size) for name, size in ICON_SIZES.items()]
    builtins = {game.builtin: game.name[language] for game in site.games if game.builtin}
    # There is no "id": it would resolve against the origin and make all sites there one app.
    manifest = {
        "name": site.title[language],
        "short_name": site.title[language],
        "description": site.description[language],
        "lang": language,
        "dir": theme.string(language, "language.direction"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": background,
        "theme_color": background,
        "icons": [*icons, {**_icon(MASKABLE_ICON, MASKABLE_PX), "purpose": "maskable"}],
        "shortcuts": [
            {"name": theme.string(language, "picker.shortcut"), "url": DRAW_URL},
            *({"name": name, "url": theme.pages[page].path} for page, name in builtins.items()),
        ],
    }
    return json.dumps(manifest, ensure_ascii=False, separators=(",", ":")).encode()


def _icon(name: str, size: int) -> dict[str, str]:
    return {"src": name, "sizes": f"{size}x{size}", "type": "image/png"}
