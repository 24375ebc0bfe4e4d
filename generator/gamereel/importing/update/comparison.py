"""The three sides of an update, before anything is changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gamereel.importing.collect import Collection
from gamereel.importing.update.fingerprints import Fingerprint, name_key
from gamereel.importing.update.listing import Listing, listing_of
from gamereel.importing.update.matching import Matches, in_catalogue, match
from gamereel.importing.update.record import ImportRecord


@dataclass(frozen=True)
class Comparison:
    record: ImportRecord
    games: Sequence[Mapping[str, Any]]  # the catalogue's
    present: Sequence[Fingerprint]  # one for each of those
    found: Collection
    listing: Listing
    matches: Matches

    @cached_property
    def new(self) -> list[Fingerprint]:
        """The games that the update adds."""
        unknown = (one for one in self.matches.listed if one.before is None and one.at is None)
        return [self.listing.games[one.row] for one in unknown if one.row is not None]

    @cached_property
    def gone(self) -> dict[int, Fingerprint]:
        """By their place, the catalogue's games that came from the list and have left it."""
        found = {
            one.at: one.before
            for one in self.matches.unlisted
            if one.before and one.at is not None and not (one.is_hidden or one.before.is_owners)
        }
        return dict(sorted(found.items()))

    @cached_property
    def private(self) -> list[int]:
        """The places of those among them that the list still has, but keeps off the site."""
        keys = set(map(name_key, self.found.games.private))
        return [at for at, one in self.gone.items() if keys & {one.key, self.present[at].key}]


def compare(
    record: ImportRecord, games: Sequence[Mapping[str, Any]], found: Collection, language: str
) -> Comparison:
    """`language` is the site's default."""
    listing = listing_of(found, language)
    present = [in_catalogue(game, listing.slots.split(game)) for game in games]
    recorded = [listing.slots.as_today(one) for one in record.games]
    matches = match(recorded, present, listing.games, listing.hidden)
    return Comparison(record, games, present, found, listing, matches)
