"""Ids for games: readable, distinct in any script, and the same however the list is ordered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from gamereel.base.problems import Problems, quoted
from gamereel.base.site import Game
from gamereel.base.words import words

MAX_SLUG_CHARACTERS = 64


def with_ids(
    games: Sequence[Game], languages: Sequence[str], problems: Problems
) -> tuple[Game, ...]:
    """The games, with an id from the first language for each that has none."""
    taken: dict[str, Game] = {}
    for game in games:
        if game.id and (first := taken.setdefault(game.id, game)) is not game:
            lines = f"line {first.place.line} and line {game.place.line}"
            message = f"The id {quoted(game.id)} is used twice, on {lines}."
            problems.error(game.place, message, "Give one of the two another id.")

    by_game = zip(*(_ids(games, language) for language in languages), strict=True)
    return tuple(
        game if game.id else replace(game, id=own, other_ids=tuple(sorted({*others} - {own})))
        for game, (own, *others) in zip(games, by_game, strict=True)
    )


def _ids(games: Sequence[Game], language: str) -> list[str]:
    ids = [game.id or slug(game.name[language]) for game in games]
    # Namesakes are told apart by what they are, not by which comes first: by their link if that
    # is enough, so that rewording a sentence keeps shared links alive, or else by all they have.
    for tell_apart in (_link, _everything):
        uses = Counter(ids)
        ids = [
            id_
            if game.id or uses[id_] == 1
            else f"{slug(game.name[language])}-{digest(tell_apart(game, language))}"
            for game, id_ in zip(games, ids, strict=True)
        ]
    return _numbered(games, ids)


def _numbered(games: Sequence[Game], ids: list[str]) -> list[str]:
    """Exact copies can only be counted."""
    reserved = set(ids)
    copies = Counter(game.id for game in games)
    for index, (game, id_) in enumerate(zip(games, ids, strict=True)):
        if not game.id:
            copies[id_] += 1
            while copies[id_] > 1 and f"{id_}-{copies[id_]}" in reserved:
                copies[id_] += 1
            if copies[id_] > 1:
                ids[index] = f"{id_}-{copies[id_]}"
    return ids


def slug(name: str) -> str:
    return "-".join(words(name))[:MAX_SLUG_CHARACTERS].rstrip("-") or f"game-{digest(name)}"


def digest(text: str) -> str:
    return f"{crc32(text.encode()):08x}"[:5]


def _link(game: Game, language: str) -> str:
    return f"{game.name[language]} {game.url}"


def _everything(game: Game, language: str) -> str:
    text, kind = game.text and game.text[language], game.kind and game.kind.id
    return f"{_link(game, language)} {text} {kind} {game.players} {game.minutes} {game.age}"
