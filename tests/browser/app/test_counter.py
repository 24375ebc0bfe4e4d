"""Counting from a host that cannot forward. tests/hosts covers those that can."""

import pytest

from support.deploys import catalogue
from support.sites import build
from support.web import counting

# Notes each request that a script makes, as it makes it.
NOTE_REQUESTS = """
window.sent = [];
const send = fetch;
window.fetch = (...args) => (sent.push(`${args[0]}`), send(...args));
"""


@pytest.fixture(scope="module")
def counter():
    with counting() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def counted(counter, tmp_path_factory):
    site = f"title: A & B, counter: {counter.url}"
    return build(tmp_path_factory.mktemp("counted"), catalogue("Chess", site=site))


@pytest.mark.parametrize("with_headers", [False, True])
def test_a_view_sends_one_beacon_and_stores_nothing(server, counted, counter, visit, with_headers):
    counter.visits.clear()
    url = server.deploy(counted, "/play/", with_headers=with_headers)
    page = visit(url + "index.html?secret=1#game=chess", init=[NOTE_REQUESTS])
    first = counter.wait_for(1)
    assert (first.path, first.query["p"], first.query["t"]) == ("/count", "/play/", "A & B")
    assert len(page.evaluate("() => sent")) == 1
    assert "secret" not in f"{first.query} {first.headers}"
    assert page.context.storage_state() == {"cookies": [], "origins": []}

    page.context.add_cookies([{"name": "id", "value": "1", "url": counter.url}])
    page.goto(url + "tenzies/")
    second = counter.wait_for(2)
    assert second.query["p"] == "/play/tenzies/"
    assert "Cookie" not in second.headers
    assert "/play/count" not in server.requests


def test_global_privacy_control_is_honoured(server, counted, visit):
    init = ["navigator.globalPrivacyControl = true", NOTE_REQUESTS]
    assert visit(server.deploy(counted), init=init).evaluate("() => sent") == []


def test_a_dead_counter_or_being_offline_changes_nothing(server, tmp_path, install):
    with counting() as gone:
        dist = build(tmp_path, catalogue("Chess", site=f"counter: {gone.url}"))
    page = install(server.deploy(dist), reduced_motion="reduce")
    for fault in (None, "down"):
        server.fault = fault
        page.reload()
        page.click("#draw")
        assert page.wait_for_selector("#reel[data-winner]")
