"""Corrects a catalogue when a list that went into it is read again, with other columns."""

import contextlib
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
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


def corrected(text: str, old: Reading, new: Reading, met: CatalogueText) -> str:
    """Without what only the `old` reading brought. `met` is the catalogue before the list came.

    A value that the owner typed stays, unless it was made of a cell that is not read any more.
    """
    has_lost_columns = bool(old.fields.keys() - new.fields.keys())
    catalogue = CatalogueText(_QUOTING_REMARK.sub("", text) if has_lost_columns else text)
    _correct(catalogue, old, new, met)
    return catalogue.text


def _correct(catalogue: CatalogueText, old: Reading, new: Reading, met: CatalogueText) -> None:
    games, reread = catalogue.games, same_games(old.games, new.games)
    present = _present(old.games, games)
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
        own = None if game.get(key) == old.get(key) else _without(game.get(key), withdrawn)
        value = own or new.get(key)
        if value != game.get(key):
            with contextlib.suppress(BadValueError):
                catalogue.set_field(at, key, value)


def _without(value: Any, cells: Collection[str]) -> Any:
    if isinstance(value, Mapping):
        return {key: rest for key, one in value.items() if (rest := _without(one, cells))}
    if isinstance(value, list):
        return [rest for one in value if (rest := _without(one, cells))]
    return None if value is None or any(_is_made_of(value, cell) for cell in cells) else value


def _is_made_of(typed: str, cell: str) -> bool:
    one, other = typed.casefold(), cell.casefold()
    shared = SequenceMatcher(None, one, other, autojunk=False).find_longest_match().size
    return one == other or shared >= max(FEWEST_LETTERS, min(TELLING_LETTERS, len(one), len(other)))
