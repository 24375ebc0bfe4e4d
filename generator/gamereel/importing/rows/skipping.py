"""Why a row is no game of its own."""

import re
from functools import lru_cache

from gamereel.importing import outcomes
from gamereel.importing.cells import SHEET_ERROR, flag, is_nothing, leading_flag
from gamereel.importing.entry import Entry
from gamereel.importing.meanings import compact, field_of, heads_people, is_private_section
from gamereel.importing.plan.column import Column
from gamereel.importing.plan.column_plan import ColumnPlan
from gamereel.importing.plan.looks import is_date, mentions_a_contact
from gamereel.importing.spread import is_tick, is_ticked
from gamereel.importing.table import Cell, Row
from gamereel.read.vocabulary.known import is_like_a_title
from gamereel.read.vocabulary.wording import answer

_CATEGORY_ENDS = re.compile(r"\s*[,;|]\s*")


def why_skipped(row: Row, name: str, plan: ColumnPlan) -> str:
    """Nothing, if it is a game or an expansion."""
    section = row.kind or plan.table.kind
    if row.skip == outcomes.PRIVATE:
        return row.skip
    if not name:
        return outcomes.NO_NAME
    if SHEET_ERROR.fullmatch(name):
        return outcomes.ERROR
    is_set_apart = row.kind and (is_private_section(row.kind) or heads_people(row.kind))
    if is_set_apart or _is_about_people(name) or _is_private(row, plan):
        return outcomes.PRIVATE
    if answer(section, "unowned") or _is_unowned(row, plan):
        return outcomes.NOT_OWNED
    return outcomes.ACCESSORY if _is_of_type(row, plan, "accessory") else ""


def _is_about_people(name: str) -> bool:
    """A line such as "Players: Ana, Ben" or "Call Ana on 555-0100"."""
    label, _, rest = name.partition(": ")
    return bool(rest and heads_people(label) and not is_like_a_title(rest)) or mentions_a_contact(
        name
    )


def _is_private(row: Row, plan: ColumnPlan) -> bool:
    for field in ("private", "publish"):
        if any(_withholds(row[at], plan.evidence[at], field) for at in plan.active.get(field, ())):
            return True
    return bool(answer(row[plan.columns.get("kind")].text, "private"))


def _withholds(cell: Cell, column: Column, field: str) -> bool:
    """Where other rows are let through with a yes or a no, "maybe" is not enough."""
    if answer(cell.text, "private", "draft"):
        return True
    if "status" in column.roles:
        return False
    permit = field == "publish"
    if is_nothing(cell):
        return permit and column.says_no(cell.text)
    said = is_ticked(cell.text) if is_tick(cell.text) else leading_flag(cell.text)
    if said is not None:
        return said != permit
    is_published = field_of(cell.text) == "publish" or (permit and is_date(cell.text))
    return permit in column.flags and not is_published


def _is_unowned(row: Row, plan: ColumnPlan) -> bool:
    for at in plan.active.get("own", ()):
        return bool(answer(row[at].text, "unowned")) or plan.evidence[at].says_no(row[at].text)
    return False


def _is_of_type(row: Row, plan: ColumnPlan, sort: str) -> bool:
    texts = [row[plan.columns.get(one)].text for one in ("kind", "expansion", "base")]
    return _names_type(sort, *texts, row.kind or plan.table.kind)


@lru_cache(maxsize=1024)
def _names_type(sort: str, kinds: str, *words: str) -> bool:
    return any(answer(word, sort) for word in (*words, *_CATEGORY_ENDS.split(kinds)) if word)


def base_named(row: Row, plan: ColumnPlan) -> str:
    """The game that a row says it expands."""
    text = row[plan.columns.get("base")].text
    is_word = answer(text, "yes", "no", "unknown", "base", "expansion")
    is_name = re.search(r"\w", text) and not is_word
    return text if is_name and compact(text) != compact(row[plan.columns["name"]].text) else ""


def is_expansion(row: Row, plan: ColumnPlan) -> bool:
    """What is a base game too can be played alone."""
    if plan.table.wishes.get("expansion") == ():
        return False
    if row.base:
        return True
    marks, base = (row[plan.columns.get(one)].text for one in ("expansion", "base"))
    if base and (plays_alone := flag(base)) is not None:
        return not plays_alone and (not marks or flag(marks) is not False)
    if (marks and flag(marks)) or (base and base_named(row, plan)):
        return True
    return _is_of_type(row, plan, "expansion")


class Repeats:
    """One name can be several games: another link, or else other facts, tell them apart."""

    def __init__(self) -> None:
        self._seen: dict[tuple[object, ...], Entry] = {}

    def first_of(self, entry: Entry, row: Row, plan: ColumnPlan) -> Entry:
        """The entry that `entry` repeats, or itself."""
        name = entry.name.casefold()
        facts = (entry.players, entry.minutes, entry.age)
        bgg = plan.columns.get("bgg")
        key: tuple[object, ...]
        if bgg is not None and row[bgg].text.isdecimal() and row[bgg].text.strip("0"):
            # BoardGameGeek's own export lists a game's editions under their local names.
            # But one id also covers a series, whose parts are called "Pebbles: Myths".
            is_export = compact(plan.table.label(bgg)) == "objectid"
            key = ("bgg", row[bgg].text, "" if is_export and not re.search("[:–]", name) else name)
        elif entry.url:
            key = ("link", name, entry.url.rstrip("/"))
        else:
            key = ("facts", name, *facts) if any(facts) else ("name", name)
        first = self._seen.setdefault(key, entry)
        self._seen.setdefault(("name", name), first)
        return first
