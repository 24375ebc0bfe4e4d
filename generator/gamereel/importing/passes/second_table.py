"""Ends the list where another table starts below it, such as one of borrowers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gamereel.importing import meanings, outcomes
from gamereel.importing.headers import has_values
from gamereel.importing.plan.looks import is_contact, mentions_a_contact
from gamereel.importing.plan.people import FEW_SIGNS, are_people, is_a_full_name, signs_of_people
from gamereel.importing.plan.proposals import GAME_FACTS
from gamereel.importing.rows.values import read_cell
from gamereel.importing.shaped import Shaped, skipped
from gamereel.importing.table import TOO_MANY_CELLS, Cell, Row

SEARCHED_CELLS = 4  # from the left, for the word that shows a row to be a header
JUDGED_ROWS = 6
LARGEST_FIGURE = 1_000  # of players or minutes; a year is larger

Order = Sequence[int | None]  # for each of the list's columns, where a further table has it


def without_other_tables(table: Shaped) -> Shaped:
    """A further table of games goes on under the first one's header."""
    if table.bullets:
        return table
    rows: list[Row] = []
    order: Order | None = None
    has_ended = has_begun = False
    for block in _blocks(table.rows) if table.is_typed else [table.rows]:
        is_stray = has_begun and _are_people(block, table)
        for at, row in enumerate(block):
            follows_gap = has_begun and (at == 0 or (at == 1 and block[0].filled == 1))
            if _is_header_again(row, table):
                row, order, has_ended = skipped(row, outcomes.HEADER_AGAIN), None, False
            elif _is_another_header(row, block[at + 1 : at + JUDGED_ROWS], table, follows_gap):
                order = _order_of_games(row, table)
                has_ended = order is None
                if has_ended and follows_gap and at:
                    rows[-1] = skipped(rows[-1], outcomes.SECOND_TABLE)  # its title
                row = skipped(row, outcomes.SECOND_TABLE if has_ended else outcomes.HEADER_AGAIN)
            elif has_ended or is_stray:
                row = skipped(row, outcomes.SECOND_TABLE)
            elif order and row.filled > 1:
                row = replace(row, cells=tuple(row[column] for column in order))
            rows.append(row)
        has_begun = has_begun or any(not row.skip for row in block)
    gone = {row.number for row in rows if row.skip == outcomes.SECOND_TABLE}
    warnings = tuple(one for one in table.warnings if one.place.line not in gone)
    return replace(table, rows=tuple(rows), warnings=warnings)


def _blocks(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    """The runs of rows between blank ones. A cell with line breaks leaves a gap that is none."""
    start = 0
    for at in range(1, len(rows)):
        gap = rows[at].number - rows[at - 1].number - 1
        if gap and gap != sum(cell.broken.count("\n") for cell in rows[at - 1].cells):
            yield rows[start:at]
            start = at
    yield rows[start:]


def _is_header_again(row: Row, table: Shaped) -> bool:
    name = table.likely["name"]
    if row.skip or not table.labels or row[name].text.casefold() != table.label(name).casefold():
        return False
    pairs = [(text, table.label(at)) for at, text in enumerate(row.texts) if text]
    return len(pairs) > 1 and all(_mean_the_same(*pair) for pair in pairs)


def _is_another_header(row: Row, below: Sequence[Row], table: Shaped, follows_gap: bool) -> bool:
    """With no blank row above it, only a header that is all known words."""
    if not table.is_typed or row.skip not in ("", TOO_MANY_CELLS):
        return False
    if len(row.cells) < 2 or has_values(row) or row.filled < 2:
        return False
    has_word = any(meanings.is_heading_word(cell.text) for cell in row.cells[:SEARCHED_CELLS])
    words = (
        text for text in row.texts if has_word and not meanings.is_kind(text)
    )  # "Contact, Online"
    known = [found for found in map(meanings.heading_of, words) if found]
    people = sum(bool(found.roles & meanings.PEOPLE_ROLES) for found in known)
    first = meanings.heading_of(row[table.likely["name"]].text) if has_word else None
    if not follows_gap:
        is_named = first is not None and first.field == "name" and "activity" not in first.roles
        return len(known) == row.filled and (is_named or people > 1)
    is_of_people = people and len(known) * 2 > row.filled
    if len(known) > 1 and (is_of_people or (first and first.roles != {"activity"})):
        return True
    # A game's row can be all words too, but then the rows below it have games' figures.
    figures = [(field, one[at]) for field, at in _figure_columns(table).items() for one in below]
    names = [one[table.likely["name"]].text for one in below]
    if first and first.roles & meanings.PEOPLE_ROLES and names and all(map(is_a_full_name, names)):
        return not any("-" in cell.text and _is_a_figure(field, cell) for field, cell in figures)
    if not figures or any(_is_a_figure(field, cell) for field, cell in figures):
        return False
    return bool(first and people) or any(cell.text[:1].isdecimal() for _, cell in figures)


def _figure_columns(table: Shaped) -> dict[str, int]:
    return {one: at for one, at in table.likely.items() if one.endswith(("players", "minutes"))}


def _is_a_figure(field: str, cell: Cell) -> bool:
    figure = read_cell(field, cell).value
    return figure is not None and figure.low < LARGEST_FIGURE


def _order_of_games(header: Row, table: Shaped) -> Order | None:
    """None if the header is not one of games."""
    labels = header.texts
    fields = {(meanings.field_of(label) or "").rpartition("-")[2] for label in labels}
    order = [
        next((at for at, other in enumerate(labels) if _mean_the_same(label, other)), None)
        for label in table.labels
    ]
    is_part = len(set(order) - {None}) == header.filled
    has_name = table.likely["name"] < len(order) and order[table.likely["name"]] is not None
    is_personal = any(
        found.roles & {"contact"} for found in map(meanings.heading_of, labels) if found
    )
    is_games = is_part or (not fields.isdisjoint((*GAME_FACTS, "kind", "url")) and not is_personal)
    return order if has_name and is_games else None


def _mean_the_same(label: str, other: str) -> bool:
    one, two = meanings.heading_of(label), meanings.heading_of(other)
    if one and two and meanings.field_of(label):
        return len({(it.field, it.language, "hours" in it.roles) for it in (one, two)}) == 1
    return bool(label) and meanings.compact(label) == meanings.compact(other)


def _are_people(block: Sequence[Row], table: Shaped) -> bool:
    """Rows of people show by their names, or by a phone number in a note or as a figure."""
    figures = _figure_columns(table).values()
    contacts = sum(any(is_contact(row[at].text) for at in figures) for row in block)
    contacts += sum(mentions_a_contact("".join(row.texts)) for row in block if row.filled == 1)
    names = [row[table.likely["name"]].text for row in block]
    # Where games have their figures, others have words.
    worded = [row for row in block if any(row[at].text.isalpha() for at in figures)]
    strangers = [row[table.likely["name"]].text for row in worded]
    are_strangers = len(worded) >= len(block) - 1 and signs_of_people(strangers) >= FEW_SIGNS
    return contacts * 2 >= len(block) or are_people(names) or are_strangers
