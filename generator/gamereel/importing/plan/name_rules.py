"""The rules for the column of names, where a mistake puts people on a public site."""

from collections.abc import Iterator, Sequence
from statistics import median

from gamereel.importing.formats.prose.bullets import is_phrase
from gamereel.importing.meanings import CERTAIN, FILTERS, TRANSLATED, UNPUBLISHED
from gamereel.importing.plan.column import MOST, NEARLY_ALL, Column, Columns
from gamereel.importing.plan.looks import guess_facts, may_be_name
from gamereel.importing.plan.people import (
    has_contacts,
    holds_grown_ups,
    holds_people,
    holds_titles,
    is_bare_name,
    may_hold_people,
    names_people,
)
from gamereel.importing.plan.proposals import (
    GAME_FACTS,
    MAYBE,
    SURE,
    Proposal,
    Reason,
    standing,
    weighed,
)
from gamereel.read.vocabulary.known import is_known_game, is_like_a_title
from gamereel.read.vocabulary.wording import mentions

MAX_NAME_LETTERS = 45  # of the median name
REPETITIVE = 0.6  # a column with no more distinct cells than this holds no names
OFTEN_KNOWN = 0.25  # of a column's cells are well-known games

# What each sign adds to a column's confidence.
SAYS_GAME = 10  # its heading is "Game", and not just "Name"
KNOWN_GAMES = 25
ASKS_FOR_A_GAME = 60  # as "Favourite game" does
STANDS_OUT = 20  # no other column has such cells, unless it has people's names
STANDS_ALONE = 35  # no other at all, under a header that is otherwise one of games


def headed_as_names(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """Beside "Game", a column "Name" is as likely to hold people, so both are proposed."""
    headed = [column for column in columns if column.field == "name"]
    headed = [column for column in headed if column.share(may_be_name) > MOST] or headed
    headed.sort(key=lambda one: (_rank(one), "game" not in one.roles, _is_translation(one)))
    for column in headed:
        is_rival = _rank(column) == _rank(headed[0]) and not _is_translation(column)
        if column is headed[0] or is_rival:
            confidence = SURE + column.share(is_like_a_title)  # which breaks ties
            confidence += SAYS_GAME * ("game" in column.roles) + KNOWN_GAMES * _is_known(column)
            yield Proposal(column.index, "name", confidence, Reason.HEADING)


def the_only_column(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    filled = [column.index for column in columns if column.cells]
    if not columns.table.labels and len(filled) <= 1:
        yield Proposal(min(filled, default=0), "name", SURE, Reason.HEADING)


def names_by_their_cells(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """Where no heading names the games, or only a "Name" that may be a person's."""
    headed = _headed(columns, before)
    if any(
        not is_bare_name(one) or (holds_titles(one) and not holds_people(one)) for one in headed
    ):
        return
    is_vacant = all(names_people(column, columns, before) for column in headed)
    is_suspect = is_vacant or any(map(may_hold_people, headed))
    for column in _candidates(columns, before):
        has_the_games = bool(headed) and is_suspect and _is_known(column)
        is_asked = has_the_games or _asks_for_a_game(column, is_suspect)
        # A heading such as "Notes" or "Last played" speaks against, short of strong evidence.
        if not _is_spoken_for(column) or (is_asked and (is_vacant or column.has_word("game"))):
            confidence = MAYBE - 1 + min(column.distinct_share, NEARLY_ALL)  # which breaks ties
            confidence += KNOWN_GAMES * _is_known(column) + ASKS_FOR_A_GAME * is_asked
            yield Proposal(column.index, "name", confidence, Reason.CELLS)


def the_column_that_stands_out(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """Names nearly all differ, where kinds and shops repeat."""
    headed = _headed(columns, before)
    if not all(names_people(column, columns, before) for column in headed):
        return
    candidates = [one for one in _candidates(columns, before) if not _is_spoken_for(one)]
    lone = _standing_out([one for one in candidates if not holds_people(one)])
    if lone and (not headed or standing(before, *GAME_FACTS)):
        yield Proposal(lone.index, "name", STANDS_OUT, Reason.CELLS)
    if lone and not headed and _standing_out(candidates) and _is_headed_like_games(columns, before):
        yield Proposal(lone.index, "name", STANDS_ALONE, Reason.STANDS_ALONE)


def names_of_people(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    for one in weighed(before, "name"):
        if names_people(columns[one.column], columns, before):
            yield one.against(Reason.PEOPLE)


def details_of_people(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """A row that has a person's name beside a game's has that person's age, too."""
    name = next((columns[one.column] for one in weighed(before, "name")), None)
    others = [column for column in columns if column is not name and not _is_translation(column)]
    has_person = any(is_bare_name(one) and one.cells and not holds_titles(one) for one in others)
    is_form = (columns.have_word("stamp") and not standing(before, *GAME_FACTS)) or any(
        not one.heading and one.has_word("name") and may_hold_people(one) for one in columns
    )
    is_certain = name is not None and _rank(name) == CERTAIN
    for one in standing(before, "age", "text", "url"):
        column = columns[one.column]
        if one.field == "age":
            is_plain = column.roles <= {"age", "years"} and column.share(str.isdecimal) > MOST
            is_personal = (is_plain and (has_person or is_form)) or holds_grown_ups(column)
        else:
            is_personal = has_person and not is_certain and not column.has_word("game", "bgg")
        if is_personal:
            yield one.against(Reason.PEOPLE)


def people_at_the_side(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """Beyond an empty column, a table that starts with people is one of its own."""
    name = next((one.column for one in weighed(before, "name")), 0)
    for gap, first in zip(columns[name:], columns[name + 1 :], strict=False):
        if not gap.label and not gap.cells and first.has_word("person", "borrower", "contact"):
            beside = (one for one in standing(before) if one.column > gap.index)
            yield from (one.against(Reason.PEOPLE) for one in beside if one.field not in FILTERS)


def _rank(column: Column) -> int:
    return column.heading.rank if column.heading and column.field == "name" else TRANSLATED


def _is_translation(column: Column) -> bool:
    return _rank(column) == TRANSLATED or bool(column.heading and column.heading.language)


def _is_known(column: Column) -> bool:
    return column.share(is_known_game) >= OFTEN_KNOWN


def _headed(columns: Columns, before: Sequence[Proposal]) -> list[Column]:
    headed = (one for one in before if one.field == "name" and one.reason is not Reason.CELLS)
    return [columns[one.column] for one in headed]


def _candidates(columns: Columns, before: Sequence[Proposal]) -> list[Column]:
    """Columns of short words that no field has. "Borrowed" may say what, not whether."""
    sure = (one for one in standing(before) if one.reason is not Reason.CELLS)
    taken = {one.column for one in sure if one.fact != "available"}
    return [
        column
        for column in columns
        if column.index not in taken
        and column.field in ("", UNPUBLISHED, "available", "own")
        and column.share(may_be_name) > MOST
        and median(len(cell.text) for cell in column.sample) <= MAX_NAME_LETTERS
    ]


def _is_spoken_for(column: Column) -> bool:
    """Unlike "Borrowed" and "Games owned", which may say which game."""
    return column.heading is not None and column.roles.isdisjoint(("lent", "own"))


def _asks_for_a_game(column: Column, is_beside_people: bool) -> bool:
    """A heading such as "Game focus" mentions games too, so that alone is not enough."""
    if column.has_word("person", "borrower", "aspect") or holds_people(column):
        return False
    is_varied = len(set(column.texts)) > REPETITIVE * len(column.texts)
    is_varied = is_varied and column.share(is_phrase) <= MOST
    is_about_games = column.has_word("game")
    if column.has_word("name") and not is_about_games:
        return False
    if mentions(column.label, "headings", "choice"):
        return is_about_games or (is_varied and len(column.cells) >= NEARLY_ALL * len(column.rows))
    return is_about_games and (_is_known(column) or (is_varied and is_beside_people))


def _standing_out(candidates: Sequence[Column]) -> Column | None:
    varied = [column for column in candidates if column.distinct_share > REPETITIVE]
    return varied[0] if len(varied) == 1 and varied[0].distinct_share >= NEARLY_ALL else None


def _is_headed_like_games(columns: Columns, before: Sequence[Proposal]) -> bool:
    """And no further column seems to hold a fact, which only a question would get published."""
    known = {one.field: one.column for one in standing(before) if one.field != "name"}
    has_fields = any(field not in (*FILTERS, "age", "available") for field in known)
    return has_fields and not guess_facts(columns, known) and not has_contacts(columns, before)
