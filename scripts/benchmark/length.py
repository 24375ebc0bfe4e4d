"""What a list's length costs: CPU time of the page's main thread, against a short list's.

That time depends far less than the clock's on what else the machine does.
"""

import statistics
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from playwright.sync_api import Browser, Page

from benchmark.rows import Row, at_most
from support.browser import PHONE

SHORT = 24
VISITS = 5
LOAD_TIMEOUT_MS = 120_000
QUIET_MS = 250
IDLE_CPU_MS = 2  # in QUIET_MS. Asking for the figure takes some, and so does a blinking caret.


@dataclass(frozen=True, slots=True)
class Limits:
    """As multiples of the short list's times."""

    load: float | None
    answer: float


@dataclass(frozen=True, slots=True)
class _Visit:
    load_ms: float
    answers_ms: list[float]


class _Stopwatch:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def _thread_ms(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return next(float(one["value"]) for one in metrics if one["name"] == "ThreadTime") * 1000

    def _when_idle(self) -> float:
        last = self._thread_ms()
        while True:
            self._page.wait_for_timeout(QUIET_MS)
            now = self._thread_ms()
            if now - last < IDLE_CPU_MS:
                return last
            last = now

    def time(self, act: Callable[[], object]) -> float:
        """From an idle page until it is idle again."""
        self._when_idle()
        start = self._thread_ms()
        act()
        return self._when_idle() - start


def _inputs(page: Page) -> Iterator[Callable[[], object]]:
    """Filters, keystrokes and sorts. Finding each control is done before, and is not timed."""

    def press(selector: str) -> Callable[[], object]:
        x, y = page.eval_on_selector(
            selector,
            """(control) => {
                control.scrollIntoView({ inline: "center" });
                const { x, y, width, height } = control.getBoundingClientRect();
                return [x + width / 2, y + height / 2];
            }""",
        )
        return partial(page.mouse.click, x, y)

    for place in (2, 3, 4, 1):
        yield press(f"[data-filter]:nth-child({place})")
    page.eval_on_selector("#more", "(panel) => { panel.open = true; }")
    for field, typed in (("#search", "ka"), ("#players", "5"), ("#minutes", "15")):
        page.focus(field)
        for key in [*typed, *["Backspace"] * len(typed)]:
            yield partial(page.keyboard.press, key)
    for order in ("minutes", "players", "name", ""):
        yield press(f"[name=sort][value='{order}']")


def _visit(browser: Browser, url: str) -> _Visit:
    with browser.new_context(viewport=PHONE, service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{url}favicon.svg")  # so that the site's process is there to be asked
        watch = _Stopwatch(page)
        load_ms = watch.time(partial(page.goto, url, timeout=LOAD_TIMEOUT_MS))
        return _Visit(load_ms, [watch.time(act) for act in _inputs(page)])


def length_rows(
    browser: Browser, short_url: str, lists: Mapping[str, tuple[str, Limits]]
) -> Iterator[Row]:
    """`lists` has the address and the limits of each long list, by its name."""
    urls = [short_url, *(url for url, _ in lists.values())]
    # The lists take turns, so that a slow minute falls on all of them.
    rounds = [[_visit(browser, url) for url in urls] for _ in range(VISITS)]
    (short_load, short_answers), *others = map(_medians, zip(*rounds, strict=True))
    short_answer = statistics.median(short_answers)
    yield Row(f"{SHORT} games: load; input", f"{short_load:.0f} ms; {short_answer:.1f} ms")
    for (name, (_, limits)), (load, answers) in zip(lists.items(), others, strict=True):
        measure, times = f"{name}: load until idle, against {SHORT} games", load / short_load
        if limits.load:
            yield at_most(measure, times, limits.load, "×", 1)
        else:
            yield Row(measure, f"{times:.1f} ×")
        measure = f"{name}: filter, sort or keystroke, median of {len(answers)}"
        yield at_most(measure, statistics.median(answers) / short_answer, limits.answer, "×", 1)
        yield Row(f"{name}: slowest of them", f"{max(answers):.0f} ms")


def _medians(visits: tuple[_Visit, ...]) -> tuple[float, list[float]]:
    """Of the load, and of each input."""
    each = zip(*(visit.answers_ms for visit in visits), strict=True)
    load = statistics.median(visit.load_ms for visit in visits)
    return load, [statistics.median(times) for times in each]
