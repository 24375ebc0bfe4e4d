"""Joins a list with a catalogue by its games' names alone, and leaves the import record be."""

import contextlib
from collections.abc import Iterable, Sequence
from datetime import date

from gamereel.base.problems import BadValueError
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.comparing import Game, names_of, same_games


def add_new(
    catalogue: CatalogueText, listed: Sequence[Game], dates: bool
) -> tuple[list[str], list[str]]:
    """As if they were typed in, so that an update leaves them alone.

    Gives the names of those that it added, and of those that were there.
    """
    known = same_games(listed, catalogue.games)
    new = [game for at, game in enumerate(listed) if at not in known]
    for game in new:
        catalogue.add_game({**game, "added": game.get("added", date.today())} if dates else game)
    return _names(new), _names(listed[at] for at in sorted(known))


def new_names(listed: Sequence[Game], games: Sequence[Game]) -> list[str]:
    known = same_games(listed, games)
    return _names(game for at, game in enumerate(listed) if at not in known)


def remove_unlisted(catalogue: CatalogueText, listed: Sequence[Game]) -> list[str]:
    """For a catalogue whose record cannot tell which games have left the list."""
    games = catalogue.games
    known = same_games(games, listed)
    unlisted = [at for at, game in enumerate(games) if at not in known and "builtin" not in game]
    return _names(games[at] for at in remove_games(catalogue, unlisted))


def take_returns(catalogue: CatalogueText, listed: Sequence[Game]) -> None:
    """For a catalogue whose record cannot tell that it was the list that had a game on loan."""
    games = catalogue.games
    for at, row in same_games(games, listed).items():
        if "available" in games[at] and "available" not in listed[row]:
            with contextlib.suppress(BadValueError):
                catalogue.set_field(at, "available", None)


def remove_games(catalogue: CatalogueText, positions: Iterable[int]) -> list[int]:
    """Gives those that are gone. A game stays if others repeat a part of it."""
    gone = []
    for at in sorted(positions, reverse=True):
        with contextlib.suppress(BadValueError):
            catalogue.remove_game(at)
            gone.append(at)
    return gone[::-1]


def _names(games: Iterable[Game]) -> list[str]:
    return [name for game in games for name in names_of(game)[:1]]
