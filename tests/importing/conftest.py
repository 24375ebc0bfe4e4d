import io
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest
import yaml

import gamereel
from gamereel.base.problems import InputError


@dataclass
class Imported:
    text: str
    games: list[dict[str, Any]]  # as an ordinary YAML parser reads them
    skipped: dict[str, list[int]]
    account: str
    warnings: str
    report: dict[str, Any]

    def column(self, key: str) -> list[Any]:
        return [game.get(key) for game in self.games]


class RefusedError(InputError):
    """An import that stopped, with its first error."""

    def __init__(self, result):
        error = next(one for one in result.problems if one.severity == "error")
        super().__init__(error.place, error.message, error.hint, error.code)
        self.report, self.games = result.report, result.games
        self.needs = result.report["needs"]
        self.codes = [question["code"] for question in result.report["questions"]]
        self.names = [game["name"] for game in result.games]


@pytest.fixture
def imported(tmp_path: Path) -> Callable[..., Imported]:
    """Imports text, bytes or an openpyxl workbook, and raises where the import stops."""

    def run(content, name="list.csv", columns="", sheet=None, **options):
        if not isinstance(content, str | bytes):
            content.save(saved := io.BytesIO())
            content, name = saved.getvalue(), "list.xlsx"
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        options |= {"columns": columns or None, "sheet": sheet, "trial": False}
        result = gamereel.import_list(path, **options)
        if not result.ok:
            assert result.text == ""
            raise RefusedError(result)
        skipped = {}
        for row in filter(lambda row: row["reason"], result.report["rows"]):
            skipped.setdefault(row["reason"], []).append(row["number"])
        return Imported(
            result.text,
            yaml.safe_load(result.text)["games"],
            skipped,
            " ".join(" ".join(result.report["summary"]).split()),
            "\n".join(f"{problem.place.line}: {problem.message}" for problem in result.problems),
            result.report,
        )

    return run


@pytest.fixture
def asked(imported) -> Callable[..., RefusedError]:
    """Imports what must stop with a question."""

    def run(*args, **options):
        with pytest.raises(RefusedError) as caught:
            imported(*args, **options)
        assert caught.value.codes
        return caught.value

    return run
