"""Time and memory of inputs that are far too large or oddly made, each in a new process."""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmark.rows import Row, at_most
from gamereel import import_list

LIMIT_S = 2
LIMIT_MB = 200
RUNS = 3
RECORDS = 240_000
ROWS, FEWER_BULLETS, GAMES = 90_000, 25_000, 15_000
BULLETS, EMPTY_ROWS, SPACES, KINDS = 900_000, 1_000_000, 40_000, 2_000

# A child's peak memory starts at its parent's, so a small process in between does the measuring.
_MEASURE = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
done = subprocess.run(sys.argv[1:], capture_output=True, text=True)
seconds, peak = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(json.dumps([seconds, peak, done.returncode, done.stdout + done.stderr]))
"""


@dataclass(frozen=True, slots=True)
class Case:
    name: str
    file: str
    content: bytes
    exit_code: int
    says: str  # or a quick failure for another reason would pass
    updates: str = ""  # the catalogue that it is merged into


def refusal_rows(folder: Path) -> Iterator[Row]:
    folder.mkdir(exist_ok=True)
    for case in _cases():
        (folder / case.file).write_bytes(case.content)
        runs = sorted(_run(case, folder) for _ in range(RUNS))
        yield at_most(case.name, runs[RUNS // 2][0], LIMIT_S, "s", 2)
        yield at_most(f"{case.name}, memory", max(peak for _, peak in runs), LIMIT_MB, "MB")


def _run(case: Case, folder: Path) -> tuple[float, float]:
    """Seconds and megabytes."""
    (folder / "out.yaml").unlink(missing_ok=True)
    is_catalogue = case.file.endswith(".yaml")
    arguments = ["check", case.file] if is_catalogue else ["import", case.file, "--out", "out.yaml"]
    if case.updates:
        (folder / "out.yaml").write_text(case.updates, "utf-8")
        arguments.append("--update")
    command = [sys.executable, "-c", _MEASURE, sys.executable, "-m", "gamereel", *arguments]
    seconds, peak, exit_code, output = json.loads(subprocess.check_output(command, cwd=folder))
    if exit_code != case.exit_code or case.says not in output:
        raise RuntimeError(f"{case.name} ended with {exit_code}:\n{output[:1000]}")
    return seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def _cases() -> Iterator[Case]:
    bullets = "".join(f"- G{number}\n" for number in range(BULLETS))
    yield Case(f"{BULLETS:,} bullets", "bullets.md", bullets.encode(), 2, "over 20,000")
    bullets = "".join(f"- Game {number} (2-4)\n" for number in range(FEWER_BULLETS))
    yield Case(f"{FEWER_BULLETS:,} bullets", "fewer.md", bullets.encode(), 2, "over 20,000")
    yield Case(f"{ROWS:,} rows of CSV", "long.csv", _rows(range(ROWS)), 2, "over 20,000")
    half = import_list(data=_rows(range(GAMES)), name="old.csv", trial=False).text
    name, others = f"{GAMES:,} more games in an update", _rows(range(GAMES, 2 * GAMES))
    yield Case(name, "more.csv", others, 2, "over 20,000", updates=half)
    toml = "".join(f'[[games]]\nname = "G{number}"\n' for number in range(RECORDS))
    yield Case(f"{RECORDS:,} games in TOML", "long.toml", toml.encode(), 2, "over 20,000")
    xml = "".join(f"<game><name>G{number}</name></game>" for number in range(RECORDS))
    xml = f"<games>{xml}</games>"
    yield Case(f"{RECORDS:,} games in XML", "long.xml", xml.encode(), 2, "over 20,000")
    name = f"A workbook with {EMPTY_ROWS:,} empty rows"
    yield Case(name, "empty.xlsx", _formatted_workbook(), 0, "2 imported")
    value = f"2{' ' * SPACES}x"
    name = f"A cell with {SPACES:,} spaces"
    yield Case(name, "spaces.csv", f"Name,Players\nGo,{value}\n".encode(), 0, "1 imported")
    catalogue = f"games:\n  - name: Go\n    players: {value}\n"
    name = f"A catalogue's value with {SPACES:,} spaces"
    yield Case(name, "spaces.yaml", catalogue.encode(), 2, "not a number of players")
    catalogue = f'games:\n  - name: "{value}\n  - Go\n'
    name = f"An open quote before {SPACES:,} spaces"
    yield Case(name, "quote.yaml", catalogue.encode(), 2, "never closed")
    games = "".join(f"  - {{name: Game {at}, kind: Kind {at}}}\n" for at in range(KINDS))
    catalogue = f"site: {{budget: 2 MB}}\ngames:\n{games}"
    yield Case(
        f"A catalogue with {KINDS:,} kinds", "kinds.yaml", catalogue.encode(), 0, "index.html"
    )


def _rows(numbers: range) -> bytes:
    rows = "".join(f"Game {number},2-4,30,Party\n" for number in numbers)
    return f"Name,Players,Minutes,Category\n{rows}".encode()


def _formatted_workbook() -> bytes:
    """Two games, and below them rows that have a format and nothing else."""
    from openpyxl import Workbook

    book = Workbook()
    for row in (["Name", "Players"], ["Go", 2], ["Ludo", 4]):
        book.worksheets[0].append(row)
    book.worksheets[0]["A2"].number_format = "@"
    book.save(small := io.BytesIO())
    empty = "".join(
        f'<row r="{at}" s="1" customFormat="1"><c r="A{at}" s="1"/><c r="B{at}" s="1"/></row>'
        for at in range(4, 4 + EMPTY_ROWS)
    )
    end, large = b"</sheetData>", io.BytesIO()
    with zipfile.ZipFile(small) as old, zipfile.ZipFile(large, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, old.read(part).replace(end, empty.encode() + end))
    return large.getvalue()
