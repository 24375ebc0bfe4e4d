import pytest

from support.browser import DESKTOP
from support.studio import Studio, bare_host, shared_studio


@pytest.fixture(scope="session")
def studio_root(tmp_path_factory):
    return shared_studio(tmp_path_factory)


@pytest.fixture
def bare(studio_root):
    with bare_host(studio_root) as host:
        yield host


@pytest.fixture(scope="session")
def started(browser, studio_root):
    """One page for all tests that need no visit of their own, with all that it did wrong."""
    options = {"viewport": DESKTOP, "locale": "en-GB", "service_workers": "block"}
    with bare_host(studio_root) as host, browser.new_context(**options) as context:
        faults = []

        def note_request(request):
            if not request.url.startswith((host.url, "blob:", "data:")):
                faults.append(request.url)

        context.on("request", note_request)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page = context.new_page()
        page.goto(host.url)
        yield Studio(page, waits_for_checks=False).settle(), faults


@pytest.fixture
def studio(started):
    """With the untouched sample. An error or a request to elsewhere fails the test."""
    shared, faults = started
    page = shared.page
    page.keyboard.press("Escape")
    page.set_viewport_size(DESKTOP)
    page.emulate_media(color_scheme="light")
    page.select_option("#language", "en")
    shared.tab("list")
    page.locator("#start-over").dispatch_event("click")
    yield shared.settle()
    found, faults[:] = list(faults), []
    assert found == []
