"""A list of over 150 games has only the cards near the screen, and behaves as if it had all."""

import json

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, axe_violations
from support.host import hosting
from support.picker import draws, follow, from_menu, pool, settle, shown, winner
from support.sites import RELEASED, build, write

COUNT = 400
IDS = [f"g{n}" for n in range(COUNT)]
AWKWARD = 'Tom & "Jerry\'s" <b> </noscript> </li>'


def catalogue(**site):
    games = [
        {
            "id": id_,
            "name": {"en": f"Game {n}", "de": f"Spiel {COUNT - n}"},
            "kind": f"k{n % 3}",
            "minutes": COUNT - n,
            "url": "../away/",
            "text": "A longer card, of two lines on a phone and one elsewhere." * (n % 4 == 1),
        }
        for n, id_ in enumerate(IDS)
    ]
    games[300] |= {"name": AWKWARD, "kind": "12\" & 'b'"}
    return json.dumps(
        {"site": {"languages": ["en", "de"], "budget": "1 MB", **site}, "games": games}
    )


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with hosting(build(tmp_path_factory.mktemp("long"), catalogue())) as address:
        yield address


@pytest.fixture
def page(visit, url):
    page = visit(url, viewport=PHONE, reduced_motion="reduce")
    settle(page)  # the list takes its full length after the first frame
    return page


def scroll_through(page):
    """The cards in the order in which they come by, and whether a gap ever showed."""
    return page.evaluate(
        """async () => {
            const seen = new Set();
            let hasGap = false;
            for (let last = -1; scrollY > last; ) {
                const cards = [...document.querySelectorAll("[data-game]")];
                const edges = (one) => one.getBoundingClientRect();
                const list = edges(document.querySelector("#games"));
                for (const card of cards) seen.add(card.dataset.game);
                hasGap ||= edges(cards[0]).top > Math.max(0, list.top) + 1
                    || edges(cards.at(-1)).bottom < Math.min(innerHeight, list.bottom) - 1;
                last = scrollY;
                scrollBy(0, innerHeight);
                await new Promise(requestAnimationFrame);
            }
            return [[...seen], hasGap];
        }"""
    )


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_scrolling_brings_every_card_and_the_scroll_bar_is_true(visit, url, viewport):
    page = visit(url, viewport=viewport)
    settle(page)
    assert len(shown(page)) < 24
    guessed = page.locator("#games").bounding_box()["height"]
    assert scroll_through(page) == [IDS, False]
    assert len(shown(page)) < 40
    assert page.locator("#games").bounding_box()["height"] == pytest.approx(guessed, rel=0.03)


def test_filters_orders_and_the_draw_take_in_the_whole_list(page):
    follow(page, "kind=k2&minutes=60&sort=minutes")
    expected = [f"g{n}" for n in range(398, 339, -3)]
    assert pool(page, 30) == set(expected)
    assert scroll_through(page) == [expected, False]
    page.evaluate("scrollTo(0, 0)")
    follow(page, "sort=name")
    assert shown(page)[0] == "g0"
    from_menu(page, "#language").click()
    assert shown(page)[0] == "g399"


def test_folding_the_panel_leaves_no_gap(page):
    page.set_viewport_size({"width": 390, "height": 1600})
    page.get_by_text("All filters").click()
    page.get_by_role("radio", name="Time").check()
    while_open = len(shown(page))
    page.click("summary")
    page.wait_for_function("(count) => games.querySelectorAll('li').length > count", arg=while_open)


def test_an_awkward_name_stays_text(page):
    page.locator("[data-filter]").last.click()
    assert page.locator("[data-game] h2").all_inner_texts() == [AWKWARD]
    follow(page, "search=jerrys+<b>")
    assert shown(page) == draws(page, 1) == ["g300"]


def test_scrolling_up_into_unseen_rows_does_not_jump(page):
    page.evaluate("scrollTo(0, 30000)")
    settle(page)
    for _ in range(12):
        card = page.locator(f"[data-game={shown(page)[1]}]")
        top = card.bounding_box()["y"]
        page.evaluate("scrollBy(0, -200)")
        settle(page)
        assert card.bounding_box()["y"] == pytest.approx(top + 200, abs=1.5)


def test_back_and_a_turned_phone_find_the_place_and_a_button_the_draw(page, url):
    expect(page.locator("#to-draw button")).not_to_be_in_viewport()
    page.evaluate("scrollTo(0, 30000)")
    settle(page)
    card = page.locator(f"[data-game={shown(page)[4]}]")
    top = card.bounding_box()["y"]
    page.goto(f"{url}404.html")
    page.go_back()
    expect(card).to_be_in_viewport()
    settle(page)
    assert card.bounding_box()["y"] == pytest.approx(top, abs=2)
    page.set_viewport_size({"width": 844, "height": 390})
    settle(page)
    expect(card).to_be_in_viewport()
    page.click("#to-draw button")
    page.keyboard.press("Enter")
    assert winner(page)
    expect(page.locator("#reel")).to_be_in_viewport()


def test_the_keyboard_goes_from_card_to_card(page):
    focused = "document.activeElement.closest('[data-game]')?.dataset.game"
    page.focus("[data-game=g0] a")
    for key, ids in (("Tab", IDS[1:30]), ("Shift+Tab", IDS[28::-1])):
        for id_ in ids:
            page.keyboard.press(key)
            assert page.evaluate(focused) == id_
    expect(page.locator("[data-game=g1]")).to_have_attribute("aria-setsize", str(COUNT))
    assert axe_violations(page) == []


def test_paper_and_a_browser_without_scripts_get_the_whole_list(visit, page, url):
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert shown(page) == IDS
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert len(shown(page)) < 24
    plain = visit(url, java_script_enabled=False)
    assert plain.locator("[data-game]:visible").count() == COUNT
    first, later = (plain.locator(f"[data-game=g{n}]").bounding_box() for n in (1, 13))
    assert (first["x"], first["width"]) == (later["x"], later["width"])


def test_the_list_is_there_after_a_start_on_the_projector(visit, url):
    page = visit(f"{url}#present=yes", viewport=DESKTOP)
    page.keyboard.press("Escape")
    settle(page)
    assert scroll_through(page) == [IDS, False]


def test_a_copy_of_the_released_cards_keeps_working(tmp_path, host, visit):
    write(tmp_path / "mine/templates/cards.html", (RELEASED / "cards.html").read_text("utf-8"))
    page = visit(host(build(tmp_path, catalogue(theme="mine"))), reduced_motion="reduce")
    follow(page, "kind=k2&sort=minutes")
    assert shown(page) == [f"g{n}" for n in range(398, 0, -3)]
    follow(page, "search=jerry")
    assert shown(page) == draws(page, 1) == ["g300"]
