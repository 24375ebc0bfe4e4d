"""What is printed about each game, in each language, and in what order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from urllib.parse import urljoin, urlsplit

from gamereel.base.filters import complexity
from gamereel.base.site import Expansion, Game, Range, Site, Text, Tile
from gamereel.base.theme import Theme
from gamereel.render.paper import localiser_for, readable, tiles_by_id
from gamereel.render.prose import runs


@dataclass(frozen=True, slots=True)
class Version:
    """Some phrases in one language."""

    language: str
    direction: str
    phrases: tuple[str, ...]


# One for each language; one alone where all would read the same; none where there are no words.
Versions = tuple[Version, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    game: Game
    number: int  # by which the index finds it, as only the browser knows the pages
    tile: Tile
    name: Versions
    kind: Versions
    figures: Versions
    text: Versions
    rules: Versions
    notes: Versions
    addresses: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Chapter:
    heading: Versions
    entries: Sequence[Entry]


class Wording:
    """Gives plain texts in each of the languages that are printed."""

    def __init__(self, site: Site, theme: Theme, languages: Sequence[str]) -> None:
        self.localisers = {code: localiser_for(site, theme, code) for code in languages}

    def each(self, phrases: Callable[[str], Iterable[str]]) -> Versions:
        versions = tuple(
            Version(code, localiser.directions[code], tuple(phrases(code)))
            for code, localiser in self.localisers.items()
        )
        if len({version.phrases for version in versions}) > 1:
            return versions
        return versions[:1] if versions[0].phrases else ()

    def text(self, text: Text | None) -> Versions:
        return self.each(lambda code: [text[code]] if text else [])

    def string(self, key: str, **values: object) -> Versions:
        return self.each(lambda code: [self.say(code, key, **values)])

    def say(self, code: str, key: str, **values: object) -> str:
        return self.localisers[code].t(key, **values).unescape()


def chapters_of(games: Sequence[Game], site: Site, theme: Theme, wording: Wording) -> list[Chapter]:
    """A chapter for each kind, in the filter's order, and last one for the games without."""
    tiles, numbers = tiles_by_id(site, theme), count(1)
    by_kind: dict[str | None, list[Game]] = {kind.id: [] for kind in site.kinds}
    for game in games:
        by_kind.setdefault(game.kind.id if game.kind else None, []).append(game)
    has_kinds = any(game.kind for game in games)
    others = wording.string("booklet.others") if has_kinds else ()
    chapters = []
    for members in filter(None, by_kind.values()):
        entries = [_entry(game, next(numbers), tiles[game.id], site, wording) for game in members]
        chapters.append(Chapter(entries[0].kind or others, entries))
    return chapters


def _entry(game: Game, number: int, tile: Tile, site: Site, wording: Wording) -> Entry:
    links = (urljoin(site.url or "", link) for link in (game.url, game.video) if link)
    return Entry(
        game,
        number,
        tile,
        name=wording.text(game.name),
        kind=wording.text(game.kind.label if game.kind else None),
        figures=wording.each(lambda code: _figures(game, code, wording)),
        text=wording.text(game.text),
        rules=wording.text(game.rules),
        notes=wording.each(lambda code: _notes(game, code, wording)),
        # A link within the site leads nowhere from paper, unless the site has an address.
        addresses=tuple(readable(link) for link in links if urlsplit(link).netloc),
    )


def _players(players: Range, code: str, wording: Wording) -> str:
    return wording.say(code, "card.player" if players.high == 1 else "card.players", range=players)


def _figures(game: Game, code: str, wording: Wording) -> Iterator[str]:
    if game.players:
        yield _players(game.players, code, wording)
    if game.minutes:
        yield wording.say(code, "card.minutes", range=game.minutes)
    if game.age:
        yield wording.say(code, "card.age", age=game.age)
    if game.best:
        yield wording.say(code, "card.best", counts=runs(game.best))
    for level in complexity(game):
        yield wording.say(code, f"filter.{level}")
    for mode in game.modes:
        yield wording.say(code, f"modes.{mode}")
    if game.account:
        yield wording.say(code, "card.account")


def _notes(game: Game, code: str, wording: Wording) -> Iterator[str]:
    def with_players(expansion: Expansion) -> str:
        if not expansion.players:
            return expansion[code]
        return f"{expansion[code]} ({_players(expansion.players, code, wording)})"

    lists = {
        "details.where": [game.where[code]] if game.where else [],
        "details.expansions": [with_players(expansion) for expansion in game.expansions],
        "filter.tags": [tag.label[code] for tag in game.tags],
    }
    for key, items in lists.items():
        if items:
            label = wording.say(code, key)
            yield wording.say(code, "booklet.note", label=label, text=" · ".join(items))
