"""A catalogue as the forms show it, and their edits written back into its text."""

from collections.abc import Mapping, Sequence
from typing import Any

from gamereel.base.problems import BadValueError, InputError
from gamereel.editing.catalogue import CatalogueText
from studio.engine.origins import following
from studio.engine.renaming import keeping_id

Plain = dict[str, Any]

KEPT_OPEN = 3  # a list is compared with the draft, and with the draft that it first met

_latest: list[CatalogueText] = []  # parsing a long list takes seconds, and editing it does not


def opened(text: str) -> CatalogueText | None:
    """None for text that is no catalogue. The build then says what is wrong with it."""
    try:
        catalogue = next((one for one in _latest if one.text == text), None) or CatalogueText(text)
    except (InputError, BadValueError):
        return None
    _latest[:] = [catalogue, *(one for one in _latest if one is not catalogue)][:KEPT_OPEN]
    return catalogue


def edit(text: str, edits: Sequence[Mapping[str, Any]]) -> Plain:
    """`refused` tells that an edit was left out, since it would reach through an anchor."""
    catalogue, refused = opened(text), False
    if catalogue is None:
        return {"text": text, "form": None, "refused": bool(edits)}
    for one in edits:
        try:
            _apply(catalogue, one)
        except BadValueError:
            refused = True
            if one["op"] == "remove":
                break  # later edits count the games without this one
    form = {"settings": catalogue.settings, "games": catalogue.games}
    return {"text": catalogue.text, "form": form, "refused": refused}


def _apply(catalogue: CatalogueText, change: Mapping[str, Any]) -> None:
    match change:
        case {"op": "set", "path": ["site", *keys], "value": value}:
            catalogue.set_setting(".".join(keys), value)
        case {"op": "set", "path": ["games", index, *keys], "value": value, "keepsId": True}:
            with keeping_id(catalogue, index):
                catalogue.set_field(index, ".".join(keys), value)
        case {"op": "set", "path": ["games", index, *keys], "value": value}:
            with following(catalogue, index, keys[0]):
                catalogue.set_field(index, ".".join(keys), value)
        case {"op": "add", "values": values}:
            catalogue.add_game(values)
        case {"op": "remove", "index": index}:
            catalogue.remove_game(index)
        case {"op": "move", "index": index, "to": to}:
            catalogue.move_game(index, to)
        case _:
            raise ValueError(f"There is no such edit: {change}")
