"""Which row of a table holds its headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gamereel.importing.meanings import PEOPLE_ROLES, counts_hours, field_of, heading_of, role_of
from gamereel.importing.spread import headcount_labels
from gamereel.importing.table import Row
from gamereel.read.vocabulary.wording import mentions

SEARCHED_ROWS = 30  # for the header, from the top
MAX_TITLE_ROWS = 4  # above a header that has only one known heading

_ALSO_CELLS = ("available", "private", "publish", "video")  # as "On loan" is, in a game's row
_VALUE = re.compile(r"\d|https?://|www\.")


@dataclass(frozen=True, slots=True)
class Header:
    labels: tuple[str, ...]
    first: int  # the header's rows are rows[first:end]
    end: int


def _is_end(label: str) -> bool:
    return role_of(label) in ("low", "high")


def _is_unit(label: str) -> bool:
    return role_of(label) in ("hours", "minutes")


def _says_name(label: str) -> bool:
    found = heading_of(label)
    return bool(found and found.field == "name" and found.roles != {"game"})


def find_header(rows: Sequence[Row]) -> Header | None:
    """The row that names the most fields, if there is one that cannot be a game."""
    best, best_score = None, 0
    for index, row in enumerate(rows[:SEARCHED_ROWS]):
        fields = {field_of(text) for text in row.texts if text} - {None, *_ALSO_CELLS}
        if len(fields) == 1 and not _may_be_sparse_header(rows, index, "name" in fields):
            continue
        if "name" not in fields and sum(map(bool, map(_VALUE.match, row.texts))) >= len(fields):
            continue  # a game, two of whose words happen to be headings
        score = len(fields) + ("name" in fields)
        if score > best_score:
            best, best_score = index, score
        if "name" in fields and len(fields) > 1:
            break
    return None if best is None else header_at(rows, best)


def _may_be_sparse_header(rows: Sequence[Row], index: int, has_name: bool) -> bool:
    row = rows[index]
    counts = headcount_labels(row.texts)
    words = [text for at, text in enumerate(row.texts) if at not in counts]
    if not has_name or index > MAX_TITLE_ROWS or any(map(_VALUE.match, words)):
        return False
    if any(found and found.roles == {"activity"} for found in map(heading_of, row.texts)):
        return False
    # "Name" is a heading wherever it stands, but "Board game" may be the kind of the first game.
    is_sure = any(map(_says_name, row.texts))
    if row.filled > 1:
        is_likely = is_sure or bool(heading_of(row[0].text)) or _heads_values(rows, index)
        return is_likely and all(above.filled < row.filled for above in rows[:index])
    # A lone "Games" above wider rows is a title. Below other lone words, it needs a gap above it.
    below = rows[index + 1 : index + SEARCHED_ROWS]
    is_title = bool(below) and all(other.filled > 1 for other in below)
    is_on_top = index == 0 or (index == 1 and is_sure)
    return not is_title and (is_on_top or row.number - rows[index - 1].number > 1)


def find_odd_header(rows: Sequence[Row]) -> Header | None:
    """A header in unknown words: above a column of numbers or links, or a form's questions."""
    for index, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        if row.filled > 1:
            is_likely = _heads_values(rows, index) or _is_a_forms(row)
            is_header = is_likely and not has_values(row)
            return header_at(rows, index) if is_header else None
    return None


def has_values(row: Row) -> bool:
    return any(map(_VALUE.match, row.texts))


def _is_a_forms(row: Row) -> bool:
    def count(*roles: str) -> int:
        return sum(any(mentions(text, "headings", one) for one in roles) for text in row.texts)

    return count("name", "game", *PEOPLE_ROLES) > 1 and count("choice", "contact", "stamp") > 0


def _heads_values(rows: Sequence[Row], index: int) -> bool:
    below = rows[index + 1 : index + SEARCHED_ROWS]
    for column, label in enumerate(rows[index].texts):
        values = [other[column].text for other in below if other[column].text]
        if label and sum(bool(_VALUE.match(value)) for value in values) * 2 > len(values):
            return True
    return False


def header_at(rows: Sequence[Row], index: int) -> Header:
    """The header in `rows[index]`, joined with a row that splits it into "min" and "max"."""
    row = rows[index]
    if index + 1 < len(rows) and _refines(rows[index + 1], row):
        return Header(_joined(row, rows[index + 1]), index, index + 2)
    if index and any(map(_is_end, row.texts)):
        labels = _joined(rows[index - 1], row)
        if any(field_of(new) for new in set(labels) - set(row.texts)):
            return Header(labels, index - 1, index + 1)
    return Header(with_ends_named(row.texts), index, index + 1)


def _refines(lower: Row, upper: Row) -> bool:
    """Whether `lower` has no game, only ends of ranges and units for the headings above."""
    words = [cell.text for at, cell in enumerate(lower.cells) if cell != upper[at]]
    known = [word for word in words if _is_end(word) or _is_unit(word)]
    names = [at for at, label in enumerate(upper.texts) if field_of(label) == "name"]
    known += [lower[at].text for at in headcount_labels(lower.texts)]
    return bool(known and names) and lower[names[0]].text in ("", upper[names[0]].text)


def _joined(upper: Row, lower: Row) -> tuple[str, ...]:
    labels, group, counts = [], "", headcount_labels(lower.texts)
    for column in range(max(len(upper.cells), len(lower.cells))):
        above, below = upper[column].text, lower[column].text
        group = above or group
        if column in counts:
            labels.append(below)
        elif _is_end(below) or (field_of(above) and _is_unit(below)):
            labels.append(f"{group} {below}")
        else:
            labels.append(above if field_of(above) and not field_of(below) else below or above)
    return tuple(labels)


def with_ends_named(labels: Sequence[str]) -> tuple[str, ...]:
    """Spells out the bare "to" in headings such as "Players from", "to"."""
    named = list(labels)
    for column in range(1, len(named)):
        before = (field_of(named[column - 1]) or "").removeprefix("min-")
        if before in ("players", "minutes") and role_of(named[column]) == "high":
            unit = " (h)" if counts_hours(named[column - 1]) else ""
            named[column] = f"{before} {named[column]}{unit}"
    return tuple(named)
