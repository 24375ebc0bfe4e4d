"""The rules for the column of names, where a mistake puts people on a public site."""

from collections.abc import Iterator, Sequence
from statistics import median

from gamereel.importing.meanings import (
    CERTAIN,
    FILTERS,
    TRANSLATED,
    UNPUBLISHED,
    is_private_section,
)
from gamereel.importing.plan.column import MOST, NEARLY_ALL, Column, Columns
from gamereel.importing.plan.looks import (
    guess_facts,
    holds_people,
    holds_titles,
    is_contact,
    is_flag,
    may_be_name,
    ranges_in,
)
from gamereel.importing.plan.proposals import GAME_FACTS, MAYBE, SURE, Proposal, Reason, standing
from gamereel.read.vocabulary.known import is_known_game

MAX_NAME_LETTERS = 45  # of the median name
REPETITIVE = 0.6  # a column with no more distinct cells than this holds no names
OFTEN_KNOWN = 0.25  # of a column's cells are well-known games
OLDEST_FOR_A_GAME = 21  # years; no box asks for more

# What each sign adds to a column's confidence.
SAYS_GAME = 10  # its heading is "Game", and not just "Name"
ASKS_FOR_A_GAME = 60  # its heading is a longer one about games, such as "Favourite game"
KNOWN_GAMES = 25
STANDS_OUT = 20  # no other column has such cells, unless it has people's names
STANDS_ALONE = 30  # nor has any such, and the header is otherwise a list of games'


def headed_as_names(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """Beside "Game", a column "Name" is as likely to hold people, so both are proposed."""
    headed = [column for column in columns if column.field == "name"]
    headed = [column for column in headed if column.share(may_be_name) > MOST] or headed
    headed.sort(key=lambda column: (_rank(column), is_bare_name(column), _is_translation(column)))
    for column in headed:
        if column is headed[0] or (
            _rank(column) == _rank(headed[0]) and not _is_translation(column)
        ):
            confidence = SURE + SAYS_GAME * (not is_bare_name(column))
            confidence += KNOWN_GAMES * (column.share(is_known_game) >= OFTEN_KNOWN)
            yield Proposal(column.index, "name", confidence, Reason.HEADING)


def the_only_column(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    filled = [column.index for column in columns if column.cells]
    if not columns.table.labels and len(filled) <= 1:
        yield Proposal(min(filled, default=0), "name", SURE, Reason.HEADING)


def names_by_their_cells(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """Where no heading names the games, or only a "Name" that may be a person's."""
    named = [columns[one.column] for one in standing(before, "name")]
    if any(not is_bare_name(column) or holds_titles(column) for column in named):
        return
    is_open = all(_names_people(column, columns, before) for column in named)
    taken = {one.column for one in standing(before) if one.fact != "available"}
    free = [column for column in columns if column.index not in taken and _may_name(column)]
    candidates = [one for one in free if not one.heading or "lent" in one.roles]
    for column in free:
        is_known = column.share(is_known_game) >= OFTEN_KNOWN
        if column in candidates or (is_open and is_known):
            confidence = MAYBE + KNOWN_GAMES * is_known + min(column.distinct_share, NEARLY_ALL) - 1
            is_asked = column.has_word("game") and not column.has_word("person", "aspect")
            confidence += ASKS_FOR_A_GAME * (is_asked and (is_known or _is_varied(column)))
            yield Proposal(column.index, "name", confidence, Reason.CELLS)
    others = [column for column in candidates if not holds_people(column)]
    if is_open and (lone := _standing_out(others)):
        if not named or standing(before, *GAME_FACTS) or "lent" in lone.roles:
            yield Proposal(lone.index, "name", STANDS_OUT, Reason.CELLS)
        if not named and _standing_out(candidates) and _is_headed_like_games(columns, before):
            yield Proposal(lone.index, "name", STANDS_ALONE + 1, Reason.CELLS)


def names_of_people(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    for at, one in {one.column: one for one in before if one.field == "name"}.items():
        if _names_people(columns[at], columns, before):
            yield one.against(Reason.PEOPLE)


def details_of_people(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """A row that has a person's name beside a game's has that person's age, too."""
    names = standing(before, "name")
    is_certain = any(_rank(columns[one.column]) == CERTAIN for one in names)
    has_person = any(
        is_bare_name(column) and not _is_translation(column) and not holds_titles(column)
        for column in columns
        if column.index not in [one.column for one in names[:1]]
    )
    is_form = columns.have_word("stamp") or any(
        not column.heading and column.has_word("name") and holds_people(column)
        for column in columns
    )
    for one in standing(before, "age", "text", "url"):
        column = columns[one.column]
        if one.field == "age":
            is_plain = column.roles <= {"age", "years"} and column.share(str.isdecimal) > MOST
            if (is_plain and (has_person or is_form)) or _holds_grown_ups(column):
                yield one.against(Reason.PEOPLE)
        elif has_person and not is_certain and not column.has_word("game", "bgg"):
            yield one.against(Reason.PEOPLE)


def is_bare_name(column: Column) -> bool:
    return column.field == "name" and column.roles == {"name"}


def _rank(column: Column) -> int:
    return column.heading.rank if column.heading and column.field == "name" else TRANSLATED


def _is_translation(column: Column) -> bool:
    return _rank(column) == TRANSLATED or bool(column.heading and column.heading.language)


def _may_name(column: Column) -> bool:
    if column.field not in ("", UNPUBLISHED, "available") or column.share(may_be_name) <= MOST:
        return False
    return median(len(cell.text) for cell in column.sample) <= MAX_NAME_LETTERS


def _is_varied(column: Column) -> bool:
    """Titles mostly differ and start with a capital. What is said about a game does neither."""
    is_remark = column.share(lambda text: text[0].islower() or text.endswith(".")) > MOST
    return len(set(column.texts)) > REPETITIVE * len(column.texts) and not is_remark


def _standing_out(candidates: Sequence[Column]) -> Column | None:
    varied = [column for column in candidates if column.distinct_share > REPETITIVE]
    return varied[0] if len(varied) == 1 and varied[0].distinct_share >= NEARLY_ALL else None


def _is_headed_like_games(columns: Columns, before: Sequence[Proposal]) -> bool:
    """And no further column seems to hold a fact, which only a question would get published."""
    known = {one.field: one.column for one in standing(before)}
    has_fields = any(field not in (*FILTERS, "age", "available") for field in known)
    return has_fields and not guess_facts(columns, known) and not _has_contacts(columns, before)


def _names_people(column: Column, columns: Columns, before: Sequence[Proposal]) -> bool:
    if holds_people(column):
        return True
    if (column.heading and not is_bare_name(column)) or columns.table.bullets:
        return False
    if holds_titles(column):
        return False
    if is_private_section(columns.table.name.rpartition(".")[2]):
        return True
    if not column.heading:
        return False
    has_facts = bool(standing(before, *GAME_FACTS))
    if has_facts and any(_is_someone_else(other) for other in columns):
        return False
    ages = (columns[one.column] for one in standing(before, "age"))
    is_personal = columns.have_word("stamp") or any(map(_holds_grown_ups, ages))
    return _has_contacts(columns, before) or (is_personal and not has_facts)


def _is_someone_else(column: Column) -> bool:
    """An owner or a borrower, whose phone number the row may have."""
    return column.has_word("person", "borrower") and not column.has_word("contact")


def _has_contacts(columns: Columns, before: Sequence[Proposal]) -> bool:
    """ "Phone" with yes and no, in a list that knows its games, says what they run on."""
    has_fields = bool(standing(before, *GAME_FACTS, "url", "kind"))
    for column in columns:
        is_headed = column.has_word("contact") and not column.holds_links
        is_headed = is_headed and not (has_fields and column.share(is_flag) > MOST)
        is_own = not (has_fields and column.has_word("person", "borrower"))
        if is_own and (is_headed or column.share(is_contact) > MOST):
            return True
    return False


def _holds_grown_ups(column: Column) -> bool:
    ages = [one.low for one in ranges_in(column)]
    return sum(age > OLDEST_FOR_A_GAME for age in ages) * 3 > len(ages)
