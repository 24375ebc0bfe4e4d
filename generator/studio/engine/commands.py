"""The questions that the page can ask. page/engine.ts has their types."""

import json
from collections.abc import Callable
from dataclasses import fields

from gamereel.base.bundled import DEFAULT_THEME
from gamereel.base.fields import GameField
from gamereel.base.site import EXTRAS, GAME_FIELDS, MODES, Game
from gamereel.importing.entry import TRANSLATABLE
from gamereel.importing.meanings import FIELDS
from studio.engine import downloads, forms, lists, pictures, previews


def about() -> forms.Plain:
    """What the forms offer, from gamereel's own tables."""
    locales = (path.name.partition(".")[0] for path in DEFAULT_THEME.glob("locales/*.yaml"))
    return {
        "languages": sorted(set(locales)),
        "palette": pictures.palette(),
        "accents": pictures.ACCENTS,
        "grounds": pictures.GROUNDS,
        "fields": [_field(field) for field in GAME_FIELDS],
        "columnFields": FIELDS,
        "translatable": TRANSLATABLE,
        "modes": MODES,
        "extras": EXTRAS,
    }


def _field(field: GameField) -> forms.Plain:
    default = next(one.default for one in fields(Game) if one.name == field.attribute)
    return {"key": field.key, "holds": field.value.name, "isOnByDefault": default is True}


COMMANDS: dict[str, Callable[..., object]] = {
    "about": about,
    "marks": pictures.marks,
    "bring": lists.bring,
    "edit": forms.edit,
    "preview": previews.preview,
    "check": previews.check,
    "site": downloads.site,
    "page": downloads.page,
    "project": downloads.work,
    "list": downloads.catalogue,
    "cards": downloads.cards,
    "booklet": downloads.booklet,
    "deck": downloads.deck,
}


def answer(question: str) -> str:
    """Both are JSON. A question is a command's name and its arguments."""
    command, arguments = json.loads(question)
    return json.dumps(COMMANDS[command](**arguments))
