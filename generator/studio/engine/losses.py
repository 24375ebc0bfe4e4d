"""What a new version of the draft would remove or overwrite. That waits for a yes."""

from collections.abc import Iterator, Sequence
from typing import Any

from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.comparing import Game, is_kept, names_of, same_games, texts_in
from studio.engine.comments import comments_in
from studio.engine.forms import Plain, opened
from studio.engine.project import Source

EXAMPLES_SENT = 20
EXAMPLE_LETTERS = 80
_UNLESS_SAID = {"available": "true"}  # a game that is back from loan has lost nothing
_NOT_CONTENT = ("id", "tile", "budget")  # a tile's mark and colour also stand in its game


def losses(before: Source, after: Source) -> list[Plain]:
    """Compares the two texts, whatever made the second."""
    old = opened(before.text)
    if old is None:
        return [loss("text", [{}])] if before.text != after.text else []
    new = opened(after.text) or CatalogueText("")
    found = [*_of_games(old.games, new.games), *_of_settings(old, new)]
    if any(after.files.get(name) != data for name, data in before.files.items()):
        found.append(loss("logo", [{}]))
    gone = sorted(comments_in(before.text) - comments_in(after.text))
    found.append(loss("comments", [{"name": comment} for comment in gone]))
    return [one for one in found if one["count"]]


def _of_games(old: Sequence[Plain], new: Sequence[Plain]) -> Iterator[Plain]:
    pairs = same_games(old, new)
    yield loss("games", [{"name": name_of(game)} for at, game in enumerate(old) if at not in pairs])
    changes = [
        {"name": name_of(old[at])} | change
        for at in sorted(pairs)
        for change in _changes(old[at], new[pairs[at]])
    ]
    for field in dict.fromkeys(change["field"] for change in changes):
        alike = [change for change in changes if change["field"] == field]
        yield loss("erased", [one for one in alike if not one["after"]], field)
        yield loss("changed", [one for one in alike if one["after"]], field)
    order = [pairs[at] for at in sorted(pairs)]
    if order != sorted(order):
        yield loss("order", [{}])


def _of_settings(old: CatalogueText, new: CatalogueText) -> Iterator[Plain]:
    before, after = ({**one.settings, "kinds": one.section("kinds")} for one in (old, new))
    yield loss("settings", [one for one in _changes(before, after) if one["field"] != "logo"])


def _changes(before: Plain, after: Plain) -> Iterator[Plain]:
    now = _values(after)
    for key, value in _values(before).items():
        if not is_kept(value, now.get(key)):
            after_text = shown(now.get(key, _UNLESS_SAID.get(key)))
            yield {"field": key, "before": shown(value), "after": after_text}


def _values(fields: Plain) -> Plain:
    values = {**fields.get("tile", {}), **fields}
    return {key: value for key, value in values.items() if key not in _NOT_CONTENT}


def name_of(game: Game) -> str:
    return next(iter(names_of(game)), "")


def shown(value: Any) -> str:
    text = " ".join(", ".join(texts_in(value)).split())
    return text if len(text) <= EXAMPLE_LETTERS else f"{text[: EXAMPLE_LETTERS - 1]}…"


def loss(code: str, cases: list[Plain], field: str | None = None) -> Plain:
    return {"code": code, "field": field, "count": len(cases), "examples": cases[:EXAMPLES_SENT]}
