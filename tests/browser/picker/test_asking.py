"""A collector's long list: its questions, orders, kinds and details."""

import pytest
from playwright.sync_api import expect

from support.browser import axe_violations
from support.host import hosting
from support.picker import draws, follow, overflow, shown
from support.sites import build

SHORT_PHONE = {"width": 390, "height": 720}
SHELF = """
site: {suggest: "mailto:club@example.org"}
games:
  - name: River Towns
    url: example.org/river
    text: Build towns along a winding river, trade with your neighbours, and try not to flood the
      valley before the last bridge is finished.
    tags: [Cards, Fantasy]
    players: 2-8
    best: [2, 6]
    minutes: 90
    weight: 3
    where: Shelf 3
    expansions: [Mills, Bridges]
    rules: |
      Take a <b>board</b>.

      1. Deal five cards.
      2. Build.
      - No peeking
  - {name: Ähre, tags: Cards, players: 4-6, best: 4-5, minutes: 20, weight: light}
  - {name: Zug, players: 1-2, minutes: 60, weight: 2}
  - Blank
"""
CROWD = "games:\n" + "".join(
    f"- {{name: G{n}, kind: Kind {n % 70}, minutes: {400 - n}, url: ../away/}}\n"
    for n in range(400)
)


@pytest.fixture(scope="module")
def urls(tmp_path_factory):
    folder = tmp_path_factory.mktemp("asking")
    build(folder, SHELF, out=folder / "sites" / "shelf")
    build(folder, CROWD, "--budget", "1 MB", out=folder / "sites" / "crowd")
    with hosting(folder / "sites") as url:
        yield url


@pytest.fixture
def shelf(visit, urls):
    return visit(f"{urls}shelf/", reduced_motion="reduce", viewport=SHORT_PHONE)


@pytest.fixture
def crowd(visit, urls):
    return visit(f"{urls}crowd/", reduced_motion="reduce", viewport=SHORT_PHONE)


def test_links_filter_and_sort_by_what_collectors_record(shelf):
    expected = {
        "tag=cards": "river-towns ahre",
        "tag=cards&tag=fantasy": "river-towns",
        "players=6&best=yes": "river-towns",
        "players=5&best=yes": "ahre",
        "best=yes": "river-towns ahre zug blank",
        "weight=light": "ahre blank",
        "weight=medium": "zug blank",
        "weight=heavy": "river-towns blank",
        "sort=name": "ahre blank river-towns zug",
        "sort=minutes": "ahre zug river-towns blank",
        "sort=players": "zug river-towns ahre blank",
        "sort=weight": "ahre zug river-towns blank",
        "sort=nonsense&tag=none&weight=x": "river-towns ahre zug blank",
        "search=shelf+3": "river-towns",
        "search=fantasy": "river-towns",
    }
    for fragment, ids in expected.items():
        follow(shelf, fragment)
        assert shown(shelf) == ids.split(), fragment


def test_one_press_reaches_each_question_and_what_is_typed_is_read_or_refused(shelf):
    shelf.get_by_text("How long?").click()
    shelf.keyboard.type("1h")
    assert shown(shelf) == ["ahre", "zug", "blank"]
    shelf.get_by_text("How many?").click()
    shelf.keyboard.type("4-6")
    assert shown(shelf) == ["ahre", "blank"]
    shelf.fill("[data-sets=players]", "lots")
    shelf.keyboard.press("Tab")
    expect(shelf.locator("#notice")).to_contain_text("Type a number")
    expect(shelf.locator("[data-sets=players]")).to_have_attribute("aria-invalid", "true")
    assert shown(shelf) == ["ahre", "zug", "blank"]


def test_hits_stand_above_a_keyboard_and_no_hit_offers_to_suggest_a_game(shelf):
    shelf.click("[data-asks=search]")
    shelf.keyboard.type("zug")
    box = shelf.locator("[data-game=zug]").bounding_box()
    assert 0 < box["y"] < box["y"] + box["height"] < SHORT_PHONE["height"] / 2
    shelf.keyboard.type("zz")
    expect(shelf.locator("#none a")).to_have_attribute("href", "mailto:club@example.org")
    expect(shelf.locator("#none a")).to_be_in_viewport()


def test_details_show_one_game_in_full_and_back_closes_them(shelf):
    text = shelf.locator("[data-game=river-towns] p")
    assert text.evaluate("(p) => p.scrollHeight > p.clientHeight + 5")
    shelf.get_by_role("button", name="Details: River Towns").click()
    details = shelf.locator("dialog#details")
    for fact in ("is finished.", "2–8 players", "Best with 2, 6", "3 / 5", "Fantasy", "Shelf 3"):
        expect(details).to_contain_text(fact)
    expect(details).to_contain_text("Take a <b>board</b>.")
    assert details.locator("ol li").all_inner_texts() == ["Deal five cards.", "Build."]
    assert details.locator("ul li").all_inner_texts() == ["Mills", "Bridges", "No peeking"]
    expect(details.get_by_role("link")).to_have_attribute("href", "https://example.org/river")
    assert axe_violations(shelf) == []
    shelf.go_back()
    expect(details).to_be_hidden()

    follow(shelf, "about=blank")
    assert details.inner_text().split() == ["Blank", "Close", "Not", "today"]
    shelf.keyboard.press("Escape")
    shelf.wait_for_function("() => history.state === null")


def test_the_reel_says_how_many_how_long_and_where(shelf):
    follow(shelf, "game=river-towns")
    assert shelf.locator("#reel .figures i").all_inner_texts() == [
        "2–8 players",
        "90 min",
        "Shelf 3",
    ]


def test_a_page_carries_only_what_its_list_uses(tmp_path):
    html = (build(tmp_path, "site: {extras: []}\ngames: [Chess, Go]") / "index.html").read_text(
        encoding="utf-8"
    )
    for trace in ("data-rules", "data-shows", "#tags", "heavy", "unfold", "to-draw", "#logo"):
        assert trace not in html


def test_many_kinds_fold(crowd):
    expect(crowd.locator("[data-game=g0] h2")).to_be_in_viewport()
    crowd.click("#unfold")
    assert overflow(crowd) == 0
    crowd.click("[data-filter=kind-69]")
    expect(crowd.locator("[data-filter=kind-69]")).to_be_in_viewport()
    expect(crowd.locator("[data-game=g69]")).to_be_in_viewport()
    assert set(draws(crowd, 20)) <= {f"g{n}" for n in range(69, 400, 70)}
