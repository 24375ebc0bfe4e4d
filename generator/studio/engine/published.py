"""The catalogue that travels with a built site. It holds only what the pages show."""

from collections.abc import Collection, Mapping
from typing import Any

from gamereel.base.fields import Value
from gamereel.base.site import GAME_FIELDS, Site
from gamereel.editing.catalogue import CatalogueText
from gamereel.read.catalogue.fields import GAME_KEYS, TILE_KEYS
from gamereel.read.catalogue.settings import SITE_KEYS
from gamereel.read.catalogue.texts import parse_language
from gamereel.read.yaml.shapes import Field
from studio.engine.forms import Plain

_TEXTS = (Value.TEXT, Value.TEXTS, Value.PROSE, Value.KIND, Value.TAGS)
_TRANSLATED = {"title", "description", *(one.key for one in GAME_FIELDS if one.value in _TEXTS)}


def published(draft: CatalogueText, site: Site) -> str:
    """Written afresh from the values, so that no comment, record or unknown key comes along."""
    catalogue = CatalogueText("")
    settings = _shown(draft.settings, SITE_KEYS, site)
    settings.pop("budget", None)
    if site.logo:
        settings["logo"] = site.logo.file
    if settings:
        catalogue.set_section("site", settings)
    if draft.section("kinds") and site.kinds:
        catalogue.set_section("kinds", {kind.id: _plain(kind.label) for kind in site.kinds})
    for game in draft.games:
        values = _shown(game, GAME_KEYS, site)
        if tile := _shown(values.pop("tile", {}), TILE_KEYS, site):
            values = {key: one for key, one in values.items() if key not in tile} | {"tile": tile}
        catalogue.add_game(values)
    return catalogue.text


def _shown(values: Plain, known: Collection[Field], site: Site) -> Plain:
    keys = {one.name for one in known}
    return {
        key: _in_languages(value, site) if key in _TRANSLATED else value
        for key, value in values.items()
        if key in keys
    }


def _in_languages(value: Any, site: Site) -> Any:
    """Without translations that the site does not offer. Its first stands in for a missing one."""
    if isinstance(value, list):
        return [_in_languages(item, site) for item in value]
    if not isinstance(value, dict):
        return value
    if names := [key for key in value if key.casefold() in ("name", "title")]:  # an expansion's
        return value | {key: _in_languages(value[key], site) for key in names}
    given = {parse_language(code): text for code, text in value.items() if text}
    wanted = {one for code in site.languages for one in (code, code.partition("-")[0])}
    if not given.keys() & {site.language, site.language.partition("-")[0]}:
        wanted.update([*given][:1])
    return {code: text for code, text in given.items() if code in wanted}


def _plain(text: Mapping[str, str]) -> str | dict[str, str]:
    return dict(text) if len(set(text.values())) > 1 else next(iter(text.values()))
