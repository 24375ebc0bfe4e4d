"""How the pages behave in Chromium on a phone's screen, with the CPU slowed down."""

import json
import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Browser, Page

from benchmark.rows import Row, at_most
from support.browser import COUNT_FRAMES, PHONE

SLOWDOWN = 4
FRAME_MS = 1000 / 60
IDLE_MS = 2000
MOVES = 5

_OBSERVE = """
window.longTasks = [];
window.answers = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries()))
  .observe({ type: "longtask" });
new PerformanceObserver((list) => answers.push(...list.getEntries().filter((e) => e.interactionId)))
  .observe({ type: "event", durationThreshold: 16 });
"""
# Marks a move in the trace, from the click that starts it until the selector stops matching.
_MAKE_MOVE = """([button, moving]) => new Promise((done) => setTimeout(() => {
  document.querySelector(button).click();
  console.timeStamp("move");
  new MutationObserver((_, observer) => {
    if (document.querySelector(moving)) return;
    console.timeStamp("move");
    observer.disconnect();
    done();
  }).observe(document.querySelector(moving), { attributes: true });
}))"""
_TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"]
SPIN = ("#draw", "#stage[data-state=spinning]")
ROLL = ("#roll", "#tray[data-status=rolling]")


@dataclass(frozen=True, slots=True)
class Moves:
    frames: int
    dropped: int
    layouts_per_move: float
    long_tasks: int


@contextmanager
def phone(browser: Browser, url: str) -> Iterator[Page]:
    with browser.new_context(viewport=PHONE, service_workers="block", has_touch=True) as context:
        context.add_init_script(COUNT_FRAMES + _OBSERVE)
        page = context.new_page()
        page.goto(url)
        page.wait_for_timeout(1000)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield page


def requests_until_usable(browser: Browser, url: str, move: tuple[str, str]) -> int:
    """The fewest requests to let through, in the order made, for the main button to work."""
    for allowed in range(1, 20):
        with browser.new_context(service_workers="block") as context:
            left = iter(range(allowed))
            context.route(
                "**",
                lambda route, _, left=left: (
                    route.abort() if next(left, None) is None else route.continue_()
                ),
            )
            page = context.new_page()
            page.goto(url)
            if page.evaluate(
                "([b, m]) => (document.querySelector(b).click(), !!document.querySelector(m))", move
            ):
                return allowed
    raise RuntimeError(f"{url} never became usable")


def moves(page: Page, move: tuple[str, str]) -> Moves:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def layouts() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(float(m["value"]) for m in metrics if m["name"] == "LayoutCount")

    page.evaluate("() => { longTasks.length = 0; }")
    before, frames, dropped = layouts(), 0, 0
    for _ in range(MOVES):
        times = _frame_times(page, move)
        frames += len(times)
        dropped += max(0, round((times[-1] - times[0]) / FRAME_MS) + 1 - len(times))
        page.wait_for_timeout(1500)
    return Moves(frames, dropped, (layouts() - before) / MOVES, page.evaluate("longTasks.length"))


def _frame_times(page: Page, move: tuple[str, str]) -> list[float]:
    """When the compositor drew, in milliseconds. Asking for frames from a script would add work."""
    browser = page.context.browser
    assert browser
    browser.start_tracing(page=page, categories=_TRACED)
    page.evaluate(_MAKE_MOVE, move)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    start, end = sorted(event["ts"] for event in events if event["name"] == "TimeStamp")
    drawn = (event["ts"] for event in events if event["name"] == "DrawFrame")
    return sorted(time / 1000 for time in drawn if start < time < end)


def page_rows(browser: Browser, name: str, url: str, move: tuple[str, str]) -> Iterator[Row]:
    yield at_most(f"{name}: requests until usable", requests_until_usable(browser, url, move), 1)
    yield from move_rows(browser, name, url, move)


def move_rows(browser: Browser, name: str, url: str, move: tuple[str, str]) -> Iterator[Row]:
    with phone(browser, url) as page:
        if move == ROLL:  # as in any game, a die is held first, which opens the audio device
            page.evaluate("() => { longTasks.length = 0; }")
            page.tap("[data-die]")
            page.wait_for_timeout(1000)
            longest = page.evaluate("Math.max(0, ...longTasks.map((task) => task.duration))")
            yield at_most(f"{name}: long task at the first tap", round(longest), 0, "ms")
        made = moves(page, move)
        if move == ROLL:
            yield Row(f"{name}: dice drawn by", "CSS" if page.query_selector(".css") else "WebGL")
        asked = page.evaluate("framesAsked")
        page.wait_for_timeout(IDLE_MS)
        yield at_most(f"{name}: frames while idle", page.evaluate("framesAsked") - asked, 0)
    result = f"{made.layouts_per_move:.0f} in {made.frames / MOVES:.0f} frames"
    # A move lays out when it starts and when it ends, and a clock may tick meanwhile.
    yield Row(f"{name}: layouts per move", result, "none per frame", made.layouts_per_move <= 5)
    yield at_most(f"{name}: long tasks in {MOVES} moves", made.long_tasks, 0)


def long_list_rows(browser: Browser, name: str, url: str) -> Iterator[Row]:
    with phone(browser, url) as page:
        made = moves(page, SPIN)
        yield at_most(f"{name}: dropped frames of {made.frames} in {MOVES} spins", made.dropped, 0)
        page.tap("#more summary")
        answers = list(_answers(page))
    measure = f"{name}: filter, sort or keystroke, median and slowest of {len(answers)}"
    yield Row(measure, f"{statistics.median(answers):.0f}, {max(answers):.0f} ms")


def _answers(page: Page) -> Iterator[float]:
    """From each input to the next painted frame, as the Event Timing API reports it."""

    def answer() -> float:
        page.wait_for_timeout(500)
        return float(page.evaluate("Math.max(16, ...answers.splice(0).map((e) => e.duration))"))

    answer()
    for index in (1, 2, 3, 0):
        page.locator("[data-filter]").nth(index).tap()
        yield answer()
    for field, typed in (("#search", "ka"), ("#players", "7"), ("#minutes", "15")):
        page.focus(field)
        for key in [*typed, *["Backspace"] * len(typed)]:
            page.keyboard.press(key)
            yield answer()
    for order in ("minutes", "players", "name", ""):
        page.tap(f"[name=sort][value='{order}']")
        yield answer()
