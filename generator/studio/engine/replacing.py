"""What the person chose for the site outlasts the games that it was tried on."""

from functools import cache

from gamereel.api.sizing import is_budget_ours
from gamereel.base.bundled import BUNDLED
from gamereel.base.command import CATALOGUE
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.comparing import same_games, texts_in
from studio.engine.forms import Plain, opened

LASTING = ("id", "mark", "color", "added")  # of a game, unless the list says otherwise


def own_part(sample: str) -> str:
    """Of a draft that still has the sample's games: the settings that are not the sample's."""
    draft, own = opened(sample), CatalogueText("")
    for key, value in draft.settings.items() if draft else ():
        if value != _sample_settings().get(key):
            own.set_setting(key, value)
    return own.text


@cache
def _sample_settings() -> Plain:
    return CatalogueText((BUNDLED / CATALOGUE).read_text("utf-8")).settings


def with_own_part(imported: str, text: str, language: str | None) -> str:
    """`imported` with the settings of `text`, and with the ids and pictures of its games that stay.

    `language` is for a site that would have none.
    """
    draft = opened(text) or CatalogueText("")
    settings, games = draft.settings, draft.games
    if is_budget_ours(draft):
        settings.pop("budget", None)
    catalogue = opened(imported)
    assert catalogue is not None
    listed = [*texts_in(catalogue.settings.get("languages"))]
    if len(listed) > 1:
        settings["languages"] = [*dict.fromkeys([*texts_in(settings.get("languages")), *listed])]
    elif not listed and language not in (None, "en"):
        settings.setdefault("languages", [language])
    for key, value in settings.items():
        catalogue.set_setting(key, value)
    arriving = catalogue.games
    for old, new in same_games(games, arriving).items():
        for key in LASTING:
            if key in games[old] and key not in arriving[new]:
                catalogue.set_field(new, key, games[old][key])
    return catalogue.text
