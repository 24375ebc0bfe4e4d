"""The export of the app BG Stats. Its plays, players and locations are private, and never read."""

from typing import Any

from gamereel.importing.formats.nested.records import Record

_OWN_KEYS = {"isBaseGame", "highestWins", "minPlayerCount", "bggName"}


def is_export(value: Any) -> bool:
    if not isinstance(value, dict) or not isinstance(value.get("games"), list):
        return False
    first = next((game for game in value["games"] if isinstance(game, dict)), {})
    has_its_lists = {"plays", "players"} <= value.keys()
    return has_its_lists or bool(_OWN_KEYS & first.keys()) or any(map(_copies, value["games"]))


def games(export: Record) -> list[Record]:
    """Each game, with whether it is owned, unless the user only logs plays and has no copies."""
    records = [game if isinstance(game, dict) else {"name": game} for game in export["games"]]
    for game in records:
        if game.get("isBaseGame") in ("1", True) and "isExpansion" in game:  # it also plays alone
            game["isExpansion"] = None
    if not any(map(_copies, records)):
        return records
    return [
        game | {"own": any(copy["statusOwned"] in ("1", True) for copy in _copies(game))}
        for game in records
    ]


def _copies(game: Any) -> list[Record]:
    copies = game.get("copies") if isinstance(game, dict) else None
    if not isinstance(copies, list):
        return []
    return [copy for copy in copies if isinstance(copy, dict) and "statusOwned" in copy]
