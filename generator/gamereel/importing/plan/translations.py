"""Columns that give one text in several languages, such as "Rules (EN)" and "Rules (DE)"."""

from collections.abc import Sequence
from dataclasses import replace

from gamereel.importing.entry import TRANSLATABLE
from gamereel.importing.plan.column import Column, Columns
from gamereel.importing.plan.proposals import Proposal, Reason
from gamereel.read.vocabulary.languages import ENGLISH


def in_languages(
    columns: Columns, taken: Sequence[Proposal]
) -> tuple[list[Proposal], dict[str, dict[str, int]]]:
    """The chosen columns with one for each text, and all of a text's where it has several."""
    result = [one for one in taken if "." not in one.field]
    translations = {}
    for field in TRANSLATABLE:
        lead = next((one for one in result if one.field == field), None)
        by_language = _wanted(columns, _versions(columns, field, lead, taken))
        if not by_language:
            continue
        first = next(iter(by_language.values()))
        chosen = replace(lead or Proposal(first, field, 0, Reason.GIVEN), column=first)
        # Further columns of tags stay, unless they are in a language.
        others = [one for one in result if one is not lead]
        others = [one for one in others if one.field != field or not _language(columns[one.column])]
        result = [chosen, *others] if field == "name" else [others[0], chosen, *others[1:]]
        if len(by_language) > 1:
            translations[field] = by_language
    return result, translations


def _versions(
    columns: Columns, field: str, lead: Proposal | None, taken: Sequence[Proposal]
) -> dict[str, int]:
    """A field's columns by their language; empty if none names one."""
    table = columns.table
    found = {one.field.partition(".")[2]: one.column for one in taken if one.fact == field}
    found.pop("", None)
    if lead and table.wishes.adds and lead.reason is not Reason.GIVEN:
        is_used = {one.column for one in taken if one.fact != field}
        is_used |= set() if table.reads_hidden else table.hidden_columns
        for column in columns:
            code = _language(column)
            is_wanted = code and column.cells and f"{field}.{code}" not in table.wishes
            if column.field == field and is_wanted and column.index not in is_used:
                found.setdefault(code, column.index)
    if not lead or not found or lead.column in found.values():
        return found
    unnamed = [code for code in table.site_languages if code not in found]
    own = _language(columns[lead.column]) or next(iter(unnamed), columns.language or ENGLISH)
    return {own: lead.column} | {code: at for code, at in found.items() if code != own}


def _wanted(columns: Columns, versions: dict[str, int]) -> dict[str, int]:
    """Only those of the site's languages and in their order, if it has any of them."""
    codes = (one for code in columns.table.site_languages for one in (code, code.partition("-")[0]))
    wanted = {code: versions[code] for code in codes if code in versions}
    return wanted or (dict([*versions.items()][:1]) if columns.table.site_languages else versions)


def _language(column: Column) -> str:
    return column.heading.language if column.heading else ""
