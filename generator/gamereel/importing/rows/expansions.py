"""Lists expansions under their base games."""

import re
from collections import Counter
from collections.abc import Sequence

from gamereel.base.site import Range
from gamereel.importing.entry import Entry
from gamereel.importing.meanings import compact
from gamereel.read.vocabulary.wording import answer

MAX_NAME_LETTERS = 300

_BREAK = re.compile(r" ?[:：] ?| [-–—] | (?=[(\[])")


def add_players(game: Entry, expansion: str, players: Range | None) -> None:
    """Only where the expansion lets a number play that the game alone does not."""
    own = game.players
    if players and own:
        is_larger = own.high is not None and (players.high is None or players.high > own.high)
        if is_larger or players.low < own.low:
            game.expansion_players[expansion] = players


class BaseGames:
    """The imported games that an expansion can belong to. Two of one name are not clear."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        counts = Counter(compact(entry.name) for entry in entries)
        self._by_name = {
            key: entry for entry in entries if (key := compact(entry.name)) and counts[key] == 1
        }
        self._all = set(counts)

    def adopt(self, name: str, named_base: str, players: Range | None) -> Entry | None:
        """Adds an expansion to the game that its row names, or that its own name starts with."""
        base, title = self._split(name[:MAX_NAME_LETTERS])
        if named_base and compact(named_base) != base:
            base, title = compact(named_base), name
        if entry := self._by_name.get(base):
            entry.expansions = tuple(dict.fromkeys([*(entry.expansions or ()), title]))
            add_players(entry, title, players)
        return entry

    def _split(self, name: str) -> tuple[str, str]:
        """The longest start that is a game's name, and the rest."""
        breaks = list(_BREAK.finditer(name))
        if not breaks and any(answer(word, "expansion") for word in name.split()):
            breaks = list(re.finditer(" ", name))  # "Wingspan European Expansion"
        for one in reversed(breaks):
            base, title = compact(name[: one.start()]), name[one.end() :]
            if base in self._all and title:
                return base, re.sub(r"^\(([^()]*)\)$", r"\1", title)
        return "", name
