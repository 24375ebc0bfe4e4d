"""Chooses among a workbook's sheets, or among the lists in one file. One may hold the members."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gamereel.base.problems import quoted
from gamereel.importing.formats.prose.asides import is_aside
from gamereel.importing.headers import find_header
from gamereel.importing.meanings import field_of, is_kind, is_private_section
from gamereel.importing.options import Options
from gamereel.importing.passes.order import FIRST_ROWS
from gamereel.importing.plan.column_plan import ColumnPlan
from gamereel.importing.plan.people import holds_titles, is_bare_name, signs_of_people
from gamereel.importing.planning import plan_of
from gamereel.importing.questions import Choice, Question
from gamereel.importing.records import has_facts, is_called_games, kind_of
from gamereel.importing.table import SHOWN_NAMES, ListFile, Table, chosen_names, listed
from gamereel.importing.wishes import Wishes


def with_sheet_chosen(source: ListFile, options: Options) -> tuple[ListFile, list[Question]]:
    """Several that are chosen become kinds. Where the choice is unsure, it is the likeliest."""
    named = [table for table in source.tables if table.name]
    offered = [one for one in named if not one.hidden and (one.rows or options.sheet is not None)]
    questions = []
    if options.sheet is not None and named:
        chosen = chosen_names(_names(named), options.sheet, source.file)
    elif not offered:
        return replace(source, tables=tuple(one for one in source.tables if not one.name)), []
    elif not (chosen := _sure(offered, source.unit == "row", options)):
        questions = [_which(offered, options)]
        chosen = [questions[0].choices[0].subject]
    tables = (
        replace(table, kind=table.kind or (kind_of(table.name) if len(chosen) > 1 else ""))
        for table in named
        if table.name in chosen
    )
    sheets = tuple(_names(offered))
    return replace(source, tables=tuple(tables), sheets=sheets, sheet=",".join(chosen)), questions


def _names(tables: Sequence[Table]) -> list[str]:
    return list(dict.fromkeys(table.name for table in tables))


def _sure(tables: Sequence[Table], is_workbook: bool, options: Options) -> list[str]:
    if len(_names(tables)) == 1:
        return _names(tables)
    likely = [one for one in tables if find_header(one.rows)] if is_workbook else _likely(tables)
    if not is_workbook and (of_games := _of_games(likely, tables)):
        return _names(of_games)
    if len(_names(likely)) != 1:
        return []
    plans = _plans(tables, options)
    plan = plans.pop(likely[0].name)
    names, has_rival = plan.name_column, any(map(_shows_games, plans.values()))
    signs = signs_of_people(names.texts, counts_single_words=has_rival)
    is_doubtful = (has_rival or signs > 0) if not _shows_games(plan) else (has_rival and signs > 0)
    return [] if plan.holds_people or (is_bare_name(names) and is_doubtful) else _names(likely)


def _likely(lists: Sequence[Table]) -> list[Table]:
    called_games = [one for one in lists if is_called_games(one.name)]
    return called_games or [one for one in lists if one.kind or len(one.header or ()) > 1]


def _of_games(likely: Sequence[Table], lists: Sequence[Table]) -> list[Table]:
    """Lists with players or times, or else bare names, if each key is a usual kind."""
    kinds = [(one, kind_of(one.name)) for one in likely or lists]
    wanted = [one for one, kind in kinds if not is_aside(kind) and not is_private_section(kind)]
    are_kinds = not likely and all(_holds_games(kind_of(one.name)) for one in wanted)
    return wanted if are_kinds else list(filter(has_facts, wanted))


def _holds_games(key: str) -> bool:
    return is_kind(key) or field_of(key) == "own"


def _plans(tables: Sequence[Table], options: Options) -> dict[str, ColumnPlan]:
    tops = (replace(table, rows=table.rows[:FIRST_ROWS]) for table in reversed(tables))
    return {top.name: plan_of(top, options, Wishes({}, adds=True)) for top in tops}


def _shows_games(plan: ColumnPlan) -> bool:
    is_shown = plan.has_game_facts or holds_titles(plan.name_column)
    return is_called_games(plan.table.name) or is_shown


def _which(tables: Sequence[Table], options: Options) -> Question:
    names = _names(tables)
    choices = [
        Choice("sheet", f"read {quoted(name)}", name, sheet=name)
        for name in _likeliest_first(names, _plans(tables, options))
    ]
    return Question(
        "sheet",
        f"The file holds several lists: {listed(names)}.",
        "sheet",
        "--sheet also takes several, with commas between them. Each then becomes a kind.",
        choices=tuple(choices[:SHOWN_NAMES]),
    )


def _likeliest_first(names: Sequence[str], plans: Mapping[str, ColumnPlan]) -> list[str]:
    def merits(name: str) -> tuple[bool, ...]:
        plan = plans[name]
        is_games = _shows_games(plan) and not is_aside(kind_of(name))
        is_odd = signs_of_people(plan.name_column.texts, counts_single_words=True) > 0
        is_called = is_called_games(name)
        return (not plan.holds_people, is_games, is_called, not is_odd, plan.is_name_sure)

    return sorted(names, key=merits, reverse=True)
