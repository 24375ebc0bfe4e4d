"""Which game is which, among the record, the catalogue and the newer list."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from gamereel.importing.comparing import NAMESAKES_SUFFIX
from gamereel.importing.update import likeness
from gamereel.importing.update.fingerprints import (
    HASH_LETTERS,
    Fingerprint,
    Standing,
    fingerprint,
    name_key,
    named,
    restored,
)
from gamereel.importing.update.pairing import Games, Pairing
from gamereel.read.catalogue.ids import slug

MOST_SEARCHED = 50  # namesakes, for a recorded value in plain
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Match:
    """One game, in those of the three places that have it."""

    before: Fingerprint | None  # in the record
    at: int | None  # among the catalogue's games
    row: int | None  # among the list's
    is_hidden: bool = False  # the list has it, but does not show it


@dataclass(frozen=True, slots=True)
class Matches:
    listed: list[Match]  # in the list's order
    unlisted: list[Match]  # the rest of the record
    unrecorded: list[int]  # the rest of the catalogue
    unclear: list[str]  # namesakes that were paired on too little evidence


def names_of(game: Mapping[str, Any]) -> list[str]:
    """A catalogue's game's name in each language."""
    name = game.get("name") or game.get("builtin") or ""
    return [str(one) for one in name.values()] if isinstance(name, dict) else [str(name)]


def handle_of(game: Mapping[str, Any]) -> str:
    return name_key(str(game.get("id") or slug(names_of(game)[0])))


def in_catalogue(game: Mapping[str, Any], values: Mapping[str, Any]) -> Fingerprint:
    """A game that the owner renamed may still show its old name in its id."""
    found = fingerprint(names_of(game)[0], values)
    if "id" not in game:
        return found
    stem = NAMESAKES_SUFFIX.sub("", str(game["id"]))
    return replace(found, handle=handle_of(game), aliases=(*found.aliases, stem))


def match(
    recorded: Sequence[Fingerprint],
    present: Sequence[Fingerprint],
    listed: Sequence[Fingerprint],
    hidden: Sequence[Fingerprint],
) -> Matches:
    games, rows = dict(enumerate(present)), dict(enumerate(listed))
    before = dict(enumerate(_restored(recorded, [*present, *listed])))
    pruned = {at: one for at, one in before.items() if one.standing is Standing.PRUNED}

    in_text = _with_catalogue(_without(before, pruned), games)
    for old, at in in_text.pairs.items():
        before[old] = _as_in(before[old], games[at])
    in_list = _by_all_evidence(_without(before, pruned), rows)
    game_of, record_of = in_text.pairs, {row: old for old, row in in_list.pairs.items()}
    unshown = _by_all_evidence(_without(before, [*pruned, *in_list.pairs]), dict(enumerate(hidden)))

    # What is left of the list and the catalogue was added to both, or renamed in both.
    placed = [row for row, old in record_of.items() if old in game_of]
    met = _by_all_evidence(_without(rows, placed), _without(games, game_of.values())).pairs
    left = {at: old for old, at in _without(game_of, [*in_list.pairs, *unshown.pairs]).items()}
    renamed = {at: games[at] for at, old in left.items() if games[at].key != before[old].key}
    joined = _made_one(_without(rows, [*placed, *met]), renamed)
    met, before = met | joined, _without(before, [left[at] for at in joined.values()])
    orphans = _without(before, [*game_of, *in_list.pairs, *unshown.pairs])
    record_of |= _renamed_in_both(orphans, _without(met, record_of), rows, games)
    returned = _by_all_evidence(pruned, _without(rows, record_of)).pairs

    def of_row(row: int) -> Match:
        old = record_of.get(row, -1)
        return Match(before.get(old), game_of.get(old, met.get(row)), row)

    rest = _without(before, [*record_of.values(), *returned])
    unclear = [*(games[at] for at in in_text.unclear), *(rows[at] for at in in_list.unclear)]
    return Matches(
        listed=[of_row(row) for row in rows],
        unlisted=[Match(rest[old], game_of.get(old), None, old in unshown.pairs) for old in rest],
        unrecorded=list(_without(games, [*game_of.values(), *met.values()])),
        unclear=list(dict.fromkeys(one.name for one in unclear)),
    )


def _restored(recorded: Iterable[Fingerprint], others: Iterable[Fingerprint]) -> list[Fingerprint]:
    namesakes = defaultdict(list)
    for one in others:
        namesakes[one.key[:HASH_LETTERS]].append(one)
    return [restored(one, namesakes[one.key[:HASH_LETTERS]][:MOST_SEARCHED]) for one in recorded]


def _as_in(recorded: Fingerprint, game: Fingerprint) -> Fingerprint:
    """With what its game in the catalogue tells of it. The list may take up the owner's name."""
    names = (game.name, *game.aliases)
    if recorded.values.keys() != recorded.hashes.keys():
        recorded = named(restored(recorded, [game]), names)
    aliases = tuple(one for one in names if one != recorded.name)
    return replace(recorded, aliases=aliases) if aliases else recorded


def _with_catalogue(before: Games, games: Games) -> Pairing:
    """An id says most. Another link is an edit of the owner's here, and not another game."""
    pairing = Pairing(before, games)
    pairing.by(lambda one: [one.handle])
    pairing.by_values()
    pairing.by(
        lambda one: [(one.handle or one.key)[:HASH_LETTERS]],
        lambda game: [game.handle[:HASH_LETTERS]],
        lambda one, game: game.handle.startswith(one.handle or one.key),
    )
    pairing.by_name()
    pairing.by(lambda one: [one.handle], lambda game: [game.key, *map(name_key, game.aliases)])
    pairing.as_renamed()
    return pairing


def _by_all_evidence(old: Games, new: Games) -> Pairing:
    pairing = Pairing(old, new, never=likeness.are_other_editions)
    pairing.by_values()
    pairing.by_name()
    pairing.as_renamed()
    pairing.by(
        lambda one: [] if one.name else [frozenset(likeness.telling_hashes(one).items())],
        lambda row: [frozenset(likeness.telling_hashes(row).items())],
        likeness.is_slip_of_unknown,
    )
    return pairing


def _made_one(rows: Games, renamed: Games) -> dict[int, int]:
    """The owner deleted a row's game, and gave its name to one that has left the list."""
    pairing = Pairing(rows, renamed, never=likeness.are_other_editions)
    pairing.by(lambda one: [one.key])
    return pairing.pairs


def _renamed_in_both(
    orphans: Games, met: Mapping[int, int], rows: Games, games: Games
) -> dict[int, int]:
    """For a row, the recorded game whose values it or its game in the catalogue still has."""
    twins = {id(rows[row]): games[at] for row, at in met.items()}

    def lives_on(orphan: Fingerprint, row: Fingerprint) -> bool:
        hashes = {*row.hashes.items(), *twins[id(row)].hashes.items()}
        is_recent = orphan.standing is Standing.PRESENT
        return is_recent and likeness.telling_hashes(orphan).items() <= hashes

    pairing = Pairing(orphans, {row: rows[row] for row in met}, never=likeness.are_other_editions)
    pairing.by(lambda _: [True], test=lives_on)
    return {row: old for old, row in pairing.pairs.items()}


def _without(games: Mapping[int, T], taken: Collection[int]) -> dict[int, T]:
    skipped = set(taken)
    return {at: game for at, game in games.items() if at not in skipped}
