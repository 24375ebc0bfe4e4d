"""Tells the user what became of every row and column, from the report alone."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import TextWrapper
from typing import Any

from gamereel.base.problems import quoted
from gamereel.importing.entry import TRANSLATABLE
from gamereel.importing.meanings import without_language
from gamereel.importing.report import Report
from gamereel.importing.wishes import as_typed

WIDTH = 100
SHOWN_KINDS = 12
SHOWN_NAMES = 5
SHOWN_RUNS = 8

_PLURALS = {"entry": "entries"}
_LISTED = "listed"
_MAY_HOLD = {
    "where": "where each game is, or who has borrowed it",
    "url": "each game's link",
    "rules": "the rules, or private notes",
}
_SEEMS_TO = {
    "time-played": "seems to count the time spent playing, not how long a game takes",
    "loan-log": "seems to list past loans too, so it does not say what is out",
    "people": "seems to be about people, not about games",
}
_LEADS = {
    "not-owned": "Skipped as not owned",
    "expansion": "Skipped as expansions",
    "repeat": "Skipped as repeats",
    "hidden": "Left out as hidden",
    _LISTED: "Listed as expansions under their base games",
}


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing if count == 1 else _PLURALS.get(thing, thing + 's')}"


def summary(report: Report, *, public: bool = False) -> list[str]:
    """For a `public` log, it has only counts, numbers and what the site shows anyway."""
    games, skipped = report["imported"], report["skipped"]
    total = counted(games + skipped, report["unit"])
    lines = [f"Read {total}: {games:,} imported, {skipped:,} skipped."]
    lines += [f"  {line}" for line in skips(report, public=public)]
    if not public:
        lines += [*_columns(report), *_hidden(report), *_offers(report), *_translations(report)]
    if kinds := report["kinds"]:
        shown = [f"{kind} ({count:,})" for kind, count in kinds.items()][:SHOWN_KINDS]
        separator = "; " if any("," in kind for kind in kinds) else ", "
        more = f" and {len(kinds) - SHOWN_KINDS:,} more" if len(kinds) > SHOWN_KINDS else ""
        lines.append(f"Kinds: {separator.join(shown)}{more}.")
    if encoding := report["encoding"]:
        example = f", as in {quoted(encoding['example'])}" if encoding["example"] else ""
        lines.append(
            f"The text was read as {encoding['name']}{example}. "
            "If letters look wrong, name the right encoding with --encoding."
        )
    return wrapped(lines)


def wrapped(lines: Iterable[str]) -> list[str]:
    wrapper = TextWrapper(WIDTH, subsequent_indent="    ", break_on_hyphens=False)
    return list(map(wrapper.fill, lines))


def in_words(value: Any) -> str:
    """A field's value, with all its languages and items."""
    if isinstance(value, dict):
        return " / ".join(map(in_words, value.values()))
    return ", ".join(map(in_words, value)) if isinstance(value, list) else str(value)


def skips(report: Report, *, public: bool = False) -> list[str]:
    groups: dict[str, list[Report]] = {}
    for row in report["rows"]:
        code = _LISTED if row["under"] else row["skipped"]
        if code:
            reason = code.replace("-", " ") if public else row["reason"]
            groups.setdefault(code if code in _LEADS else reason, []).append(row)
    lines = []
    for reason, rows in groups.items():
        unit = counted(len(rows), report["unit"]).partition(" ")[2]
        where = f"{unit} {_runs(row['number'] for row in rows)}"
        lead = _LEADS.get(reason, f"{len(rows):,} skipped, {reason}")
        names = "" if public else _some([row["name"] for row in rows if row["name"]])
        lines.append(f"{lead}: {names} ({where})" if names else f"{lead}: {where}")
    return lines


def described(column: Report) -> str:
    return quoted(column["heading"], 30) if column["heading"] else f"column {column['number']}"


def how_to_add(field: str, column: Report, report: Report) -> str:
    """A heading without its language stands for the columns of all languages."""
    others = [one["heading"] for one in report["columns"] if one["number"] != column["number"]]
    heading = without_language(column["heading"])[0] if field in TRANSLATABLE else column["heading"]
    wish = f"{field}={as_typed(column['number'], heading, [heading, *others])}"
    if report["options"]["columns"]:
        return f'end --columns with ",{wish}"'
    return f"add --columns +{wish}"


def _columns(report: Report) -> Iterator[str]:
    used = dict.fromkeys(
        f"{' and '.join(one['fields'])} from {described(one)}{' (in hours)' * one['in_hours']}"
        for one in report["used"]
    )
    unused = dict.fromkeys(
        described(one).removeprefix("column ")
        for one in report["columns"]
        if one["samples"] and not one["field"] and one["number"] not in report["hidden"]["columns"]
    )
    if used and not report["has_header"]:
        yield f"There is no header, so the first {report['unit']} counts as a game."
    if used:
        yield f"Columns used: {', '.join(used)}."
    if unused:
        yield f"Columns left out, and not published: {', '.join(unused)}."


def _hidden(report: Report) -> Iterator[str]:
    hidden = report["hidden"]
    columns = [described(one) for one in report["columns"] if one["number"] in hidden["columns"]]
    if columns:
        yield f"Hidden columns, and not published: {', '.join(dict.fromkeys(columns))}."
    if columns or hidden["rows"]:
        yield "  To read what is hidden too, add --hidden"


def _offers(report: Report) -> list[str]:
    """The columns that may hold a field, each with the way to publish it."""
    offers = {}
    for column in report["columns"]:
        if field := column["guess"]:
            words = f"may hold {_MAY_HOLD.get(field, f'the {field}')}"
            offers[described(column)] = (column, field, words)
    for column in report["left_out"]:
        if column["reason"] in _SEEMS_TO:
            offers[described(column)] = (column, column["field"], _SEEMS_TO[column["reason"]])
    lines = []
    for subject, (column, field, words) in offers.items():
        lines.append(f"{subject[0].upper()}{subject[1:]} {words}.")
        lines.append(f"  To publish it, {how_to_add(field, column, report)}")
    return lines


def _translations(report: Report) -> Iterator[str]:
    """Beside "Name (EN)", nothing says which language "Name" is in."""
    used = {one["heading"]: one for one in report["used"] if one["fields"][0] in TRANSLATABLE}
    for column in (one for one in report["columns"] if one["samples"] and not one["field"]):
        bare, code = without_language(column["heading"])
        if code and bare in used and not report["options"]["columns"]:
            yield f"{described(column)} translates {quoted(bare, 30)}, whose language is not named."
            example = "de" if code == "en" else "en"
            yield f"  To publish both, name it, as in --language {example},{code}"
            return


def _some(names: Sequence[str]) -> str:
    """As in "Azul, Go and 12 more"."""
    distinct = list(dict.fromkeys(names))
    shown = distinct if len(distinct) <= SHOWN_NAMES + 1 else distinct[:SHOWN_NAMES]
    parts = [quoted(name) if "," in name or len(name) > 60 else name for name in shown]
    if more := len(distinct) - len(shown):
        parts.append(f"{more:,} more")
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def _runs(numbers: Iterable[int]) -> str:
    """2, 3, 4, 9 as "2-4, 9"."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number <= runs[-1][1] + 1:
            runs[-1][1] = number
        else:
            runs.append([number, number])
    shown = (str(low) if low == high else f"{low}-{high}" for low, high in runs[:SHOWN_RUNS])
    return ", ".join(shown) + ", …" * (len(runs) > SHOWN_RUNS)
