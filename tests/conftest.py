import contextlib

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

from gamereel.report.progress import Progress
from support.browser import DESKTOP, launch
from support.host import hosting
from support.sites import SAMPLE, build

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Hypothesis also draws the literals of whichever modules a process has imported so far, so the
# same seed would give other examples in another order of tests.
providers._get_local_constants = providers.Constants


@pytest.fixture(autouse=True)
def _outside_github_actions(monkeypatch):
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)


@pytest.fixture(autouse=True)
def _without_progress_on_a_slow_machine(monkeypatch):
    monkeypatch.setattr(Progress, "__enter__", lambda self: self)


@pytest.fixture(scope="session")
def sample_dist(tmp_path_factory):
    """The sample site, built once. Tests must not change it."""
    return build(tmp_path_factory.mktemp("sample"), SAMPLE)


@pytest.fixture(scope="session")
def sample_url(sample_dist):
    with hosting(sample_dist) as url:
        yield url


@pytest.fixture
def host():
    """host(folder) serves a folder until the test ends, and returns its address."""
    with contextlib.ExitStack() as stack:
        yield lambda *args: stack.enter_context(hosting(*args))


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)  # as long as an action waits; a busy machine may need it
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    with contextlib.closing(launch(playwright, bare=True)) as chromium:
        yield chromium


@pytest.fixture
def visit(browser):
    """visit(url, init=[scripts], **context options) opens a page in a fresh profile.

    A script error or a breach of the content security policy on any page fails the test.
    Each page starts new processes, so let a table of cases share one where it can.
    """
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            errors.append(message.text)

    def open_page(url, init=(), using=browser, **options):
        defaults = {"viewport": DESKTOP, "locale": "en-GB", "service_workers": "block"}
        context = using.new_context(**{**defaults, **options})
        contexts.append(context)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("console", note)
        for script in init:
            context.add_init_script(script)
        page = context.new_page()
        if url != page.url:  # a new page is blank already
            page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
