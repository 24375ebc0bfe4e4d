"""The three-way merge: the catalogue, the newer list, and the record of the last one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import filterfalse
from typing import Any

from gamereel.base.problems import BadValueError
from gamereel.editing.catalogue import CatalogueText
from gamereel.editing.records import as_read
from gamereel.importing.catalogue_text import written_values
from gamereel.importing.entry import Entry, Remark
from gamereel.importing.joining import remove_games
from gamereel.importing.update.changes import Changes, Difference
from gamereel.importing.update.comparison import Comparison
from gamereel.importing.update.fingerprints import (
    Fingerprint,
    Standing,
    field_of,
    fingerprint,
    hash_of,
)
from gamereel.importing.update.layout import IN_NOTES
from gamereel.importing.update.matching import Match, handle_of, names_of
from gamereel.importing.update.record import with_handle
from gamereel.importing.update.slots import KEYS


@dataclass(frozen=True, slots=True)
class Merged:
    changes: Changes
    remembered: list[tuple[Fingerprint, int | None]]  # for the record, each with its new place
    origins: list[int | None]  # for each game of the catalogue, its place before

    def recorded_games(self, catalogue: CatalogueText) -> list[Fingerprint]:
        """In the catalogue's order, once its ids are settled."""
        games = catalogue.games
        placed = sorted((at, n) for n, (_, at) in enumerate(self.remembered) if at is not None)
        present = [
            with_handle(self.remembered[n][0], handle_of(games[at]), "id" in games[at])
            for at, n in placed
        ]
        # A pruned game matters only to another edition, which must not take its id.
        absent = (game for game, at in self.remembered if at is None)
        return present + [one for one in absent if one.bgg or one.standing is Standing.DELETED]


def merge(catalogue: CatalogueText, sides: Comparison, prune: bool, today: date | None) -> Merged:
    """Edits `catalogue`. The games that it adds are dated `today`."""
    return _Merger(catalogue, sides, today).run(prune)


class _Merger:
    def __init__(self, catalogue: CatalogueText, sides: Comparison, today: date | None) -> None:
        self._catalogue = catalogue
        self._sides = sides
        self._games = sides.games
        self._listing = sides.listing
        self._slots = sides.listing.slots
        self._today = today
        self._changes = Changes(had_record=bool(sides.record.games))
        given = (slot for game in sides.listing.games for slot in game.hashes)
        self._offered = {*self._slots.filled, *given}
        fields = {*map(field_of, self._offered), *self._listing.withdrawn}
        self._checks = {Remark(key, "", fate).comment for key in fields for fate in (True, False)}
        if sides.record.layout.headings.get("available") == IN_NOTES:
            self._offered.add("available")  # the last note may be gone

    def run(self, prune: bool) -> Merged:
        changes, matches, gone = self._changes, self._sides.matches, list(self._sides.gone)
        remembered = [self._take(one, row) for row, one in enumerate(matches.listed)]
        for one in matches.unlisted:
            if one.before:
                remembered.append((self._withdraw(one.before, one.at), one.at))
        changes.missing_fields = self._missing(matches.listed)
        unrecorded = [] if changes.had_record else matches.unrecorded
        strangers = [at for at in unrecorded if "builtin" not in self._games[at]]
        pruned = set(remove_games(self._catalogue, gone if prune else self._sides.private))
        changes.left = [self._name(at) for at in (*strangers, *gone) if at not in pruned]
        changes.pruned = [self._name(at) for at in gone if at in pruned]

        count = len(self._games)
        stayed = [at for at in range(count + len(changes.added)) if at not in pruned]
        places: dict[int | None, int] = {at: place for place, at in enumerate(stayed)}
        return Merged(
            changes,
            [(_placed(game, at, at in pruned), places.get(at)) for game, at in remembered],
            [at if at < count else None for at in stayed],
        )

    def _take(self, match: Match, row: int) -> tuple[Fingerprint, int | None]:
        entry, now = self._listing.entries[row], self._listing.games[row]
        if match.before is None and match.at is None:
            return self._add(entry, now), len(self._games) + len(self._changes.added) - 1
        before = match.before or self._adopted(now, match.at or 0)
        # A cell that cannot be read says nothing, nor does a column that is gone.
        unread = {"added", *(one.field for one in entry.remarks)}
        unknown = {
            slot: one
            for slot, one in before.hashes.items()
            if (slot not in self._offered or not unread.isdisjoint((slot, field_of(slot))))
            and not self._is_withdrawn(slot)
        }
        hashes, bgg = unknown | dict(now.hashes), now.bgg or before.bgg
        after = replace(now, hashes=hashes, bgg=bgg, is_owners=before.is_owners)
        if match.at is None:
            self._changes.deleted.append(entry.name)
        else:
            self._follow(match.at, before, after, entry)
            due = {one.comment for one in entry.remarks}
            self._catalogue.remove_comments(match.at, self._checks - due)
        return after, match.at

    def _add(self, entry: Entry, now: Fingerprint) -> Fingerprint:
        values = written_values(entry)
        if self._today and "added" not in values:
            values["added"] = self._today
            stamp = fingerprint("", {"added": as_read(self._today)})
            now = replace(now, hashes={**now.hashes, **stamp.hashes})
        comments = dict.fromkeys(one.comment for one in entry.remarks)
        self._catalogue.add_game(values, comments=tuple(comments))
        self._changes.added.append(entry.name)
        return now

    def _adopted(self, now: Fingerprint, at: int) -> Fingerprint:
        """Stands in for the record of a game that was in the catalogue before the list had it."""
        is_owners = self._changes.had_record or "builtin" in self._games[at]
        return Fingerprint(now.key, {}, is_owners=is_owners)

    def _withdraw(self, before: Fingerprint, at: int | None) -> Fingerprint:
        hashes = {slot: one for slot, one in before.hashes.items() if not self._is_withdrawn(slot)}
        after = replace(before, hashes=hashes)
        if at is not None:
            self._follow(at, before, after, None)
        return after

    def _is_withdrawn(self, slot: str) -> bool:
        return slot in self._listing.withdrawn or field_of(slot) in self._listing.withdrawn

    def _follow(self, at: int, before: Fingerprint, now: Fingerprint, entry: Entry | None) -> None:
        """Each value that changed in the list arrives, unless the owner changed it too."""
        changed = sorted({slot for slot, _ in before.hashes.items() ^ now.hashes.items()})
        for key in (key for key in KEYS if key in map(field_of, changed)) if changed else ():
            own = self._slots.spread(key, self._games[at].get(key), before.hashes)
            # Whether a box is on the shelf is the list's to say, whoever entered the game.
            follows = not before.is_owners or key == "available"
            arriving = []
            for slot in (slot for slot in changed if field_of(slot) == key):
                listed = now.values.get(slot) if slot in now.hashes else None
                difference = Difference(self._name(at), slot, own.get(slot), listed)
                if difference.catalogue == listed:
                    continue
                if follows and hash_of(difference.catalogue) == before.hashes.get(slot):
                    arriving.append(difference)
                elif _loosely(difference.catalogue) != _loosely(difference.list):
                    self._changes.kept.append(difference)
            if arriving:
                self._write(at, key, self._value(at, own, arriving, now, entry), arriving)

    def _value(
        self,
        at: int,
        own: Mapping[str, Any],
        arriving: Sequence[Difference],
        now: Fingerprint,
        entry: Entry | None,
    ) -> Any:
        """A field's whole value. Where none of it is the owner's, it is as an import writes it."""
        key = field_of(arriving[0].field)
        merged = {**own, **{one.field: one.list for one in arriving}}
        merged = {slot: value for slot, value in merged.items() if value is not None}
        if entry and merged == {s: value for s, value in now.values.items() if field_of(s) == key}:
            return written_values(entry).get(key)
        return self._slots.joined(key, self._games[at].get(key), own, merged)

    def _write(self, at: int, key: str, new: Any, arriving: Sequence[Difference]) -> None:
        old = self._games[at].get(key)
        try:
            if isinstance(old, dict) and isinstance(new, dict):
                for code in (code for code in new | old if old.get(code) != new.get(code)):
                    self._catalogue.set_field(at, f"{key}.{code}", new.get(code))
            else:
                self._catalogue.set_field(at, key, new)
            self._changes.changed += arriving
        except BadValueError:  # other games repeat it
            self._changes.kept += arriving

    def _missing(self, listed: Sequence[Match]) -> list[str]:
        recorded = {slot for one in listed if one.before for slot in one.before.hashes}
        missing = filterfalse(self._is_withdrawn, sorted(recorded - self._offered - {"added"}))
        return sorted(missing, key=lambda slot: (*KEYS, field_of(slot)).index(field_of(slot)))

    def _name(self, at: int) -> str:
        return names_of(self._games[at])[0]


def _placed(game: Fingerprint, at: int | None, is_pruned: bool) -> Fingerprint:
    if is_pruned or game.standing is Standing.PRUNED:
        return Fingerprint(game.key, {}, game.bgg, standing=Standing.PRUNED)
    return replace(game, standing=Standing.DELETED if at is None else Standing.PRESENT)


def _loosely(value: Any) -> str:
    """Another dash, spacing or letter case is no difference worth telling."""
    return "".join(str(value).casefold().replace("–", "-").split())
