import pytest

from support.browser import SMALL_PHONE
from support.deploys import catalogue, deploying, wait_for_worker
from support.sites import build
from support.tenzies import UNPAINTED

# Drawing the dice without a graphics card is slow, and no test here looks at them.
NO_CANVAS_3D = """
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind) {
  return kind === "2d" ? getContext.call(this, kind) : null;
};
"""


@pytest.fixture(scope="session")
def old(tmp_path_factory):
    return build(tmp_path_factory.mktemp("old"), catalogue("Chess", "Go"))


@pytest.fixture(scope="session")
def new(tmp_path_factory):
    """One game more, and a colour that changes every page's style and so the headers."""
    site = 'title: Club, colors: {text: {light: "#1b1b20"}, chalk: "#f6efdd"}'
    return build(tmp_path_factory.mktemp("new"), catalogue("Chess", "Go", "Skat", site=site))


@pytest.fixture(scope="session")
def replaced(tmp_path_factory):
    """No game of the old list is left."""
    games = "games: [{name: Skat, kind: Cards}, {name: Halma, kind: Board}]"
    return build(tmp_path_factory.mktemp("replaced"), games)


@pytest.fixture
def server():
    with deploying() as host:
        yield host


@pytest.fixture
def install(visit):
    """install(url) opens a page, and waits until its worker has taken over."""

    def open_page(url, init=(), **options):
        options = {"service_workers": "allow", "viewport": SMALL_PHONE, **options}
        page = visit(url, init=[NO_CANVAS_3D, UNPAINTED, *init], **options)
        wait_for_worker(page)
        return page

    return open_page
