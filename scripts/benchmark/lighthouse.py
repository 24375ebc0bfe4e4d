"""Lighthouse's mobile audit of a page: the median of five runs, as its makers advise."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmark.builds import TOOLS
from benchmark.rows import Row, at_most
from support.browser import QUIET, chromium_path
from support.servers import process
from support.web import until

CATEGORIES = ("performance", "accessibility", "best-practices", "seo")
RUNS = 5
TRIES = 3
BROWSER_START_S = 3  # on a small machine, a browser that is still starting slows the page down


@contextmanager
def _debugging_port() -> Iterator[str]:
    """Playwright does not start this browser: it would attach to the page, and add its own work."""
    with sync_playwright() as playwright:
        chromium = chromium_path() or playwright.chromium.executable_path
    flags = ["--headless", "--no-first-run", "--disable-sync", "--remote-debugging-port=0", *QUIET]
    if os.geteuid() == 0:
        flags.append("--no-sandbox")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        port = Path(profile, "DevToolsActivePort")
        with process([chromium, f"--user-data-dir={profile}", *flags], Path(profile, "log")):
            until(port.exists, "Chromium")
            time.sleep(BROWSER_START_S)
            yield port.read_text().split()[0]


def _audit(url: str, tries: int = TRIES) -> Any:
    """Now and then Lighthouse fails to record a page at all. Only such a run is repeated."""
    with _debugging_port() as port:
        options = [f"--port={port}", "--quiet", "--output=json", "--no-enable-error-reporting"]
        command = [str(TOOLS / "node_modules/.bin/lighthouse"), url, *options]
        done = subprocess.run(command, stdout=subprocess.PIPE, check=tries == 1)
    return _audit(url, tries - 1) if done.returncode else json.loads(done.stdout)


def lighthouse_rows(name: str, url: str) -> Iterator[Row]:
    reports = [_audit(url) for _ in range(RUNS)]
    runs = [[round(r["categories"][one]["score"] * 100) for r in reports] for one in CATEGORIES]
    scores = [statistics.median(category) for category in runs]
    paints_ms, shifts = (
        [report["audits"][audit]["numericValue"] for report in reports]
        for audit in ("largest-contentful-paint", "cumulative-layout-shift")
    )
    result = f"{', '.join(map(str, scores))} (lowest {min(map(min, runs))})"
    yield Row(f"{name}: Lighthouse", result, "100 each", min(scores) == 100)
    yield at_most(
        f"{name}: largest contentful paint", statistics.median(paints_ms) / 1000, 1, "s", 2
    )
    yield Row(f"{name}: layout shift", f"{max(shifts):g}", "0", max(shifts) == 0)
