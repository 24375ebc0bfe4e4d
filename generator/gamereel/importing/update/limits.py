"""Refuses an update whose catalogue would be past a catalogue's limits."""

from collections.abc import Mapping, Sequence
from typing import Any

from gamereel.base.problems import InputError, Place
from gamereel.importing.collect import Collection
from gamereel.importing.table import MAX_GAMES
from gamereel.importing.update.comparison import Comparison
from gamereel.importing.update.fingerprints import name_key
from gamereel.importing.update.matching import names_of
from gamereel.importing.update.record import ImportRecord
from gamereel.read.text import MAX_FILE_BYTES

MOST_CORRECTED = 500  # names, in one update

_SPLIT = "Split the list into two sites."


def refuse_far_too_many(
    record: ImportRecord, games: Sequence[Mapping[str, Any]], found: Collection
) -> None:
    """Spares pairing the games, where it is plain that too many would be added to those there."""
    if len(games) + len(found.entries) <= MAX_GAMES + MOST_CORRECTED:
        return
    links = {str(game["url"]) for game in games if "url" in game}
    keys = {name_key(name) for game in games for name in names_of(game)}
    keys.update(game.key for game in record.games)
    new = sum(name_key(one.name) not in keys and one.url not in links for one in found.entries)
    if len(games) + new > MAX_GAMES + MOST_CORRECTED:
        hint = f"{_SPLIT} Or add --prune, if this list is to replace the last one."
        raise _too_many(found, new, len(games) + new, hint)


def refuse_too_many(sides: Comparison, prune: bool) -> None:
    count, gone = len(sides.games) + len(sides.new), len(sides.gone)
    if count - gone > MAX_GAMES:
        raise _too_many(sides.found, len(sides.new), count - gone * prune, _SPLIT)
    if count > MAX_GAMES and not prune:
        hint = f"Add --prune to remove the {gone:,} that have left the list."
        raise _too_many(sides.found, len(sides.new), count, hint)


def refuse_too_large(text: str, found: Collection) -> None:
    if len(text.encode(errors="replace")) > MAX_FILE_BYTES:
        message = f"With this list, the catalogue would be over {MAX_FILE_BYTES / 1e6:.0f} MB."
        hint = "Leave out long texts, as with --columns +text=,rules=, or split the list."
        raise InputError(Place(found.source.file), message, hint, "too-large")


def _too_many(found: Collection, new: int, count: int, hint: str) -> InputError:
    message = (
        f"This would add {new:,} games, which makes {count:,}. A catalogue may hold {MAX_GAMES:,}."
    )
    return InputError(Place(found.source.file), message, hint, "too-large")
