"""The rules for every field but the name: what headings say, and what cells say against it."""

import re
from collections.abc import Iterator, Sequence

from gamereel.importing.cells import is_link, leading_flag, names_a_borrower, says_lent
from gamereel.importing.entry import IMPORTED_FIELDS
from gamereel.importing.meanings import ASPECT, FILTERS, NO_FIELDS
from gamereel.importing.plan.column import MOST, Column, Columns
from gamereel.importing.plan.looks import guess_facts, is_date, is_flag, may_be_name
from gamereel.importing.plan.proposals import (
    MAYBE,
    RULED_OUT,
    SURE,
    Proposal,
    Reason,
    standing,
    weighed,
)
from gamereel.importing.rows.values import is_unreadable
from gamereel.importing.spread import is_tick
from gamereel.read.vocabulary.wording import answer

HIGHEST_HEADCOUNT = 50
MIN_UNREADABLE_CELLS = 3  # for their whole column to be about something else

_IF_ASKED = [one.key for one in IMPORTED_FIELDS if one.imported == "if asked"]


def headed_as_fields(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    has_box = any(column.field == "box" for column in columns)
    for column in columns:
        if not column.heading or column.field in ("name", *NO_FIELDS) or column.parts:
            continue
        if has_box and column.roles & {"length", "weight"} and "game" not in column.roles:
            continue  # of the box, like its width
        # Of several columns for one field, a filled one wins, and then the plainer heading.
        confidence = SURE + bool(column.cells) + 1 / (2 + column.heading.rank)
        if column.field == "own" and "status" in column.roles:
            yield from _status(column, confidence)
        elif column.field in _IF_ASKED:
            yield Proposal(
                column.index, column.field, confidence - SURE + MAYBE, Reason.ONLY_IF_ASKED
            )
        elif field := _sense(column, columns):
            yield Proposal(column.index, field, confidence, Reason.HEADING)


def spread_facts(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """Several facts in a column, or the players in a column of ticks for each number."""
    for column in columns:
        yield from (Proposal(column.index, one, SURE, Reason.HEADING) for one in column.parts)
    if columns.ticks and not standing(before, "players"):
        yield Proposal(min(columns.ticks), "players", SURE, Reason.HEADING)


def hinted_facts(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """A heading that only mentions a field counts if its cells look the part."""
    known = {one.field: one.column for one in standing(before)}
    for fact in ("players", "minutes", "age", "url") if any(c.heading for c in columns) else ():
        hinted = [column for column in columns if _hints_at(column, fact)]
        for field, at in guess_facts(hinted, known).items():
            if field.endswith(fact):
                known[field] = at
                yield Proposal(at, field, SURE, Reason.HEADING)


def guessed_facts(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    known = {one.field: one.column for one in standing(before)}
    unknown = [column for column in columns if column.index not in columns.ticks]
    for field, at in guess_facts(unknown, known).items():
        yield Proposal(at, field, MAYBE, Reason.CELLS)
    for at in sorted(columns.table.body_columns)[:1]:
        yield Proposal(at, "rules", MAYBE, Reason.ONLY_IF_ASKED)


def logs_of_loans(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """Where loans are kept after their return, a borrower does not mean that a game is out."""
    for one in standing(before, "available"):
        column = columns[one.column]
        if column.roles & {"lent", "borrower"} and column.share(is_flag) <= MOST:
            is_always_out = sum(map(names_a_borrower, column.texts)) == len(column.rows)
            if is_always_out or columns.have_word("returned"):
                yield one.against(Reason.LOAN_LOG)


def unreadable_columns(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """A column in which nothing can be read holds something else, such as people's names."""
    for one in standing(before):
        column = columns[one.column]
        is_whole = one.fact != "name" and not column.parts and one.column not in columns.ticks
        if is_whole and is_unreadable(one.field, column.cells, MIN_UNREADABLE_CELLS):
            yield one.against(Reason.UNREADABLE, RULED_OUT)


def hidden_columns(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """A hidden column that skips rows still does, since nothing of it is published."""
    for one in weighed(before) if not columns.table.reads_hidden else ():
        if one.column in columns.table.hidden_columns and one.field not in FILTERS:
            yield one.against(Reason.HIDDEN, RULED_OUT)


def _status(column: Column, confidence: float) -> Iterator[Proposal]:
    """One column may say that a game is sold, on loan or a draft, and tomorrow another."""
    texts = set(column.texts)
    says = {
        "available": any(says_lent(text) or answer(text, "available") for text in texts),
        "own": any(answer(text, "unowned") for text in texts),
        "private": any(answer(text, "private", "draft") for text in texts),
    }
    for field, is_said in says.items():
        yield Proposal(column.index, field, confidence, Reason.HEADING if is_said else Reason.IDLE)


def _sense(column: Column, columns: Columns) -> str | None:
    """The field that a column fills, where its heading has more than one sense."""
    field, roles = column.field, column.roles
    if field in ("expansion", "expansions", "base"):
        return _expansions_field(column, columns)
    if field == "kind" and column.share(_is_type_of_item) == 1:
        return "expansion"
    if not column.cells and "online" not in roles:
        return field
    if field in ("kind", "tags"):
        fits = column.share(lambda text: is_link(text) or is_date(text) or is_flag(text)) <= MOST
    elif "online" in roles or roles == {"bgg"} or field == "video":  # or else a yes or a rank
        fits = column.holds_links
    elif field == "best":  # or else a high score
        fits = column.share(_is_a_score) <= MOST
    elif field == "rules":  # or else whether they are in the box, and in which language
        is_linked = any(cell.link for cell in column.sample)
        fits = is_linked or column.share(lambda text: is_flag(text) or len(text) < 4) <= MOST
    elif field in ("private", "publish"):  # or else a note, or the year of publication
        fits = any(
            leading_flag(text) is not None or answer(text, "private", "draft")
            for text in column.texts
        )
        fits = fits and column.share(lambda text: text.isdecimal() and len(text) > 1) <= MOST
    elif field == "own" and "game" in roles:  # or else which games someone owns, or how many
        fits = column.share(is_tick) > MOST
    elif "available" in roles:  # or else on which devices, or in which shops
        fits = column.share(_tells_if_it_is_in) > MOST
    elif field == "added":  # or else who added it
        fits = column.share(re.compile(r"\d\d").search) > MOST
    else:
        fits = True
    return field if fits else None


def _expansions_field(column: Column, columns: Columns) -> str | None:
    """A column may tick the expansions, name a row's base game, or list a game's expansions."""
    field = column.field
    if column.share(may_be_name) <= MOST or column.share(_is_type_of_item) > MOST:
        return None if field == "expansions" else field  # "yes" would say that a game has some
    if field == "expansions":
        return field
    games = {text for other in columns if other.field == "name" for text in other.texts}
    if field == "base":  # which skips rows, so its cells must be games
        return None if games.isdisjoint(column.texts) else field
    return "base" if column.share(games.__contains__) > MOST else "expansions"


def _is_type_of_item(text: str) -> bool:
    return bool(answer(text, "expansion", "base", "accessory")) or text in ("boardgame", "thing")


def _tells_if_it_is_in(text: str) -> bool:
    is_count = text.isdecimal() and len(text) < 3
    return is_count or is_tick(text) or says_lent(text) or bool(answer(text, "available"))


def _is_a_score(text: str) -> bool:
    return text.isdecimal() and len(text) < 9 and int(text) > HIGHEST_HEADCOUNT


def _hints_at(column: Column, fact: str) -> bool:
    if fact == "url":
        return column.share(lambda text: "//boardgamegeek.com/boardgame" in text) > MOST
    if column.heading and column.field != ASPECT:  # a bare "Min" or "Max" is an end of something
        return column.field in ("low", "high")
    is_rate = column.mentions("minutes") and column.mentions("players")  # Time per player
    return column.mentions(fact) and not is_rate
