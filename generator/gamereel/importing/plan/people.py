"""Whether a column of names holds people: by its cells, or by what the other columns are about."""

import re
from collections.abc import Collection, Sequence

from gamereel.importing.meanings import NO_FIELDS, heads_people, is_private_section
from gamereel.importing.plan.column import JUDGED_CELLS, MOST, NEARLY_ALL, Column, Columns
from gamereel.importing.plan.looks import is_contact, is_flag, ranges_in
from gamereel.importing.plan.proposals import GAME_FACTS, Proposal, standing
from gamereel.importing.shaped import Shaped
from gamereel.read.vocabulary.known import is_known_game, is_like_a_person, is_like_a_title
from gamereel.read.vocabulary.wording import mentions

PEOPLE_SHARE = 0.3  # with a usual given name; no list of those is complete
KNOWN_SHARE = 0.02  # of a shelf's games are well known, at least
TITLE_SHARE = 0.3
STRAY_SHARE = 0.2
NAME_SHARE = 0.9
# Signs of people, among names of which hardly any is like a title: see `signs_of_people`.
FEW_SIGNS, MANY_SIGNS = 4, 8
MAX_NAME_WORDS = 3
OLDEST_FOR_A_GAME = 21  # years; no box asks for more
_PERSONAL = ({"personal"}, {"game", "own"})  # the words of "Role", and of "Games owned"
_AS_IN_A_TITLE = re.compile(r"[:!?]|^The |\b(?:of|the|to|in) ")
_PROFILE = re.compile(
    r"/(?:users?|profiles?|members?|people)/|linkedin\.com/in/|/@[\w.]+/?$"
    r"|\b(?:facebook|github|instagram|twitter|x|steamcommunity)\.com/(?:id/)?[\w.-]+/?$"
)
_MOMENT = re.compile(  # a date, a time of day or a weekday
    r"(?i)\d+([-./])\d+\1\d|(?:1\d|2[0-3])[:h][0-5]\d\b|[\d:.]+ ?[ap]m\b|\w{3,6}(?:day|tag)\b"
)


def are_people(texts: Sequence[str]) -> bool:
    """By the names alone, or by a word such as "Members" above them."""
    names = set(texts[:JUDGED_CELLS])
    people = set(filter(is_like_a_person, names))
    games = sum(map(is_like_a_title, names - people))
    is_titled = len(texts) > 1 and heads_people(texts[0]) and not any(map(is_known_game, names))
    return is_titled or len(people) >= max(2, PEOPLE_SHARE * len(names), games)


def holds_people(column: Column) -> bool:
    return are_people([cell.text for cell in column.sample])


def holds_titles(column: Column) -> bool:
    """Whether its cells show that they name games."""
    is_known = column.share(is_known_game) >= KNOWN_SHARE
    is_worded = len(column.sample) > 1 and column.share(is_like_a_title) > MOST
    return is_known or is_worded or column.share(_AS_IN_A_TITLE.search) >= TITLE_SHARE


def may_hold_people(column: Column) -> bool:
    """Weak evidence, which counts only beside more."""
    return column.share(is_a_full_name) >= NAME_SHARE or bool(column.count(is_like_a_person))


def is_bare_name(column: Column) -> bool:
    """Headed "Name", as a column of people is too."""
    return column.field == "name" and column.roles == {"name"}


def names_people(column: Column, columns: Columns, before: Sequence[Proposal]) -> bool:
    last_word = columns.table.kind.rpartition(" ")[2]
    if holds_people(column) and not mentions(last_word, "headings", "game"):
        return True
    if (column.heading and not is_bare_name(column)) or holds_titles(column):
        return False
    is_asked = column.has_word("name") and column.has_word("choice") and not column.has_word("game")
    if is_asked or _is_under_people(columns.table):  # as under "Your name", or below "Players:"
        return True
    if columns.table.bullets:
        has_only_names = all(one.field in ("name", "kind") for one in columns if one.cells)
        return has_only_names and signs_of_people(column.texts[:JUDGED_CELLS]) >= MANY_SIGNS
    if not column.heading and len(columns) > 1:
        return False
    if has_contacts(columns, before) or _has_personal_columns(column, columns, before):
        return True
    ages = (columns[one.column] for one in standing(before, "age"))
    if not _describes_games(before) and any(map(holds_grown_ups, ages)):
        return True
    return _are_strangers(column, columns, before)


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
        is_contacts = "aspect" not in column.roles and column.share(is_contact) > MOST
        if is_contacts or (not describes_games and column.share(_PROFILE.search) > MOST):
            return True
    return False


def holds_grown_ups(column: Column) -> bool:
    ages = [one.low for one in ranges_in(column)]
    return sum(age > OLDEST_FOR_A_GAME for age in ages) * 3 > len(ages)


def _describes_games(before: Sequence[Proposal]) -> bool:
    return bool(standing(before, *GAME_FACTS, "kind", "tags"))


def _has_personal_columns(names: Column, columns: Columns, before: Sequence[Proposal]) -> bool:
    """More of them than of those that describe a game, beside names as short as a person's."""
    used = {one.column for one in standing(before)}
    personal = sum(one.roles in _PERSONAL for one in columns if one.index not in used)
    personal += columns.have_word("stamp")
    describing = len(standing(before, *GAME_FACTS, "kind", "tags", "url", "text"))
    are_short = names.share(lambda text: text.count(" ") < MAX_NAME_WORDS) >= NEARLY_ALL
    return personal > describing and are_short and not _has_titles(names.texts[:JUDGED_CELLS])


def _has_titles(texts: Collection[str]) -> bool:
    """Too many for people who only happen to be called Stone or Winter."""
    titles = sum(is_like_a_title(text) or bool(_AS_IN_A_TITLE.search(text)) for text in texts)
    return titles > STRAY_SHARE * len(texts)


def _is_under_people(table: Shaped) -> bool:
    words = ("answers", "people"), ("headings", "borrower"), ("headings", "contact")
    says_so = heads_people(table.kind) or any(mentions(table.kind, *one) for one in words)
    is_heading = says_so and not mentions(table.kind, "headings", "game")
    return is_heading or is_private_section(table.name.rpartition(".")[2])


def signs_of_people(texts: Sequence[str], counts_single_words: bool = False) -> int:
    """For unknown names: none, unless all have a name's form and few have a title's words."""
    names = set(texts)
    formed = sum(is_a_full_name(name, least=1) for name in names)
    if len(names) < 2 or formed < NAME_SHARE * len(names) or _has_titles(names):
        return 0
    full = sum(map(is_a_full_name, names))
    has_usual_name = full == formed and any(map(is_like_a_person, names))
    return 2 * full + (formed - full) * counts_single_words + FEW_SIGNS * has_usual_name


def _are_strangers(names: Column, columns: Columns, before: Sequence[Proposal]) -> bool:
    """The more the other columns speak of people, the fewer signs do their names need."""
    facts = [columns[one.column] for one in standing(before, *GAME_FACTS)]
    others = [one for one in columns if one.cells and one is not names and one not in facts]
    has_games = any(map(_may_hold_the_games, others))
    is_dated = any(it.share(_MOMENT.match) > MOST for it in others + facts if it.field != "added")
    # A table is booked for a time, and for one number of people.
    lone = (one for one in facts if one.field == "players" and one.share(str.isdecimal) == 1)
    may_be_booked = len([*lone, *(one for one in facts if one.field == "minutes")]) == len(facts)
    if facts and not has_games and not (is_dated and may_be_booked):
        return False
    has_ages = any(one.field == "age" and one.share(str.isdecimal) == 1 for one in others)
    hints = has_games + is_dated + has_ages + 2 * sum(one.roles in _PERSONAL for one in others)
    is_suspect = hints > 0 and not any(map(_is_about_things, others))
    signs = signs_of_people([cell.text for cell in names.sample], is_suspect)
    return signs > 0 and signs + hints >= (FEW_SIGNS if is_suspect else MANY_SIGNS)


def _may_hold_the_games(column: Column) -> bool:
    is_free = column.roles <= {"played", "game"} and column.field != "name"
    is_varied = is_free and column.distinct_share >= NEARLY_ALL
    return is_varied and column.share(lambda text: text.istitle() and is_like_a_title(text)) > MOST


def _is_about_things(column: Column) -> bool:
    is_a_field = column.field not in ("", "age", *NO_FIELDS)
    return is_a_field or not column.roles.isdisjoint(("aspect", "box", "private"))


def is_a_full_name(text: str, least: int = 2) -> bool:
    words = re.split("[ ,]+", text)
    return least <= len(words) <= MAX_NAME_WORDS and all(
        re.sub("['’.-]", "", one).isalpha() and one[0].isupper() for one in words
    )
