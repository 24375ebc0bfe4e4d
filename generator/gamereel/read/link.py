"""Reads a link that is to be printed. Paper cannot be corrected, so nothing is let through that
the picker would ignore."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from gamereel.base.filters import (
    FILTERS,
    KIDS_AGE,
    ORDERS,
    UNKNOWN,
    Filter,
    Match,
    offered_filters,
    offered_orders,
)
from gamereel.base.link import Link
from gamereel.base.problems import BadValueError, Place, Problems, near_match, quoted, suggest
from gamereel.base.site import EXTRAS, Game, Site, Text
from gamereel.base.words import words
from gamereel.read.catalogue import values

MAX_NAMED_CHOICES = 12
_EXAMPLE = 'Write it in quotes, like "players=2&minutes=30".'
_ROWS = {row.key: row for row in (*FILTERS, UNKNOWN)}
_REPEATABLE = {row.key for row in FILTERS if row.match is Match.ALL or row.options[1:]}
_ONE_GAME = ("game", "about")
# Whether a game's values of a fact fit those of a filter, as the picker's script has it.
_MATCHES: dict[Match, Callable[[Collection[Any], Sequence[Any]], bool]] = {
    Match.ANY: lambda has, wanted: any(one in has for one in wanted),
    Match.ALL: lambda has, wanted: all(one in has for one in wanted),
    Match.NONE: lambda has, _: not has,
    Match.WITHIN: lambda has, wanted: any(
        one.low <= wanted[0] <= (one.high or wanted[0]) for one in has
    ),
    Match.TIME: lambda has, wanted: any(one.low <= wanted[0] for one in has),
    Match.FROM: lambda has, wanted: any(one <= wanted[0] for one in has),
    Match.OLDER: lambda has, _: all(one > KIDS_AGE for one in has),
    Match.BEST: lambda has, headcount: headcount[0] in has,
}


def read_link(typed: str, site: Site, problems: Problems) -> Link | None:
    """`typed` is a fragment, or a whole address as "Copy link" gives it."""
    place = Place(f"--link {quoted(typed)}")
    try:
        link = _link(typed, site)
    except BadValueError as error:
        problems.error(place, error.message, error.hint)
        return None
    if search := link.by_key.get("search"):
        # The page's search is more forgiving than this one, so a miss is no error.
        if hits := tuple(game for game in link.games if _mentions(game, search[0])):
            return replace(link, games=hits)
        problems.warn(place, "No game seems to fit this search.", "Try it before you print.")
    return link


def _link(typed: str, site: Site) -> Link:
    link = Link(tuple(dict.fromkeys(_setting(*pair, site) for pair in _pairs(typed))))
    filters = link.by_key
    for key, given in filters.items():
        if len(given) > 1 and key not in _REPEATABLE:
            raise BadValueError(f"A link can have only one {key}.", "Make a card for each.")
    if "best" in filters and "players" not in filters:
        raise BadValueError("best needs a number of players.", 'Write "players=4&best=yes".')
    if games := _drawn_from(site.games, filters):
        return replace(link, games=games)
    raise BadValueError("No game fits these filters.", "Loosen one of them, or leave it out.")


def _pairs(typed: str) -> list[tuple[str, str]]:
    text = typed.strip()
    if "=" not in text.partition("#")[0] or "://" in text.partition("=")[0]:
        address, _, fragment = text.partition("#")
        if "://" in address or not address.strip("./"):
            text = f"{address.partition('?')[2]}&{fragment}"
    pairs = parse_qsl(text.removeprefix("?"), keep_blank_values=True)
    if not pairs:
        raise BadValueError("This link sets nothing.", _EXAMPLE)
    return [(key.strip().casefold(), value.strip()) for key, value in pairs]


def _setting(key: str, typed: str, site: Site) -> tuple[str, Any]:
    readers = _readers(site)
    if key not in readers:
        hint = suggest(key, readers) if typed else _EXAMPLE
        raise BadValueError(f"A link has no setting {quoted(key)}.", hint)
    if "=" in typed and key != "search":
        raise BadValueError("Settings are joined with &.", _EXAMPLE)
    if not typed and key != "spin":
        raise BadValueError(f"{key} has no value.", _EXAMPLE)
    value = readers[key](typed)
    _require_control(key, value, site)
    return key, value


def _require_control(key: str, value: object, site: Site) -> None:
    """The picker ignores what it has no control for."""
    offered = offered_filters(site)
    if key == "sort" and value not in offered_orders(offered):
        key = str(ORDERS[str(value)][1])
    row = _ROWS.get(key)
    extra = row.part if row else key
    if extra in EXTRAS and site.extras is not None and extra not in site.extras:
        raise BadValueError(f"The page has no {quoted(extra)}.", f"Add {extra} to site.extras.")
    if row and key not in offered:
        message = f"The page has no such filter, since no game gives {quoted(key)} a use."
        raise BadValueError(message, "Add what it asks about to the games, or leave it out.")


def _readers(site: Site) -> dict[str, Callable[[str], Any]]:
    def one_of(what: str, choices: Iterable[str]) -> Callable[[str], str]:
        return lambda typed: _chosen(what, typed, {choice: {} for choice in choices})

    def game(typed: str) -> str:
        return _chosen("game", typed, {game.id: game.name for game in site.games})

    ticked = {
        key: one_of(key if key in _REPEATABLE else "value", [value for value, _ in row.options])
        for key, row in (_ROWS | offered_filters(site)).items()
        if row.options
    }
    return {
        "kind": lambda typed: _chosen("kind", typed, {k.id: k.label for k in site.kinds}),
        "tag": lambda typed: _chosen("tag", typed, {tag.id: tag.label for tag in site.tags}),
        "players": _headcount,
        "minutes": lambda typed: (time := values.parse_minutes(typed)).high or time.low,
        "age": values.parse_age,
        **ticked,
        "search": str,
        "sort": one_of("order", ORDERS),
        **dict.fromkeys(_ONE_GAME, game),
        "spin": lambda typed: "",
        "present": one_of("value", ["yes"]),
    }


def _chosen(what: str, typed: str, names: Mapping[str, Text]) -> str:
    """The id that `typed` is, or whose name it is."""
    if typed in names:
        return typed
    wanted = words(typed)
    found = [id_ for id_, name in names.items() if wanted in map(words, [id_, *name.values()])]
    if len(found) == 1:
        return found[0]
    if match := not found and near_match(typed, names):
        hint = f'Did you mean "{match}"?'
    elif choices := found or list(names):
        more = ", …" if choices[MAX_NAMED_CHOICES:] else "."
        hint = f"Use one of: {', '.join(choices[:MAX_NAMED_CHOICES])}{more}"
    else:
        hint = f"No game in the catalogue has a {what}."
    raise BadValueError(
        f"There is {'more than one' if found else 'no'} {what} {quoted(typed)}.", hint
    )


def _headcount(typed: str) -> int:
    players = values.parse_players(typed)
    if players.low != players.high:
        raise BadValueError(f"{quoted(typed)} is not one number.", f"Write players={players.low}.")
    return players.low


def _drawn_from(games: Sequence[Game], filters: Mapping[str, Sequence[Any]]) -> tuple[Game, ...]:
    """As in the picker: games that lack a figure count only if none is known to fit."""
    rows = [row for row in FILTERS if row.key in filters]
    named = [id_ for key in _ONE_GAME for id_ in filters.get(key, ())]

    def may_fit(game: Game, row: Filter) -> bool:
        has, wanted = row.of(game), filters["players" if row.match is Match.BEST else row.key]
        return (row.is_figure and not has) or _MATCHES[row.match](has, wanted)

    listed = [game for game in games if all(may_fit(game, row) for row in rows)]
    if named:
        return tuple(game for game in listed if {game.id} == set(named))
    known = [game for game in listed if all(row.of(game) for row in rows if row.is_figure)]
    is_sure = any(game.available for game in known) and UNKNOWN.key not in filters
    allowed = known if is_sure else listed
    # Paper outlasts a loan, so a game that is out is no reason to refuse a link.
    return tuple([game for game in allowed if game.available] or allowed)


def _mentions(game: Game, search: str) -> bool:
    labels = (one.label for one in (game.kind, *game.tags) if one)
    texts = [game.name, game.text, game.where, *labels]
    said = "".join(word for text in texts if text for one in text.values() for word in words(one))
    return all(word in said for word in words(search))
