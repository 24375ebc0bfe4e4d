"""Time and memory of builds, each a new process, beside those of the two baselines."""

import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmark.rows import Row, at_most
from support.servers import previewing, process
from support.sites import ROOT, SAMPLE, gamereel
from support.web import until

TOOLS = ROOT / ".tools" / "bench"
RUNS = 7
SHARE_OF_VITE = 0.4
SAVES = 15
PAUSE_BETWEEN_SAVES_S = 1


@dataclass(frozen=True, slots=True)
class Cost:
    seconds: float  # the median
    megabytes: float  # the highest peak


def cost_of(command: Sequence[str | Path], folder: Path, runs: int = RUNS) -> Cost:
    """One run goes uncounted, so that the program's own files are in the disk cache."""
    timed = [_run(command, folder) for _ in range(runs + 1)][1:]
    return Cost(statistics.median(c.seconds for c in timed), max(c.megabytes for c in timed))


def _run(command: Sequence[str | Path], folder: Path) -> Cost:
    shutil.rmtree(folder / "dist", ignore_errors=True)
    start = time.perf_counter()
    child = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def build_cost(catalogue: Path, folder: Path, runs: int = RUNS) -> Cost:
    """Leaves the site in `folder`/dist."""
    folder.mkdir(exist_ok=True)
    return cost_of([Path(sys.executable).with_name("gamereel"), "build", catalogue], folder, runs)


def against_vite(sample: Cost) -> Iterator[Row]:
    vite = cost_of([TOOLS / "node_modules/.bin/vite", "build"], TOOLS)
    yield Row("Vite + Svelte + PWA build", f"{vite.seconds:.2f} s")
    yield at_most("Cold build of the sample", sample.seconds, vite.seconds * SHARE_OF_VITE, "s", 2)
    yield at_most("Cold build of the sample, memory", sample.megabytes, 100, "MB")


def against_hugo(folder: Path) -> Iterator[Row]:
    site = shutil.copytree(Path(__file__).with_name("hugo"), folder / "hugo")
    (site / "data").mkdir()
    shutil.copy(SAMPLE, site / "data")
    hugo = cost_of(["hugo", "--destination", "dist"], site, SAVES)
    yield Row("Cold build by Hugo, of a bare list", f"{hugo.seconds:.2f} s")
    with _hugo_server(site) as url:
        warm = statistics.median(_saves(site / "data" / SAMPLE.name, url)) * 1000
    yield Row("Save to served, in hugo server", f"{warm:.0f} ms")
    (folder / "serve").mkdir()
    catalogue = Path(shutil.copy(SAMPLE, folder / "serve"))
    with previewing(catalogue) as preview:
        saves = statistics.median(_saves(catalogue, preview.url)) * 1000
    yield at_most("Save to served, in gamereel serve", saves, warm, "ms")


@contextmanager
def _hugo_server(site: Path) -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    log = site.with_name("hugo.log")
    with process(["hugo", "server", "--bind", "127.0.0.1", "--port", str(port)], log, cwd=site):
        until(lambda: "Press Ctrl+C" in log.read_text(), "hugo server")
        yield f"http://127.0.0.1:{port}/"


def _saves(catalogue: Path, url: str) -> Iterator[float]:
    """From writing the catalogue until the server answers with the new page."""
    text = catalogue.read_text(encoding="utf-8")
    for save in range(SAVES):
        # Uneven, or the saves would keep step with a watcher that looks at fixed intervals.
        time.sleep(PAUSE_BETWEEN_SAVES_S * (1 + save / SAVES))
        name = f"Edit number {save}."
        start = time.perf_counter()
        catalogue.write_text(text.replace("HaxBall", name), encoding="utf-8")
        while name.encode() not in _get(url):
            if time.perf_counter() - start > 10:
                raise TimeoutError(url)
            time.sleep(0.002)
        yield time.perf_counter() - start


def _get(url: str) -> bytes:
    with urllib.request.urlopen(url) as response:
        return bytes(response.read())


def bytes_per_game(catalogue: Path) -> float:
    """What the list adds to the brotli size of a page with only its first game."""

    def measure(path: Path) -> tuple[int, int]:
        report = json.loads(gamereel("check", path, "--json").out)
        return report["pages"][0]["brotli"], len(report["games"])

    head, item, games = catalogue.read_text(encoding="utf-8").partition("\n  - ")
    short = catalogue.with_name("first-game.yaml")
    short.write_text(head + item + games.partition(item)[0], encoding="utf-8")
    (size, count), (base, _) = measure(catalogue), measure(short)
    return (size - base) / (count - 1)
