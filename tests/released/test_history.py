"""The play history and its link, as the released picker wrote them."""

import json

import pytest

from support.host import hosting
from support.picker import draws
from support.sites import RELEASED, build

RECORDED = json.loads((RELEASED / "history.json").read_text("utf-8"))
NAMES = ["围棋", "Azul", "Chess", "Go & more", "围棋", "Chess", "Azul"]
DAYS = ["Dec 25", "Dec 18", "Dec 4", "Nov 27", "Nov 20", "Nov 13", "Nov 6"]


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    dist = build(tmp_path_factory.mktemp("history"), "games: [Azul, Chess, 围棋, Go & more]")
    with hosting(dist) as address:
        yield address


def assert_whole(page):
    page.reload()
    assert set(draws(page, 40)) == {"chess", "go-more"}
    page.click("#history")
    assert page.locator("#plays li b").all_inner_texts() == NAMES
    assert page.locator("#plays li small").all_inner_texts() == [f"{day}, 2026" for day in DAYS]


def test_a_stored_history_opens_whole(visit, url):
    page = visit(url, reduced_motion="reduce")
    page.evaluate("(text) => localStorage.setItem('gamereel:/:history', text)", RECORDED["stored"])
    assert_whole(page)


def test_its_link_hands_over_the_same(visit, url):
    page = visit(f"{url}#{RECORDED['link']}", reduced_motion="reduce")
    page.click("#merge")
    assert_whole(page)
