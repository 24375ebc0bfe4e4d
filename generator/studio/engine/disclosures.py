"""What a list would publish from a column that the site has not shown. That waits for a yes.

A reopened site cannot remember which columns were private, since it holds only what its pages
show. So the pages themselves have to vouch for a column.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.comparing import Game, is_kept, same_games
from gamereel.importing.update.fingerprints import field_of
from gamereel.importing.update.record import SECTION as RECORD
from studio.engine.forms import Plain
from studio.engine.losses import loss, name_of, shown
from studio.engine.origins import FREE_TEXTS

_NOT_A_COLUMN = ("name", "id", "added")


class _Cell(NamedTuple):
    name: str  # its game's
    value: Any
    is_of_new_game: bool
    before: Any  # what the game had in that field
    after: Any


def disclosures(
    listed: Sequence[Game], old: CatalogueText, new: CatalogueText, chosen: Collection[str]
) -> Iterator[Plain]:
    """`listed` are the list's games, which have made `new` of `old`. `chosen` fields have a yes."""
    games = old.games
    if not games:
        return
    fields, has_record = {key for game in games for key in game}, bool(old.section(RECORD))
    for slot, cells in _by_slot(listed, games, new.games).items():
        field = field_of(slot)
        is_shown = _are_on_the_site(cells) if field in FREE_TEXTS else field in fields
        if is_shown or slot in chosen or field in chosen:
            continue
        arriving = [cell for cell in cells if _arrives(cell)]
        # A draft with a record knows its private columns, unless a reopened site's first list
        # lacked one. So it asks only about words for the games that it has.
        is_worded = field in FREE_TEXTS and not all(cell.is_of_new_game for cell in arriving)
        if arriving and (is_worded or not has_record):
            cases = [{"name": cell.name, "after": shown(cell.value)} for cell in arriving]
            yield loss("public", cases, slot)


def _by_slot(
    listed: Sequence[Game], old: Sequence[Game], new: Sequence[Game]
) -> dict[str, list[_Cell]]:
    """Each language of a text is a column of its own, such as "text.de"."""
    was, now = same_games(listed, old), same_games(listed, new)
    cells = defaultdict(list)
    for row, at in sorted(now.items()):
        game, before = listed[row], old[was[row]] if row in was else {}
        for key in (key for key in game if key not in _NOT_A_COLUMN):
            by_language = game[key] if isinstance(game[key], dict) else {"": game[key]}
            for code, value in by_language.items():
                cell = _Cell(name_of(game), value, not before, before.get(key), new[at].get(key))
                cells[f"{key}.{code}" if code else key].append(cell)
    return cells


def _are_on_the_site(cells: Sequence[_Cell]) -> bool:
    """Not if the games' texts are typed ones, or another column's."""
    agree = [is_kept(cell.value, cell.before) for cell in cells if cell.before]
    return 2 * sum(agree) > len(agree)


def _arrives(cell: _Cell) -> bool:
    """One that overwrites a value is told as that."""
    is_added = is_kept(cell.value, cell.after) and not is_kept(cell.value, cell.before)
    return is_added and is_kept(cell.before, cell.after)
