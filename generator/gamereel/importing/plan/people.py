"""Whether a column of names holds people: by its cells, or by what the other columns are about."""

import re
from collections.abc import Sequence

from gamereel.importing.meanings import is_private_section
from gamereel.importing.plan.column import JUDGED_CELLS, MOST, NEARLY_ALL, Column, Columns
from gamereel.importing.plan.looks import is_contact, is_flag, ranges_in
from gamereel.importing.plan.proposals import GAME_FACTS, Proposal, standing
from gamereel.read.vocabulary.known import is_known_game, is_like_a_person
from gamereel.read.vocabulary.wording import answer, mentions

PEOPLE_SHARE = 0.3  # with a usual given name; no list of those is complete
KNOWN_SHARE = 0.02  # of a shelf's games are well known, at least
TITLE_SHARE = 0.3
FULL_NAME_SHARE = 0.9
MANY_FULL_NAMES = 8  # so many titles are hardly ever all two or three capitalised words
MAX_NAME_WORDS = 3
OLDEST_FOR_A_GAME = 21  # years; no box asks for more

_PERSONAL = ({"personal"}, {"game", "own"})  # the words of "Role", and of "Games owned"
_AS_IN_A_TITLE = re.compile(r"[:!?]|^The |\b(?:of|the|to|in) ")


def are_people(texts: Sequence[str]) -> bool:
    """By the names alone, or by a word such as "Members" above them."""
    names = set(texts[:JUDGED_CELLS])
    people, games = sum(map(is_like_a_person, names)), sum(map(is_known_game, names))
    is_titled = len(texts) > 1 and answer(texts[0], "people") and not games
    return bool(is_titled) or people >= max(2, PEOPLE_SHARE * len(names), games)


def holds_people(column: Column) -> bool:
    return are_people([cell.text for cell in column.sample])


def holds_titles(column: Column) -> bool:
    """Whether its cells show that they name games."""
    is_known = column.share(is_known_game) >= KNOWN_SHARE
    return is_known or column.share(_AS_IN_A_TITLE.search) >= TITLE_SHARE


def may_hold_people(column: Column) -> bool:
    """Weak evidence, which counts only beside more."""
    return column.share(is_a_full_name) >= FULL_NAME_SHARE or bool(column.count(is_like_a_person))


def is_bare_name(column: Column) -> bool:
    """Headed "Name", as a column of people is too."""
    return column.field == "name" and column.roles == {"name"}


def names_people(column: Column, columns: Columns, before: Sequence[Proposal]) -> bool:
    last_word = columns.table.kind.rpartition(" ")[2]
    if holds_people(column) and not mentions(last_word, "headings", "game"):
        return True
    if (column.heading and not is_bare_name(column)) or holds_titles(column):
        return False
    is_asked = column.has_word("name") and column.has_word("choice")  # "Your name"
    if (is_asked and not column.has_word("game")) or is_private_section(
        columns.table.name.rpartition(".")[2]
    ):
        return True
    if columns.table.bullets or (not column.heading and len(columns) > 1):
        return False
    if has_contacts(columns, before) or _has_personal_columns(column, columns, before):
        return True
    return not _describes_games(before) and (
        _has_grown_ups(columns, before) or _has_full_names(column)
    )


def has_contacts(columns: Columns, before: Sequence[Proposal]) -> bool:
    """Other than those of an owner or a borrower, in a list that describes its games."""
    describes_games = _describes_games(before)
    if describes_games and columns.have_word("person", "borrower"):
        return False
    has_links_or_facts = describes_games or bool(standing(before, "url"))
    for column in columns:
        # "Phone" with yes and no, beside games, says what they run on.
        is_a_fact = column.holds_links or (has_links_or_facts and column.share(is_flag) > MOST)
        if column.has_word("contact") and not is_a_fact:
            return True
        if "aspect" not in column.roles and column.share(is_contact) > MOST:
            return True
    return False


def holds_grown_ups(column: Column) -> bool:
    ages = [one.low for one in ranges_in(column)]
    return sum(age > OLDEST_FOR_A_GAME for age in ages) * 3 > len(ages)


def _describes_games(before: Sequence[Proposal]) -> bool:
    return bool(standing(before, *GAME_FACTS, "kind", "tags"))


def _has_grown_ups(columns: Columns, before: Sequence[Proposal]) -> bool:
    return any(holds_grown_ups(columns[one.column]) for one in standing(before, "age"))


def _has_personal_columns(names: Column, columns: Columns, before: Sequence[Proposal]) -> bool:
    """More of them than of those that describe a game, beside names as short as a person's."""
    used = {one.column for one in standing(before)}
    personal = sum(one.roles in _PERSONAL for one in columns if one.index not in used)
    personal += columns.have_word("stamp")
    describing = len(standing(before, *GAME_FACTS, "kind", "tags", "url", "text"))
    are_short = names.share(lambda text: text.count(" ") < MAX_NAME_WORDS) >= NEARLY_ALL
    return personal > describing and are_short


def _has_full_names(column: Column) -> bool:
    if len(column.sample) < 2 or column.share(is_a_full_name) < FULL_NAME_SHARE:
        return False
    return len(column.sample) >= MANY_FULL_NAMES or bool(column.count(is_like_a_person))


def is_a_full_name(text: str) -> bool:
    words = re.split("[ ,]+", text)
    return 2 <= len(words) <= MAX_NAME_WORDS and all(
        re.sub("['’.-]", "", one).isalpha() and one[0].isupper() for one in words
    )
