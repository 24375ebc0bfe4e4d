"""Pairs two sets of games, by one sort of evidence after another, the surest first."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import product

from gamereel.importing.update import likeness
from gamereel.importing.update.fingerprints import HASH_LETTERS, Fingerprint, Standing, name_key

MAX_COMPARED_PAIRS = 10_000  # of namesakes; more than that are paired in their order
IN_ORDER = 0.1  # what it adds to their closeness that two namesakes hold the same place
# Where more games than this both come and go, two names may be a letter apart by chance.
SMALL_TURNOVER, BACKING_IN_A_LARGE_ONE = 10, 3
CLEAR_LEAD = 0.15  # by which a pairing of namesakes must beat every other

Games = Mapping[int, Fingerprint]
Signs = Callable[[Fingerprint], Iterable[Hashable]]
Test = Callable[[Fingerprint, Fingerprint], bool]


class Pairing:
    """Each method pairs some of the games that are still free. `old` came before `new`."""

    def __init__(self, old: Games, new: Games, never: Test = lambda one, other: False) -> None:
        self.pairs: dict[int, int] = {}
        self.unclear: list[int] = []  # new games that could as well be a namesake
        self._old, self._new = old, new
        self._free_old, self._free_new = dict(old), dict(new)
        self._never = never

    def by(self, signs: Signs, new_signs: Signs | None = None, test: Test | None = None) -> None:
        """Games that have a sign in common, and pass the test."""
        if not self._free_old or not self._free_new:
            return
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for at, game in self._free_old.items():
            for sign in filter(None, signs(game)):
                groups[sign][0].append(at)
        for at, game in self._free_new.items():
            for sign in filter(groups.__contains__, (new_signs or signs)(game)):
                groups[sign][1].append(at)
        for olds, news in groups.values():
            free_olds = [at for at in olds if at in self._free_old]
            self._pair_group(free_olds, [at for at in news if at in self._free_new], test)

    def by_values(self) -> None:
        self.by(lambda game: [(game.key, game.bgg, *sorted(likeness.telling_hashes(game).items()))])

    def by_name(self) -> None:
        def start(game: Fingerprint) -> str:
            return game.key[:HASH_LETTERS]

        def is_whole_key(one: Fingerprint, other: Fingerprint) -> bool:
            return other.key.startswith(one.key)

        self.by(lambda game: [game.bgg and (start(game), game.bgg)], test=is_whole_key)
        self.by(lambda game: [_link(game) and (start(game), _link(game))], test=is_whole_key)
        self.by(lambda game: [start(game)], test=is_whole_key)
        self.by(lambda game: sorted({game.key, *map(name_key, game.aliases)}))

    def as_renamed(self) -> None:
        """Games whose names differ, where their links or a slip explain that."""
        names = {game.key for game in self._free_old.values()}
        is_large = min(len(self._free_old), len(self._free_new)) > SMALL_TURNOVER
        backing = BACKING_IN_A_LARGE_ONE if is_large else 0

        def is_free_name(one: Fingerprint, other: Fingerprint) -> bool:
            return other.key not in names and not likeness.are_of_one_series(one, other)

        def is_joined(one: Fingerprint, other: Fingerprint) -> bool:
            return is_free_name(one, other) and likeness.link_joins(one, other)

        def is_slip(one: Fingerprint, other: Fingerprint) -> bool:
            return one.standing is Standing.PRESENT and likeness.is_slip(one, other, backing)

        self.by(self._own(lambda game: game.bgg), test=is_free_name)
        self.by(self._own(_link), test=is_joined)
        self.by(lambda game: sorted(likeness.slip_keys(game.name)), test=is_slip)

    def _own(self, sign: Callable[[Fingerprint], str]) -> Signs:
        """A sign, where no other game on either side has it."""
        old, new = (Counter(map(sign, side.values())) for side in (self._old, self._new))
        return lambda game: [sign(game)] if old[sign(game)] == new[sign(game)] == 1 else []

    def _pair_group(self, olds: Sequence[int], news: Sequence[int], test: Test | None) -> None:
        def fits(both: tuple[int, int]) -> bool:
            one, other = self._old[both[0]], self._new[both[1]]
            return not self._never(one, other) and (test is None or test(one, other))

        in_order = list(zip(olds, news, strict=False))
        if not 1 < len(olds) * len(news) <= MAX_COMPARED_PAIRS:
            self._take(filter(fits, in_order))
            return
        scores = {
            (old, new): likeness.closeness(self._old[old], self._new[new])
            for old, new in filter(fits, product(olds, news))
        }
        for both in scores.keys() & in_order if len(olds) == len(news) else ():
            scores[both] += IN_ORDER
        chosen = self._take(sorted(scores, key=lambda both: -scores[both]))
        self.unclear += self._contested(chosen, scores)

    def _take(self, candidates: Iterable[tuple[int, int]]) -> dict[int, int]:
        taken = {}
        for old, new in candidates:
            if old in self._free_old and new in self._free_new:
                del self._free_old[old], self._free_new[new]
                taken[old] = new
        self.pairs |= taken
        return taken

    def _contested(
        self, chosen: Mapping[int, int], scores: Mapping[tuple[int, int], float]
    ) -> Iterator[int]:
        """The new games that would fit about as well if they changed partners."""
        old_of = {new: old for old, new in chosen.items()}
        for (old, new), score in scores.items():
            other_new, other_old = chosen.get(old, -1), old_of.get(new, -1)
            if other_new == new or self._old[old] == self._old.get(other_old):
                continue
            if self._new[new] == self._new.get(other_new):  # exact copies cannot be mixed up
                continue
            as_chosen = scores.get((old, other_new), 0) + scores.get((other_old, new), 0)
            if as_chosen - score - scores.get((other_old, other_new), 0) < CLEAR_LEAD:
                yield new


def _link(game: Fingerprint) -> str:
    return game.hashes.get("url", "")
