"""Tells what one version of a catalogue's games lacks of another. Games are plain values."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from gamereel.read.catalogue.ids import slug

Game = Mapping[str, Any]

MOST_COMPARED_PAIRS = 10_000  # of namesakes; more than that are paired in their order
NAMESAKES_SUFFIX = re.compile(r"-[0-9a-f]{5}(-\d+)?$")


def texts_in(value: Any) -> Iterator[str]:
    """In every language, and every item of a list."""
    if isinstance(value, Mapping | list):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from texts_in(part)
    elif value:
        yield str(value)


def names_of(game: Game) -> list[str]:
    return [*texts_in(game.get("name") or game.get("builtin"))]


def same_games(left: Sequence[Game], right: Sequence[Game]) -> dict[int, int]:
    """For a position on the left, that of the same game on the right, by the surest sign."""
    pairs: dict[int, int] = {}
    for sign in (_everything, _ids, _slugs):
        taken = set(pairs.values())
        groups: dict[str, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, (games, paired) in enumerate(((left, pairs.keys()), (right, taken))):
            for at, game in enumerate(games):
                for key in () if at in paired else sign(game):
                    groups[key][side].append(at)
        for lefts, rights in groups.values():
            for one, other in _likeliest(lefts, rights, left, right):
                if one not in pairs and other not in taken:
                    pairs[one] = other
                    taken.add(other)
    return pairs


def _likeliest(
    lefts: list[int], rights: list[int], left: Sequence[Game], right: Sequence[Game]
) -> list[tuple[int, int]]:
    """Namesakes are told apart by their other values."""
    if not 1 < len(lefts) * len(rights) <= MOST_COMPARED_PAIRS:
        return list(zip(lefts, rights, strict=False))

    def shared(both: tuple[int, int]) -> int:
        return sum(right[both[1]].get(key) == value for key, value in left[both[0]].items())

    return sorted(product(lefts, rights), key=shared, reverse=True)


def _everything(game: Game) -> list[str]:
    return [repr(game)]


def _slugs(game: Game) -> list[str]:
    return [slug(name) for name in names_of(game)]


def _ids(game: Game) -> list[str]:
    """A game that was renamed keeps its old name as its id."""
    if "id" not in game:
        return _slugs(game)
    return list(dict.fromkeys([str(game["id"]), NAMESAKES_SUFFIX.sub("", str(game["id"]))]))


def is_kept(before: Any, after: Any) -> bool:
    """Whether a value is still there, even if it has gained items or languages."""
    return set(texts_in(before)) <= set(texts_in(after))
