"""Lighthouse's mobile audit of a page."""

import json
import os
import subprocess
from collections.abc import Iterator

from benchmark.builds import TOOLS
from benchmark.rows import Row, at_most
from support.browser import QUIET

CATEGORIES = ("performance", "accessibility", "best-practices", "seo")


def lighthouse_rows(name: str, url: str, chromium: str) -> Iterator[Row]:
    flags = ["--headless", *QUIET, *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    command = [TOOLS / "node_modules/.bin/lighthouse", url, "--quiet", "--output=json"]
    command += ["--no-enable-error-reporting", f"--chrome-flags={' '.join(flags)}"]
    done = subprocess.run(
        command, env={**os.environ, "CHROME_PATH": chromium}, capture_output=True, check=True
    )
    report = json.loads(done.stdout)
    scores = [round(report["categories"][category]["score"] * 100) for category in CATEGORIES]
    paint_ms, shift = (
        report["audits"][audit]["numericValue"]
        for audit in ("largest-contentful-paint", "cumulative-layout-shift")
    )
    yield Row(f"{name}: Lighthouse", ", ".join(map(str, scores)), "100 each", min(scores) == 100)
    yield at_most(f"{name}: largest contentful paint", paint_ms / 1000, 1, "s", 2)
    yield Row(f"{name}: layout shift", f"{shift:g}", "0", shift == 0)
