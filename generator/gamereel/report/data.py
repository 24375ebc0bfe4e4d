"""The report for programs: one JSON object."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any

from gamereel.base.output import PageSize
from gamereel.base.problems import InputError, Place, Problem, Problems
from gamereel.base.site import GAME_FIELDS, Game, Kind, Range, Site
from gamereel.read.text import decode
from gamereel.report.terminal import in_order


def json_report(
    ok: bool,
    problems: Iterable[Problem],
    site: Site | None = None,
    pages: Sequence[PageSize] = (),
    baseline: dict[str, int] | None = None,
) -> str:
    return json.dumps(report_of(ok, problems, site, pages, baseline))


def report_of(
    ok: bool,
    problems: Iterable[Problem],
    site: Site | None,
    pages: Sequence[PageSize],
    baseline: dict[str, int] | None,
) -> dict[str, Any]:
    return {
        "ok": ok,
        "problems": problem_reports(problems),
        "pages": [_page(page, baseline) for page in pages],
        "games": [_game(game, site.language) for game in site.games] if site else [],
    }


def problem_reports(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [_problem(problem) for problem in in_order(problems)]


def read_baseline(path: Path) -> dict[str, int]:
    """Each page's brotli size in an earlier report."""
    hint = "Make one with: gamereel check --json > report.json"
    try:
        # PowerShell redirects as UTF-16, so the encoding is not taken for granted.
        report = json.loads(decode(path.read_bytes(), str(path), Problems()))
        return {str(page["path"]): int(page["brotli"]) for page in report["pages"]}
    except OSError as error:
        raise InputError(
            Place(str(path)), f"This cannot be read: {error.strerror}.", hint
        ) from None
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        raise InputError(Place(str(path)), "This is not a gamereel report.", hint) from None


def _problem(problem: Problem) -> dict[str, Any]:
    place = asdict(problem.place)
    return {"severity": problem.severity, **place, "message": problem.message, "hint": problem.hint}


def _page(page: PageSize, baseline: dict[str, int] | None) -> dict[str, Any]:
    if baseline is None:
        return asdict(page)
    before = baseline.get(page.path)
    return {**asdict(page), "change": None if before is None else page.brotli - before}


def _game(game: Game, language: str) -> dict[str, Any]:
    values = {one.key: getattr(game, one.attribute) for one in GAME_FIELDS if one.is_reported}
    return {"id": game.id} | {key: _plain(value, language) for key, value in values.items()}


def _plain(value: object, language: str) -> object:
    match value:
        case Range(low, high):
            return [low, high]
        case Kind():
            return value.id
        case date():
            return value.isoformat()
        case tuple():
            return [_plain(item, language) for item in value] or None
        case dict():
            return value[language]
    return value
