"""One screen, on which nothing jumps and everything can be reached."""

import functools

import pytest
from playwright.sync_api import expect

from support.browser import axe_violations
from support.tenzies import NOON

SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (768, 1024), (1280, 720), (2560, 1440)]

BOXES = "all => all.filter(one => one.offsetWidth).map(one => one.getBoundingClientRect().toJSON())"

WATCH_SHIFTS = """
window.shifts = [];
window.watcher = new PerformanceObserver(list => shifts.push(...list.getEntries()));
watcher.observe({type: "layout-shift", buffered: true});
navigator.share = undefined;
navigator.clipboard.writeText = async () => {};
"""


@pytest.fixture
def sit(sit):
    return functools.partial(sit, painted=True)


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1


def check_screen(page, left, top, right, bottom):
    boxes = page.eval_on_selector_all(
        "main :is(a, button, dd, #hint, #keys, #board:not(:empty))", BOXES
    )
    for i, box in enumerate(boxes):
        assert left <= box["left"] < box["right"] <= right
        assert top <= box["top"] < box["bottom"] <= bottom
        assert not any(overlap(box, other) for other in boxes[:i])


def test_every_size_holds_everything_without_scrolling(table):
    page = table.page
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.eval_on_selector("main", "main => main.scrollHeight") == height
        check_screen(page, 0, 0, width, height)
        dice = page.eval_on_selector_all("[data-die]", BOXES)
        assert min(die["width"] for die in dice) >= 44
        assert (len({die["top"] for die in dice}) == 1) == (height < 400)
        if min(width, height) < 400:
            assert page.eval_on_selector_all("#roll", BOXES)[0]["bottom"] > height - 32
        else:
            expect(page.locator("#keys")).to_be_visible()


@pytest.mark.parametrize(
    ("width", "height", "longest"),
    [(320, 568, 770), (390, 844, 844), (844, 390, 720), (1280, 720, 720)],
)
def test_text_at_twice_the_size_grows_and_overlaps_nothing(sit, width, height, longest):
    """`longest` is how long the page may get, where that is more than the screen's height."""
    table = sit(viewport={"width": width, "height": height}, locale="de", paused=True)
    page = table.page
    page.clock.set_system_time(NOON.replace(hour=0, minute=12))  # the longest wait to write out
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(page.locator("#hint")).to_have_css("font-size", "28px")
    for step in (lambda: table.press("#daily"), table.win):
        step()
        length = page.eval_on_selector("main", "main => (main.scrollTop = 0, main.scrollHeight)")
        check_screen(page, 0, 0, width, length)
        assert height <= length <= longest
        assert table.die(0).bounding_box()["width"] >= 44
    page.mouse.move(width / 2, height / 2)
    page.mouse.wheel(0, longest)
    expect(page.locator("#new")).to_be_in_viewport(ratio=0.99)
    for name in ("help", "stats"):
        table.press(f"[data-opens={name}]")
        assert page.eval_on_selector(f"#{name}", "one => one.scrollWidth == one.clientWidth")
        page.keyboard.press("Escape")


def test_safe_areas_stay_clear(sit):
    page = sit(viewport={"width": 844, "height": 390}).page
    insets = {"left": 47, "right": 47, "top": 20, "bottom": 21}
    page.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    assert "viewport-fit=cover" in page.get_attribute("meta[name=viewport]", "content")
    check_screen(page, 47, 20, 844 - 47, 390 - 21)


def test_right_to_left_mirrors_the_table(table):
    table.page.evaluate("() => { document.dir = 'rtl' }")
    check_screen(table.page, 0, 0, 390, 700)
    assert table.die(0).bounding_box()["x"] > table.die(1).bounding_box()["x"]


@pytest.mark.parametrize(("width", "height", "locale"), [(320, 568, "de"), (844, 390, "en")])
def test_nothing_shifts_during_whole_games(sit, width, height, locale):
    viewport = {"width": width, "height": height}
    table = sit(viewport=viewport, locale=locale, moving=True, script=WATCH_SHIFTS)
    steps = [
        lambda: table.hold(0),
        lambda: table.hold(5),
        lambda: table.hold(5),
        lambda: table.press("#new"),
        lambda: table.press("#undo"),
        *[table.roll] * 2,
        table.win,
        lambda: table.press("#share"),
        lambda: table.press("#daily"),
        lambda: table.hold(0),
        lambda: table.press("#new"),
        lambda: table.roll("4444412356"),
        table.lose,
    ]
    for step in steps:
        step()
        table.page.evaluate(
            "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
        )
    assert (table.status, table.text("#best")) == ("lost", "3")
    # Every shift counts here, also those that the usual metric excuses after an input.
    moved = """() => [...shifts, ...watcher.takeRecords()]
        .map(shift => [shift.value, ...shift.sources.map(source => source.node?.textContent)])"""
    assert table.page.evaluate(moved) == []


def test_axe_finds_nothing_in_any_state(table):
    table.hold(0, 1, 5)
    assert axe_violations(table.page) == []
    table.roll()
    table.press("#new")
    table.press("#daily")
    table.win()
    assert axe_violations(table.page) == []
    for sheet in ("help", "stats"):
        table.press(f"[data-opens={sheet}]")
        assert axe_violations(table.page) == []
        table.page.keyboard.press("Escape")
    table.press("[data-opens=stats]")
    table.offer(table.stored("ledger"))
    expect(table.page.locator("#compare")).to_be_visible()
    assert axe_violations(table.page) == []
