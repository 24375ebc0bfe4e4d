"""Keeps ids through an update, since shared links and the play history rest on them."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import count

from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.update.fingerprints import field_of, name_key
from gamereel.importing.update.matching import names_of
from gamereel.importing.update.merge import Merged
from gamereel.read.catalogue.ids import digest, slug


def keep_ids(
    catalogue: CatalogueText, before: str, merged: Merged, ids_in: Callable[[str], Sequence[str]]
) -> None:
    """Writes an id wherever a derived one would change, or would be another game's.

    `ids_in` reads a catalogue's text, which is slow, so it is called only where an id is at risk.
    """
    games, changes = catalogue.games, merged.changes
    slugs = [{slug(name) for name in names_of(game)} for game in games]
    staying = {at: origin for at, origin in enumerate(merged.origins) if origin is not None}
    new = [at for at in range(len(games)) if at not in staying]
    former = {game.handle or game.key for game, at in merged.remembered if at is None}
    former.update(map(name_key, changes.pruned))

    uses = Counter(one for each in slugs for one in each)
    uses.update(str(game["id"]) for game in games if "id" in game)
    uses.update(map(slug, changes.pruned))
    touched = [*changes.pruned, *(one.name for one in changes.changed)]
    is_renamed = any(field_of(one.field) == "name" for one in changes.changed)
    is_shared = any(uses[one] > 1 for one in (*map(slug, touched), *_all(slugs, new)))
    is_reused = any(name_key(one) in former for one in _all(slugs, new))
    if not (is_renamed or is_shared or is_reused):
        return

    old = ids_in(before) if staying or changes.pruned else []
    # A namesake that arrives takes an id itself, so that the game already there stays untouched.
    taken = {*old, *_all(slugs, staying)}
    for at in new:
        if not taken.isdisjoint(slugs[at]) or not former.isdisjoint(map(name_key, slugs[at])):
            taken.add(fresh := _fresh(slug(names_of(games[at])[0]), str(games[at]), taken))
            catalogue.set_field(at, "id", fresh)
    ids = ids_in(catalogue.text)
    # Writing one namesake's id frees the plain one for another, so all of them get theirs.
    disturbed = _all(slugs, [at for at, origin in staying.items() if ids[at] != old[origin]])
    for at, origin in staying.items():
        if slugs[at] & disturbed and "id" not in games[at]:
            catalogue.set_field(at, "id", old[origin])


def _all(slugs: Sequence[set[str]], places: Collection[int]) -> set[str]:
    return {one for at in places for one in slugs[at]}


def _fresh(stem: str, seed: str, taken: Collection[str]) -> str:
    ids = (f"{stem}-{digest(f'{seed} {attempt}')}" for attempt in count())
    return next(one for one in ids if one not in taken)
