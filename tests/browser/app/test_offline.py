import pytest

from support.deploys import listed, wait_for_worker
from support.web import until

OLD = ["chess", "go", "tenzies"]
CACHES = "() => caches.keys()"


@pytest.mark.parametrize(("at", "first"), [("/", ""), ("/club/game%20night/", "tenzies/")])
def test_one_visit_to_either_page_brings_both_offline(server, old, install, at, first):
    url = server.deploy(old, at, with_headers=at == "/")
    page = install(url + first)
    server.fault = "down"
    for ending in ("", "?from=chat#a", "index.html?a=b/c"):
        page.goto(url + ending)
        assert listed(page) == OLD
        page.goto(f"{url}tenzies/{ending}")
        page.wait_for_selector("#tray[data-status=ready]")
    page.goto(url + "#game=go")
    page.wait_for_selector("#reel[data-winner=go]")


def test_a_hanging_network_does_not_delay_opening(server, old, install):
    page = install(server.deploy(old))
    server.fault = "hanging"  # until the test ends
    page.reload()
    assert listed(page) == OLD


def test_unknown_addresses_are_left_to_the_network(server, old, install):
    url = server.deploy(old)
    server.files["/rules.html"] = b"<h1>Rules</h1>"
    page = install(url)
    for path, status in [("rules.html", 200), ("tenzies/nope", 404), ("myindex.html", 404)]:
        answer = page.goto(url + path)
        assert (answer.status, answer.from_service_worker) == (status, False)


def test_old_caches_go_and_neighbours_keep_theirs(server, old, new, install):
    urls = [server.deploy(old, at) for at in ("/play/", "/play/kids/", "/play2/", "/")]
    page = install(urls[0])
    page.evaluate("async () => void (await caches.open('blog'))")
    for url in urls[1:]:
        page.goto(url)
        wait_for_worker(page)
    before = set(page.evaluate(CACHES))

    for at in ("/play/", "/"):
        page.goto(server.deploy(new, at))
        page.wait_for_selector("[data-game=skat]")
    after = set(page.evaluate(CACHES))
    assert (len(before), len(after), len(before & after)) == (5, 5, 3)

    server.fault = "down"
    for url, games in zip(urls, (4, 3, 3, 4), strict=True):
        page.goto(url)
        assert len(listed(page)) == games


def test_a_cache_that_a_neighbour_cleared_is_filled_again(server, old, install):
    url = server.deploy(old)
    page = install(url)
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.reload()
    until(lambda: page.evaluate("async () => !!(await caches.match('tenzies/'))"))
    server.fault = "down"
    page.goto(url + "tenzies/")
    page.wait_for_selector("#tray[data-status=ready]")
