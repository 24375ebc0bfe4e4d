"""A list that a person brings, and what it makes of the draft."""

import base64
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import PurePath
from typing import Any

import gamereel
from gamereel.api.importing import ImportResult
from gamereel.base.bundled import BUNDLED
from gamereel.base.command import CATALOGUE
from gamereel.base.problems import InputError, Place, Problem, Problems
from gamereel.base.site import GAME_FIELDS
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.formats.yaml_list import is_catalogue
from gamereel.importing.report import report_of
from gamereel.read.text import as_file, decode
from studio.engine.forms import Plain, opened
from studio.engine.project import project_of
from studio.engine.wording import MOST_PROBLEMS, plain

CHANGES = ("added", "changed", "kept", "left", "pruned", "deleted", "known")
NAMES_SENT = 20
# A list is taken for a newer copy if it shares this much of the shorter of the two.
LEAST_IN_COMMON = 0.3
MOST_UNKNOWN_KEYS = 0.2  # with a larger share, a YAML file is another site's
_OWN_KEYS = {"id", "builtin", "tile", "mark", "color", *(field.key for field in GAME_FIELDS)}
_GAMES_KEY = re.compile(r"(?m)^games:")


def bring(
    text: str,
    files: Mapping[str, str],
    name: str,
    data: str,
    way: str,
    language: str,
    columns: str | None = None,
    sheet: str | None = None,
    withdraws: bool = False,
) -> Plain:
    """`text` is the draft. `way` is one of those in page/answers.ts."""
    content = base64.b64decode(data)
    if own := _as_catalogue(content, name):
        return own
    options: Plain = {"data": content, "name": name, "columns": columns, "sheet": sheet}
    draft = opened(text)
    # An update refuses a draft that cannot be read, and says why.
    if way in ("fitting", "update", "prune") or (way == "add" and not draft):
        update = partial(gamereel.update_list, text, catalogue=project_of(text, files).catalogue)
        result = update(**options, prune=way == "prune", trial=False)
        if way != "fitting" or not draft or _is_newer_copy(result.report, len(draft.games)):
            gone = result.report["missing_fields"] if result.ok and withdraws else []
            return _listing(
                result, _without(result.text, gone), "prune" if way == "prune" else "update"
            )
    result = gamereel.import_list(**options)
    if not result.ok:
        return _listing(result, "", "replace")
    if draft and way == "add":
        changes = _add(CatalogueText(result.text).games, draft)
        return _listing(result, draft.text, "add") | {"changes": _tallies(changes)}
    settings = _own_settings(draft) if draft else {}
    return _listing(result, _with_settings(result, settings, language), "replace")


def _as_catalogue(content: bytes, name: str) -> Plain | None:
    """A catalogue is opened as it is, errors and all. None for any other list."""
    problems = Problems()
    try:
        text = decode(as_file(content, Place(name)), name, problems)
    except InputError:
        return None  # the import says why, or reads it as a workbook
    is_yaml = PurePath(name).suffix.lower() in (".yaml", ".yml", ".txt")
    if not is_yaml or not (_has_own_games(text) or is_catalogue(text)):
        return None
    return _listing(ImportResult(True, text, report_of(None), tuple(problems)), text, "open")


def _has_own_games(text: str) -> bool:
    """Whether `games:` is written for gamereel, even with mistakes that the forms can then show."""
    if not _GAMES_KEY.search(text):
        return False
    catalogue = opened(text)
    keys = [key for game in catalogue.games for key in game] if catalogue else []
    return sum(key not in _OWN_KEYS for key in keys) <= MOST_UNKNOWN_KEYS * len(keys)


def _is_newer_copy(report: Mapping[str, Any], games_in_draft: int) -> bool:
    """A list that could not be merged is imported afresh only if that is what failed."""
    if not report["ok"]:
        return bool(report["imported"])  # the list is fine, and the draft has errors
    in_common = report["imported"] - len(report["added"])
    return bool(in_common >= LEAST_IN_COMMON * min(report["imported"], games_in_draft))


def _without(text: str, fields: Sequence[str]) -> str:
    """An update keeps the values of a column that is gone, but not of one that was made private."""
    catalogue = opened(text) if fields else None
    if catalogue is None:
        return text
    for index, game in enumerate(catalogue.games):
        for key in filter(game.get, fields):
            catalogue.set_field(index, key, None)
    return catalogue.text


def _add(games: Iterable[Plain], draft: CatalogueText) -> dict[str, list[str]]:
    """As if typed in, so that a later update leaves them alone."""
    present = {text.casefold() for game in draft.games for text in _names(game)}
    changes: dict[str, list[str]] = {"added": [], "known": []}
    for game in games:
        is_known = game["name"].casefold() in present
        changes["known" if is_known else "added"].append(game["name"])
        if not is_known:
            draft.add_game(game)
    return changes


def _names(game: Plain) -> Iterator[str]:
    name = game.get("name", "")
    yield from map(str, name.values() if isinstance(name, dict) else [name])


def _own_settings(draft: CatalogueText) -> Plain:
    """What the person chose for the site. It outlasts the games that it was tried on."""
    sample = CatalogueText((BUNDLED / CATALOGUE).read_text("utf-8")).settings
    chosen = {key: value for key, value in draft.settings.items() if value != sample.get(key)}
    return {key: value for key, value in chosen.items() if key != "budget"}


def _with_settings(result: ImportResult, settings: Plain, language: str) -> str:
    """A list that does not show its language gets the studio's."""
    catalogue = opened(result.text)
    assert catalogue is not None
    if language != "en" and not result.report["language"] and "languages" not in catalogue.settings:
        settings = {"languages": [language], **settings}
    for key, value in settings.items():
        catalogue.set_setting(key, value)
    return catalogue.text


def _listing(result: ImportResult, text: str, way: str) -> Plain:
    report = result.report
    return {
        **{key: report[key] for key in ("needs", "unit", "imported", "columns", "sheets", "sheet")},
        "ok": result.ok,
        "text": text,
        "way": way,
        "skipped": _skipped(report["rows"]),
        "changes": _tallies(report),
        "problems": _problems(result.problems),
    }


def _problems(problems: Iterable[Problem]) -> list[Plain]:
    errors_first = sorted(problems, key=lambda problem: problem.severity != "error")
    return [plain(problem) for problem in errors_first[:MOST_PROBLEMS]]


def _skipped(rows: Iterable[Plain]) -> list[Plain]:
    by_code: dict[str, list[Plain]] = {}
    for row in rows:
        if row["skipped"]:
            by_code.setdefault(row["skipped"], []).append(row)
    return [
        _tally(code, [row["name"] or row["number"] for row in alike])
        | {"reason": alike[0]["reason"]}
        for code, alike in by_code.items()
    ]


def _tallies(changes: Mapping[str, Any]) -> list[Plain]:
    """A game whose values differ is named once, however many do."""
    found = []
    for code in filter(changes.get, CHANGES):
        names = changes[code]
        if isinstance(names[0], dict):
            names = list(dict.fromkeys(one["name"] for one in names))
        found.append(_tally(code, names))
    return found


def _tally(code: str, names: list[str | int]) -> Plain:
    return {"code": code, "count": len(names), "names": names[:NAMES_SENT]}
