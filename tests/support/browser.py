"""Finding Chromium, and looking at a page in it."""

import os
import shutil
from datetime import UTC, datetime

from support.sites import ROOT

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 320, "height": 568}
DESKTOP = {"width": 1280, "height": 800}
# For tests of what fits, which must not depend on the day that they run.
WIDE_DATE = datetime(2027, 3, 14, 12, tzinfo=UTC)

# Init scripts. The first sums up every layout shift, also those that follow input.
RECORD_SHIFTS = """
window.shifts = 0;
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) window.shifts += entry.value;
}).observe({ type: "layout-shift", buffered: true });
"""
COUNT_FRAMES = """
window.framesAsked = 0;
window.uncountedFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (draw) => (window.framesAsked++, uncountedFrame(draw));
"""
BLOCK_STORAGE = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("blocked", "SecurityError"); },
});
"""


def chromium_path():
    """The system's Chromium or Chrome. None leaves it to Playwright's own."""
    names = ("chromium", "google-chrome", "google-chrome-stable")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *flags, bare=False):
    """`bare` prefers Chromium without its windows and toolbars, whose profiles open far quicker."""
    shell = bare and not os.environ.get("CHROMIUM") and shutil.which("chromium-headless-shell")
    path = shell or chromium_path()
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


def arrive(page, url):
    """Loads `url` anew, also where only its fragment differs. Far cheaper than a new page."""
    if page.url.startswith("http"):
        page.evaluate("history.replaceState(null, '', '?left')")
    page.goto(url)


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8"))
    # All rules run, but the elements that pass them are not described.
    found = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
    return [(rule["id"], [node["html"] for node in rule["nodes"]]) for rule in found]
