"""The picker's filters and orders. Its panel, its script and the table cards' links follow these
two tables."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

from gamereel.base.link import WEIGHTS
from gamereel.base.site import EXTRAS, MODES, Game, Range, Site

KIDS_AGE = 6  # a game for this age or less is one for small children


class Match(StrEnum):
    """How a game's values of a fact must relate to the filter's. `filters/fit.ts` in the theme
    and `read/link.py` each know all of them."""

    ANY = auto()  # it has one of them
    ALL = auto()
    NONE = auto()  # it has no value
    WITHIN = auto()  # one of its ranges holds the number
    TIME = auto()  # its range starts at the time, or below
    FROM = auto()  # its figure is the number, or below
    OLDER = auto()  # it is not for small children
    BEST = auto()  # it has the number of players


@dataclass(frozen=True, slots=True)
class Filter:
    key: str  # in a link, and as the name of its control
    fact: str  # on a card, after "data-", unless the script of its part works it out
    match: Match
    of: Callable[[Game], Collection[Any]]  # a game's values of that fact
    is_figure: bool = False  # a game without it is then not known to fit, or not to
    label: str = ""  # for one that is typed, the key of its locale string
    options: tuple[tuple[str, str], ...] = ()  # for one that is ticked, values and their strings
    part: str = ""  # the part that brings its control, if that is not the panel itself


def _some(*values: object) -> list[Any]:
    return [value for value in values if value]


def _headcounts(game: Game) -> list[Range]:
    return _some(game.players, *map(game.players_with, game.expansions))


def complexity(game: Game) -> list[str]:
    return [WEIGHTS[(game.weight >= 2) + (game.weight >= 3)]] if game.weight else []


FILTERS = (
    Filter("kind", "kind", Match.ANY, lambda game: _some(game.kind and game.kind.id)),
    Filter("tag", "tag", Match.ALL, lambda game: [tag.id for tag in game.tags], part="tags"),
    Filter("players", "players", Match.WITHIN, _headcounts, True, "filter.players"),
    Filter(
        "minutes", "minutes", Match.TIME, lambda game: _some(game.minutes), True, "filter.minutes"
    ),
    Filter("age", "age", Match.FROM, lambda game: _some(game.age), True, "filter.age"),
    Filter(
        "mode",
        "mode",
        Match.ANY,
        lambda game: game.modes,
        True,
        options=tuple((mode, f"modes.{mode}") for mode in MODES),
    ),
    Filter(
        "account",
        "account",
        Match.NONE,
        lambda game: _some(game.account),
        options=(("no", "filter.account"),),
    ),
    Filter(
        "kids", "age", Match.OLDER, lambda game: _some(game.age), options=(("no", "filter.kids"),)
    ),
    Filter(
        "best",
        "best",
        Match.BEST,
        lambda game: game.best,
        options=(("yes", "filter.best"),),
        part="best",
    ),
    Filter(
        "weight",
        "complexity",
        Match.ANY,
        complexity,
        True,
        options=tuple((name, f"filter.{name}") for name in WEIGHTS),
        part="weight",
    ),
    # What is new depends on the visitor's clock, and what was played on their history.
    Filter(
        "new",
        "new",
        Match.ANY,
        lambda game: _some(game.added and "yes"),
        options=(("yes", "filter.new"),),
        part="new-games",
    ),
    Filter(
        "played",
        "played",
        Match.NONE,
        lambda game: (),
        options=(("never", "history.never"),),
        part="history",
    ),
)
# It leaves no game out, but lets those without a figure into the draw.
UNKNOWN = Filter(
    "unknown", "", Match.NONE, lambda game: (), options=(("yes", "filter.unknown"),), part="may-fit"
)

# For each value of `sort`, the key of its locale string and the filter whose fact it needs.
ORDERS = {
    "name": ("sort.name", None),
    "minutes": ("sort.minutes", "minutes"),
    "players": ("filter.players", "players"),
    "weight": ("filter.weight", "weight"),
    "added": ("sort.added", "new"),
    "played": ("history.sort", "played"),
}


def offered_filters(site: Site) -> dict[str, Filter]:
    """Those that this list has a use for, by key, each with only the options that do."""
    offered = {}
    has_gaps = False
    for row in FILTERS:
        values = [row.of(game) for game in site.games]
        if not _is_of_use(row, values, site):
            continue
        has_gaps |= row.is_figure and not all(values)
        options = row.options
        if row.match is Match.ANY:
            options = tuple(one for one in options if any(one[0] in has for has in values))
        offered[row.key] = replace(row, options=options)
    return offered | ({UNKNOWN.key: UNKNOWN} if has_gaps else {})


def _is_of_use(row: Filter, values: list[Collection[Any]], site: Site) -> bool:
    if row.part in EXTRAS:
        return site.extras is None or row.part in site.extras
    if row.match is Match.OLDER:
        return any(age <= KIDS_AGE for ages in values for age in ages)
    return any(values)


def offered_orders(filters: Collection[str]) -> dict[str, str]:
    """The keys of the locale strings, by the value of `sort`."""
    return {key: label for key, (label, needs) in ORDERS.items() if needs in (None, *filters)}
