"""What a person waits for in the studio, in Chromium, from a host that compresses nothing."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmark.lists import write_catalogue
from benchmark.rows import Row, at_most
from support.browser import DESKTOP
from support.studio import Studio, bare_host, build_studio

EDITS = 7
LONG = 2_000

# Types a name into the first row, and times its first frame in the table and in the preview.
_EDIT = """async (name) => {
  const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const input = document.querySelector("#rows [data-key=name]");
  const page = () => document.querySelector("#preview").contentDocument;
  const started = performance.now();
  input.value = name;
  input.dispatchEvent(new Event("input"));
  await frame();
  const table = performance.now() - started;
  const isShown = () => page().readyState === "complete" && page().body.textContent.includes(name);
  while (!isShown()) await frame();
  return [table, performance.now() - started];
}"""


def studio_rows(browser: Browser, folder: Path) -> Iterator[Row]:
    with (
        bare_host(build_studio(folder / "studio")) as host,
        browser.new_context(viewport=DESKTOP) as context,
    ):
        page = context.new_page()
        studio = Studio(page)
        started = time.monotonic()
        page.goto(host.url)
        studio.shows("Tenzies")
        yield _seconds("Studio: first visit to first preview, on loopback", started)
        yield at_most("Studio: downloaded by then", sum(host.sent.values()) / 1e6, 10, "MB", 1)

        page.wait_for_selector("html[data-offline]", state="attached")
        started = time.monotonic()
        page.reload()
        page.wait_for_selector("html[data-ready]", state="attached")
        yield _seconds("Studio: later visit until it can build", started)

        studio.settle().tab("games")
        yield at_most("Studio: edit to preview, sample", _edits(page, EDITS)[1], 500, "ms")

        catalogue = write_catalogue(folder / "studio.yaml", LONG).read_bytes()
        started = time.monotonic()
        studio.bring("games.yaml", catalogue).agree()
        yield _seconds(f"Studio: opening {LONG:,} games", started)
        table_ms, preview_ms = _edits(page, 3)
        yield at_most(f"Studio: keystroke in the table, {LONG:,} games", table_ms, 75, "ms")
        yield Row(f"Studio: edit to preview, {LONG:,} games", f"{preview_ms / 1000:.1f} s")


def _seconds(measure: str, since: float) -> Row:
    return Row(measure, f"{time.monotonic() - since:.1f} s")


def _edits(page: Page, count: int) -> tuple[float, float]:
    """The medians, in milliseconds."""
    times = []
    for number in range(count):
        times.append(page.evaluate(_EDIT, f"Edited {number}"))
        Studio(page).settle()
    table, preview = map(statistics.median, zip(*times, strict=True))
    return table, preview
