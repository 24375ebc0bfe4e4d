"""Corrects a catalogue when a list that went into it is read again, with other columns."""

import contextlib
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from gamereel.base.problems import BadValueError
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.comparing import Game, same_games, texts_in
from gamereel.importing.joining import remove_games
from gamereel.importing.update.record import COMMENT
from gamereel.importing.update.record import SECTION as RECORD

# An edited text still gives a cell away if the two have this many letters in a row in common,
# or if one holds all of the other, and that is more than a figure.
TELLING_LETTERS = 12
FEWEST_LETTERS = 3
# A catalogue with a version 1 record quotes, in a comment, each cell that could not be read.
_QUOTING_REMARK = re.compile(r'(?m)^ +# Check [a-z-]+: .*".*\n')


@dataclass(frozen=True, slots=True)
class Reading:
    games: Sequence[Game]
    sheet: str | None
    encoding: str | None
    fields: Mapping[int, str]  # of the columns that were read, by their numbers

    @classmethod
    def of(cls, games: Sequence[Game], report: Mapping[str, Any]) -> "Reading":
        fields = {one["number"]: one["field"] for one in report["columns"] if one["field"]}
        encoding = report["encoding"] and report["encoding"]["name"]
        return cls(games, report["sheet"], encoding, fields)

    @property
    def name_columns(self) -> set[int]:
        return {at for at, field in self.fields.items() if field.partition(".")[0] == "name"}


def corrected(
    text: str, old: Reading, new: Reading, met: CatalogueText, traced: Mapping[str, set[str]]
) -> str:
    """Without what only the `old` reading brought. `met` is the catalogue before the list came.

    A value that the owner typed stays, unless it was made of a cell that is not read any more.
    `traced` has, by field, further texts that are known to come from the columns that changed.
    """
    has_lost_columns = bool(old.fields.keys() - new.fields.keys())
    catalogue = CatalogueText(_QUOTING_REMARK.sub("", text) if has_lost_columns else text)
    present = _present(old.games, catalogue.games)
    for key, texts in traced.items():
        _withdraw(catalogue, key, texts - {*texts_in([game.get(key) for game in new.games])})
    _correct(catalogue, present, old, new, met)
    return catalogue.text


def _withdraw(catalogue: CatalogueText, key: str, texts: Collection[str]) -> None:
    for at, game in enumerate(catalogue.games):
        if any(text in texts for text in texts_in(game.get(key))):
            with contextlib.suppress(BadValueError):
                catalogue.set_field(at, key, _without(game[key], texts.__contains__) or None)


def _correct(
    catalogue: CatalogueText,
    present: Mapping[int, int],
    old: Reading,
    new: Reading,
    met: CatalogueText,
) -> None:
    games, reread = catalogue.games, same_games(old.games, new.games)
    for row in present.keys() & reread.keys():
        at = present[row]
        _correct_game(catalogue, at, games[at], old.games[row], new.games[reread[row]])

    # A game that was there before the list came stays, unless its name is none at all.
    dropped = present.keys() - reread.keys()
    older = dropped & same_games(old.games, met.games).keys()
    is_misread = _are_names_misread(old, new)
    if remove_games(catalogue, (present[row] for row in dropped if is_misread or row not in older)):
        # The record would take them for games that the owner deleted, and keep their rows out.
        record = None if is_misread and older else met.section(RECORD)
        if record:
            catalogue.set_section(RECORD, record, COMMENT)
        else:
            catalogue.remove_section(RECORD, COMMENT)


def _are_names_misread(old: Reading, new: Reading) -> bool:
    is_same_list = old.sheet == new.sheet
    return is_same_list and (
        old.encoding != new.encoding or not old.name_columns <= new.name_columns
    )


def _present(old: Sequence[Game], games: Sequence[Game]) -> dict[int, int]:
    """Where each row's game is. One that was renamed without an id is told by a text of its own."""
    pairs = same_games(old, games)
    paired = set(pairs.values())
    strangers = {
        text: at for at, game in enumerate(games) if at not in paired for text in _long_texts(game)
    }
    for row, game in enumerate(old):
        found = {strangers.get(text) for text in _long_texts(game)} - paired
        if row not in pairs and (known := [at for at in found if at is not None]):
            pairs[row] = min(known)
            paired.add(min(known))
    return pairs


def _long_texts(game: Game) -> list[str]:
    texts = texts_in([game.get(key) for key in ("text", "rules", "where")])
    return [text for text in texts if len(text) >= TELLING_LETTERS]


def _correct_game(catalogue: CatalogueText, at: int, game: Game, old: Game, new: Game) -> None:
    for key in {**old, **new}:
        if old.get(key) == new.get(key):
            continue
        withdrawn = set(texts_in(old.get(key))) - set(texts_in(new.get(key)))
        is_gone = partial(_is_made_of_any, withdrawn)
        own = None if game.get(key) == old.get(key) else _without(game.get(key), is_gone)
        value = own or new.get(key)
        if value != game.get(key):
            with contextlib.suppress(BadValueError):
                catalogue.set_field(at, key, value)


def _without(value: Any, is_gone: Callable[[str], bool]) -> Any:
    if isinstance(value, Mapping):
        return {key: rest for key, one in value.items() if (rest := _without(one, is_gone))}
    if isinstance(value, list):
        return [rest for one in value if (rest := _without(one, is_gone))]
    return None if value is None or is_gone(value) else value


def _is_made_of_any(cells: Collection[str], typed: str) -> bool:
    return any(is_made_of(typed, cell) for cell in cells)


def is_made_of(typed: str, cell: str) -> bool:
    one, other = typed.casefold(), cell.casefold()
    shared = SequenceMatcher(None, one, other, autojunk=False).find_longest_match().size
    return one == other or shared >= max(FEWEST_LETTERS, min(TELLING_LETTERS, len(one), len(other)))
