import io
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest
import yaml

from gamereel.base.problems import Problems
from gamereel.importing.account import account
from gamereel.importing.catalogue_text import catalogue_text
from gamereel.importing.collect import collect
from gamereel.importing.columns import parse_columns
from gamereel.importing.formats.detect import read_list


@dataclass
class Imported:
    text: str
    games: list[dict[str, Any]]  # as an ordinary YAML parser reads them
    skipped: dict[str, list[int]]
    account: str
    warnings: str

    def column(self, key: str) -> list[Any]:
        return [game.get(key) for game in self.games]


@pytest.fixture
def imported(tmp_path: Path) -> Callable[..., Imported]:
    """Imports text, bytes or an openpyxl workbook."""

    def run(
        content: Any, name: str = "list.csv", columns: str = "", sheet: str | None = None
    ) -> Imported:
        if not isinstance(content, str | bytes):
            content.save(saved := io.BytesIO())
            content, name = saved.getvalue(), "list.xlsx"
        path, problems = tmp_path / name, Problems()
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        source = read_list(path.read_bytes(), str(path), sheet, problems)
        found = collect(source, parse_columns(columns) if columns else None, problems)
        text = catalogue_text(found.entries, {})
        return Imported(
            text,
            yaml.safe_load(text)["games"] or [],
            {reason: numbers for reason, numbers in found.skipped.items() if numbers},
            " ".join(" ".join(account(found)).split()),
            "\n".join(f"{problem.place.line}: {problem.message}" for problem in problems),
        )

    return run
