"""Keeps the preview in step with the files: first the new page, then the slow checks."""

import contextlib
import math
import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from gamereel import pipeline
from gamereel.base.bundled import DEFAULT_THEME
from gamereel.base.counter import FORWARDING
from gamereel.base.problems import Problem, Problems
from gamereel.base.system_errors import refused
from gamereel.pack.bundle import MISSING, assemble, seal
from gamereel.pack.csp import header_policy
from gamereel.pack.headers import site_headers
from gamereel.pipeline import Draft
from gamereel.render.preview import PREVIEW
from gamereel.report import terminal
from gamereel.server.overlay import BLANK_PAGE, overlay
from gamereel.server.snapshot import LatestSnapshot, Snapshot
from gamereel.server.watch import WatchedFiles, wake_on_change

CHECK_AFTER_S = 0.4  # a run of saves is checked once, at its end
HALF_SAVED_S = 0.05  # an editor may empty or move a file just before it writes it
# A failed build does not say which theme or logo it looked for, so it is tried again unasked.
RETRY_AFTER_S, RETRY_AFTER_BUILD_TIMES = 1, 20


class Builder:
    def __init__(self, catalogue: Path, latest: LatestSnapshot) -> None:
        self._latest = latest
        self._watched = WatchedFiles(catalogue, (DEFAULT_THEME, catalogue.parent))
        self._state = self._watched.state()
        self._last_good: Draft | None = None
        self._reported: list[Problem] = []
        self._retry_at = math.inf

    def keep_up(self) -> NoReturn:
        while True:
            folders = self._watched.folders()
            with contextlib.closing(wake_on_change(folders)) as wake:
                for _ in wake:
                    self._build_if_due()
                    if self._watched.folders() != folders:
                        break

    def _build_if_due(self) -> None:
        state = self._watched.state()
        if state != self._state:
            self._state, self._reported = state, []
            self.build("Rebuilt")
        elif time.monotonic() >= self._retry_at:
            self.build("Rebuilt")

    def build(self, verb: str) -> None:
        started, problems = time.monotonic(), Problems()
        draft = _draft(self._watched.catalogue, problems)
        if draft is None:
            took_s = time.monotonic() - started
            self._retry_at = started + max(RETRY_AFTER_S, took_s * RETRY_AFTER_BUILD_TIMES)
            self._fail(list(problems))
            return
        logo = draft.site.logo and draft.site.logo.source
        watched = replace(self._watched, layers=draft.folders, others=(logo,) if logo else ())
        if watched != self._watched:
            # Read again, now that these are watched: one may have been saved in the meantime.
            self._watched = watched
            self._state = self._watched.state()
            self.build(verb)
            return
        self._last_good, self._retry_at = draft, math.inf
        snapshot = _snapshot(draft, list(problems))
        self._latest.publish(snapshot)
        count, took_ms = len(draft.site.games), (time.monotonic() - started) * 1000
        print(f"{verb} {count:,} game{'' if count == 1 else 's'} in {took_ms:,.0f} ms.", flush=True)
        terminal.print_problems(problems)
        threading.Thread(target=self._check, args=(draft, problems, snapshot), daemon=True).start()

    def _fail(self, problems: list[Problem]) -> None:
        if problems == self._reported:
            return
        time.sleep(HALF_SAVED_S)
        if self._latest.current.files and self._watched.state() != self._state:
            return
        self._reported = problems
        self._latest.publish(_snapshot(self._last_good, problems))
        terminal.print_problems(problems)
        print("Not built. Fix that and save again.", flush=True)

    def _check(self, draft: Draft, warnings: Problems, quick: Snapshot) -> None:
        """Runs beside the watcher, so that the next save need not wait for it."""
        self._latest.wait_for_other(quick, CHECK_AFTER_S)
        if self._latest.current is not quick:
            return
        problems = Problems()
        outcome = pipeline.finish(draft, problems)
        bundle = outcome.bundle
        snapshot = _snapshot(draft, [*warnings, *problems])
        if bundle and PREVIEW in bundle.files:
            snapshot = replace(snapshot, files={**snapshot.files, PREVIEW: bundle.files[PREVIEW]})
        if self._latest.publish(snapshot.with_best_brotli(), in_place_of=quick):
            terminal.print_problems(problems)


def _draft(catalogue: Path, problems: Problems) -> Draft | None:
    try:
        return pipeline.draft(catalogue, problems)
    except OSError as error:  # such as a folder that is locked for a moment
        problems.add(refused(error).problem)
        return None


def _snapshot(draft: Draft | None, problems: Sequence[Problem] = ()) -> Snapshot:
    script = (DEFAULT_THEME / "bundle" / "live.js").read_text("utf-8")
    live = overlay(terminal.in_order(problems)) + f"<script>{script}</script>"
    if draft is None:
        page = seal(BLANK_PAGE, None, live)
        files = dict.fromkeys(("index.html", MISSING), page.encode())
        return Snapshot(files, site_headers(header_policy([page])))
    public, counter = assemble(draft.rendered, draft.site, draft.theme, live), draft.site.counter
    forwarding = dict([FORWARDING]) if counter else {}  # so that visits come here, and end here
    return Snapshot(public.files, {**public.headers, **forwarding}, counter)
