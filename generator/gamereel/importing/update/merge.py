"""The three-way merge: the catalogue, the newer list, and the record of the last one."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gamereel.base.problems import BadValueError
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.catalogue_text import written_values
from gamereel.importing.entry import IMPORTED_FIELDS, Entry
from gamereel.importing.update.changes import Changes, Difference
from gamereel.importing.update.fingerprints import Fingerprint, fingerprint, hash_of, name_key, pair
from gamereel.importing.update.record import ImportRecord, listed_values

_KEYS = [one.key for one in IMPORTED_FIELDS]


@dataclass(frozen=True, slots=True)
class Merged:
    changes: Changes
    remembered: list[Fingerprint]  # the games of the next record
    origins: list[int | None]  # for each game of the catalogue, its place before


def merge(
    catalogue: CatalogueText,
    entries: Sequence[Entry],
    record: ImportRecord | None,
    columns: Collection[str],
    prune: bool,
) -> Merged:
    """Edits `catalogue`. `columns` are the fields that the list has a column for, even if empty."""
    return _Merger(catalogue, entries, record, columns).run(prune)


def names_of(game: dict[str, Any]) -> list[str]:
    """A game's name in each language."""
    name = game.get("name") or game.get("builtin") or ""
    return [str(one) for one in name.values()] if isinstance(name, dict) else [str(name)]


class _Merger:
    def __init__(
        self,
        catalogue: CatalogueText,
        entries: Sequence[Entry],
        record: ImportRecord | None,
        columns: Collection[str],
    ) -> None:
        self._catalogue = catalogue
        self._games = catalogue.games
        self._entries = entries
        self._values = [listed_values(entry) for entry in entries]
        self._before = dict(enumerate(record.games if record else ()))
        self._changes = Changes(had_record=record is not None)
        # A column that is gone says nothing about its values.
        offered = {*columns, *(key for values in self._values for key in values)}
        recorded = {key for game in self._before.values() for key in game.hashes}
        self._changes.missing_fields = [key for key in _KEYS if key in recorded - offered]

    def run(self, prune: bool) -> Merged:
        listed = {
            at: fingerprint(entry.name, self._values[at]) for at, entry in enumerate(self._entries)
        }
        present = self._present([*listed.values(), *self._before.values()])
        row_of = pair(listed, self._before)
        game_of_row = pair(self._before, present)
        unrecorded = _without(present, game_of_row.values())
        game_of_new = pair(_without(listed, row_of), unrecorded)

        remembered = []
        for at, now in listed.items():
            if at not in row_of:
                remembered.append(self._take_new(at, now, game_of_new.get(at)))
            else:
                row = row_of[at]
                remembered.append(
                    self._take_known(at, now, self._before[row], game_of_row.get(row))
                )

        gone = _without(self._before, row_of.values())
        left = {game_of_row[row]: row for row in gone if row in game_of_row}
        left = {game: row for game, row in left.items() if not gone[row].is_owners}
        pruned = self._prune(left) if prune else set()
        if not self._changes.had_record:
            strangers = _without(unrecorded, game_of_new.values())
            left = {game: -1 for game in strangers if "builtin" not in self._games[game]}
        self._changes.left = [self._name(game) for game in sorted(left.keys() - pruned)]
        self._changes.pruned = [self._name(game) for game in sorted(pruned)]
        remembered += _without(gone, [left[game] for game in pruned]).values()
        stayed: list[int | None] = [at for at in range(len(self._games)) if at not in pruned]
        return Merged(self._changes, remembered, stayed + [None] * len(self._changes.added))

    def _present(self, others: Sequence[Fingerprint]) -> dict[int, Fingerprint]:
        """The catalogue's games. One that was translated or renamed may still show its old name."""
        known = {one.name_key for one in others}
        present = {}
        for at, game in enumerate(self._games):
            names = [*names_of(game), *([str(game["id"])] if "id" in game else [])]
            name = next((one for one in names if name_key(one) in known), names[0])
            present[at] = fingerprint(name, {key: game[key] for key in _KEYS if key in game})
        return present

    def _take_new(self, at: int, now: Fingerprint, game: int | None) -> Fingerprint:
        """A game that the last list did not have."""
        entry = self._entries[at]
        if game is None:
            remarks = tuple(one.comment for one in entry.remarks)
            self._catalogue.add_game(written_values(entry), comments=remarks)
            self._changes.added.append(entry.name)
            return now
        is_owners = self._changes.had_record or "builtin" in self._games[game]
        for key, difference in self._differences(at, game):
            if difference.catalogue is None and not is_owners:
                self._set(at, game, difference)
            elif key in now.hashes:
                self._keep(difference)
        return replace(now, is_owners=is_owners)

    def _take_known(
        self, at: int, now: Fingerprint, before: Fingerprint, game: int | None
    ) -> Fingerprint:
        entry = self._entries[at]
        unknown = {*self._changes.missing_fields, *(one.field for one in entry.remarks)}
        hashes = {key: one for key, one in before.hashes.items() if key in unknown} | dict(
            now.hashes
        )
        if game is None:
            self._changes.deleted.append(entry.name)
        elif hashes != before.hashes:
            for key, difference in self._differences(at, game):
                if hashes.get(key) == before.hashes.get(key):
                    continue
                if hash_of(difference.catalogue) == before.hashes.get(key) and not before.is_owners:
                    self._set(at, game, difference)
                else:
                    self._keep(difference)
        return replace(now, hashes=hashes, is_owners=before.is_owners)

    def _differences(self, at: int, game: int) -> Iterator[tuple[str, Difference]]:
        for key in _KEYS:
            own, listed = self._games[game].get(key), self._values[at].get(key)
            if own != listed:
                yield key, Difference(self._name(game), key, own, listed)

    def _set(self, at: int, game: int, difference: Difference) -> None:
        value = written_values(self._entries[at]).get(difference.field)
        try:
            self._catalogue.set_field(game, difference.field, value)
            self._changes.changed.append(difference)
        except BadValueError:  # other games repeat it
            self._keep(difference)

    def _keep(self, difference: Difference) -> None:
        if _loosely(difference.catalogue) != _loosely(difference.list):
            self._changes.kept.append(difference)

    def _prune(self, games: Collection[int]) -> set[int]:
        pruned = set()
        for game in sorted(games, reverse=True):
            try:
                self._catalogue.remove_game(game)
            except BadValueError:  # other games repeat a part of it
                continue
            pruned.add(game)
        return pruned

    def _name(self, game: int) -> str:
        return names_of(self._games[game])[0]


def _without(games: dict[int, Fingerprint], taken: Collection[int]) -> dict[int, Fingerprint]:
    skipped = set(taken)
    return {at: game for at, game in games.items() if at not in skipped}


def _loosely(value: Any) -> str:
    """Another dash, spacing or letter case is no difference worth telling."""
    return "".join(str(value).casefold().replace("–", "-").split())
