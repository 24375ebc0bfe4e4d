import argparse
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmark import loading, motion
from benchmark.builds import Cost, against_hugo, against_vite, build_cost, bytes_per_game
from benchmark.imports import import_rows
from benchmark.length import SHORT, Limits, length_rows
from benchmark.lighthouse import lighthouse_rows
from benchmark.lists import write_catalogue
from benchmark.refusals import refusal_rows
from benchmark.rows import Row, as_markdown, at_most
from benchmark.studio import studio_rows
from support.browser import launch
from support.host import hosting
from support.servers import web_server
from support.sites import SAMPLE, build

PARTS = ("sizes", "builds", "pages", "lists", "length", "refusals", "imports", "studio")
GZIP_TARGETS = {"index.html": 25_000, "tenzies/index.html": 18_000, "table/index.html": 12_000}
LONG, LONGEST = 1_800, 18_000
NOISE = 1.1  # how much dearer a game of the longest list may come out, and still count as linear


class Benchmark:
    def __init__(self, folder: Path, own_list: Path | None) -> None:
        self._folder = folder
        self._own_list = own_list
        self._sample = build_cost(SAMPLE, folder / "sample")
        # Early, since a child's peak memory counts what this process held when it started it.
        self._one = build_cost(write_catalogue(folder / "one.yaml", 1), folder / "one")
        self._dist = folder / "sample" / "dist"

    @contextmanager
    def _browser(self, *flags: str) -> Iterator[Browser]:
        with sync_playwright() as playwright, closing(launch(playwright, *flags)) as browser:
            yield browser

    def sizes(self) -> Iterator[Row]:
        def size(name: str) -> int:
            return (self._dist / name).stat().st_size

        for page, target in GZIP_TARGETS.items():
            yield at_most(f"{page}, gzip", size(f"{page}.gz"), target, "B")
            yield Row(f"{page}, brotli", f"{size(f'{page}.br'):,} B")

    def builds(self) -> Iterator[Row]:
        yield from against_vite(self._sample)
        yield from against_hugo(self._folder)

    def pages(self) -> Iterator[Row]:
        with web_server("nginx", SAMPLE, self._dist) as url:
            for name, path, move in (
                ("Picker", "", motion.SPIN),
                ("Tenzies", "tenzies/", motion.ROLL),
            ):
                yield from lighthouse_rows(name, url + path)
                with self._browser() as browser:
                    yield from motion.page_rows(browser, name, url + path, move)
            yield from lighthouse_rows("Table page", url + "table/")
            with self._browser() as browser:
                yield from loading.slow_visit_rows(browser, "Picker", url)
                yield from loading.first_frame_rows(browser, "Picker", url)
            with self._browser("--disable-3d-apis") as browser:
                name = "Tenzies without WebGL"
                yield from motion.move_rows(browser, name, url + "tenzies/", motion.ROLL)

    def lists(self) -> Iterator[Row]:
        if self._own_list:
            own = Path(shutil.copy(self._own_list, self._folder / "own.yaml"))
            yield from self._long_list(
                self._own_list.name, own, build_cost(own, self._folder / "own")
            )
        catalogue = write_catalogue(self._folder / "long.yaml", LONG)
        long = build_cost(catalogue, self._folder / "long")
        yield from self._long_list(f"{LONG:,} games", catalogue, long)
        catalogue = write_catalogue(self._folder / "longest.yaml", LONGEST)
        longest = build_cost(catalogue, self._folder / "longest", 3)
        yield Row(
            f"{LONGEST:,} games: build", f"{longest.seconds:.2f} s, {longest.megabytes:.0f} MB"
        )
        for cost, unit in (("seconds", "ms"), ("megabytes", "KB")):
            first, last = (
                (getattr(many, cost) - getattr(self._one, cost)) * 1000 / (count - 1)
                for many, count in ((long, LONG), (longest, LONGEST))
            )
            yield Row(f"Each added game, of {LONG:,}", f"{first:.2f} {unit}")
            yield at_most(f"Each added game, of {LONGEST:,}", last, first * NOISE, unit, 2)

    def length(self) -> Iterator[Row]:
        folder = self._folder / "length"
        folder.mkdir()
        counts = (SHORT, LONG, LONGEST)
        catalogues = {f"{n}": write_catalogue(folder / f"{n}.yaml", n) for n in counts}
        lists = {
            f"{LONG:,} games": (f"{LONG}", Limits(load=2, answer=1.5)),
            f"{LONGEST:,} games": (f"{LONGEST}", Limits(load=None, answer=3)),
        }
        if self._own_list:
            catalogues["own"] = self._own_list
            lists[self._own_list.name] = ("own", Limits(load=2, answer=1.5))
        for path, catalogue in catalogues.items():
            build(folder, catalogue, out=folder / "sites" / path)
        with hosting(folder / "sites") as url, self._browser() as browser:
            hosted = {name: (f"{url}{path}/", limits) for name, (path, limits) in lists.items()}
            yield from length_rows(browser, f"{url}{SHORT}/", hosted)

    def imports(self) -> Iterator[Row]:
        yield from import_rows(self._folder)

    def refusals(self) -> Iterator[Row]:
        yield from refusal_rows(self._folder / "refusals")

    def studio(self) -> Iterator[Row]:
        with self._browser() as browser:
            yield from studio_rows(browser, self._folder)

    def _long_list(self, name: str, catalogue: Path, cost: Cost) -> Iterator[Row]:
        yield at_most(f"{name}: brotli per game", bytes_per_game(catalogue), 34, "B", 1)
        yield at_most(f"{name}: build", cost.seconds, 4 * self._sample.seconds, "s", 2)
        yield at_most(f"{name}: memory", cost.megabytes, 200, "MB")
        dist = self._folder / catalogue.stem / "dist"
        with web_server("nginx", catalogue, dist) as url:
            yield from lighthouse_rows(name, url)
            with self._browser() as browser:
                yield from loading.slow_visit_rows(browser, name, url)
                yield from loading.first_frame_rows(browser, name, url)
                yield from motion.long_list_rows(browser, name, url)


def main() -> int:
    parser = argparse.ArgumentParser("scripts/bench")
    parser.add_argument("--only", action="append", choices=PARTS, help="default: all parts")
    parser.add_argument("--list", type=Path, help="also measure this imported catalogue")
    args = parser.parse_args()
    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(folder), args.list)
        for part in args.only or PARTS:
            print(f"Measuring {part} ...", file=sys.stderr)
            for row in getattr(benchmark, part)():
                print(f"  {row.measure}: {row.result}", file=sys.stderr)
                rows.append(row)
    print(as_markdown(rows))
    return 0 if all(row.holds for row in rows) else 1


sys.exit(main())
