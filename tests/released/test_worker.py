"""A copy that was installed from an earlier release takes up today's build."""

import pytest

from support.deploys import catalogue, come_back, deploying, listed, wait_for_worker
from support.sites import RELEASED, build


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    return build(tmp_path_factory.mktemp("today"), catalogue("Chess", "Go", "Skat"))


@pytest.mark.parametrize(
    ("site", "at", "with_headers"), [("site", "/", True), ("site-1.1", "/club/games/", False)]
)
def test_an_installed_copy_takes_up_a_new_build(visit, today, site, at, with_headers):
    with deploying() as server:
        url = server.deploy(RELEASED / site, at)
        page = visit(url, service_workers="allow")
        wait_for_worker(page)
        assert listed(page) == ["chess", "go", "tenzies"]
        released_caches = page.evaluate("() => caches.keys()")

        server.deploy(today, at, with_headers=with_headers)
        come_back(page)
        page.wait_for_selector("[data-game=skat]")
        [cache] = page.evaluate("() => caches.keys()")
        assert cache not in released_caches

        server.fault = "down"
        for path in ("", "tenzies/"):
            assert page.goto(url + path).body() == (today / path / "index.html").read_bytes()
