"""The daily board, over several days."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from support.tenzies import NOON

TODAY, TOMORROW = "3621531654", "4245111452"


@pytest.fixture
def table(sit):
    return sit(paused=True, script="navigator.share = async data => { window.shared = data.text }")


def set_clock(table, **after_noon):
    table.page.clock.set_system_time(NOON + timedelta(**after_noon))


def come_back(table, fragment=""):
    address = table.page.url.partition("#")[0]
    table.page.goto(address + "../favicon.svg")
    table.page.goto(address + fragment)


def calendar(table):
    table.press("[data-opens=stats]")
    days = table.page.locator("#calendar li").all_inner_texts()
    table.page.keyboard.press("Escape")
    return days


def test_the_board_follows_the_local_date(sit):
    # The paused clock shows noon UTC, by when Kiritimati has the next day.
    for zone, deal, date in [
        ("America/Los_Angeles", TODAY, "Fri, Jan 15"),
        ("Pacific/Kiritimati", TOMORROW, "Sat, Jan 16"),
    ]:
        table = sit(paused=True, timezone_id=zone)
        table.press("#daily")
        assert (table.values, table.text("#board")) == (deal, f"{date} · Daily board")


@pytest.mark.parametrize(
    "returns",
    [
        come_back,
        lambda table: table.page.reload(),
        lambda table: table.set_hidden(False),
        lambda table: table.page.clock.run_for(60_000),
        lambda table: table.hold(0),
    ],
    ids=["visit", "reload", "tab", "waiting", "tap"],
)
def test_an_untouched_board_becomes_the_next_days(table, returns):
    table.press("#daily")
    set_clock(table, days=1)
    returns(table)
    assert (table.board, table.values, table.pressed) == ("daily", TOMORROW, [])


def test_the_attempt_and_free_play_are_kept_apart(table):
    table.hold(3)
    free = table.values
    table.press("#daily")
    table.hold(0)
    table.roll("312456124")
    table.press("#new")
    table.double_tap("#undo")
    assert (table.board, table.values, table.pressed) == ("daily", "3312456124", [0])
    table.look()
    table.press("#undo")
    assert (table.board, table.values, table.pressed) == ("free", free, [3])
    table.press("#new")
    table.page.reload()
    assert table.board == "free"
    table.press("#daily")
    assert (table.board, table.values, table.pressed) == ("daily", "3312456124", [0])


@pytest.mark.parametrize("status", ["ready", "playing", "won"])
def test_undo_brings_back_the_daily_board_and_spares_the_free_game(table, status):
    table.hold(3)
    free = table.stored("free")
    table.press("#daily")
    if status != "ready":
        table.hold(0)
    if status == "won":
        table.win()
    table.press("#new")
    table.press("#undo")
    assert (table.board, table.status) == ("daily", status)
    table.hold(1)
    assert table.stored("free") == free


def test_the_result_stays_all_day_and_later_tries_are_practice(table):
    def shared():
        table.press("#share")
        return table.page.evaluate("() => shared").split("\n")

    table.press("#daily")
    table.win()
    result = shared()
    assert result[1:] == ["Daily board 2027-01-15", table.page.url]
    assert table.page.url.endswith("/tenzies/#daily")
    set_clock(table, hours=9, minutes=15)
    come_back(table)
    assert (table.board, table.status, shared()) == ("daily", "won", result)
    assert table.text("#board") == "Fri, Jan 15 · Next board in 2 h 45 min"

    table.press("#daily")
    assert (table.board, table.values) == ("practice", TODAY)
    assert table.text("#hint") == "Today: 1 roll Just practice: only your first try counts."
    assert shared() == result
    table.roll()
    table.win()
    assert (table.board, table.text("#board")) == ("practice", "Fri, Jan 15 · Practice")
    assert table.text("#hint") == "Practice: 2 rolls Just practice: only your first try counts."
    assert shared()[0].startswith("🎲 Practice: 2 rolls")
    assert "Daily" not in "".join(shared())
    assert table.figures()[0] == "1"
    come_back(table, "#daily")
    assert (table.board, shared()) == ("daily", result)


def test_the_link_opens_todays_board_in_an_open_page_too(table):
    table.hold(0)
    table.page.goto(table.page.url + "#daily")
    expect(table.page.locator("#tray")).to_have_attribute("data-board", "daily")
    set_clock(table, days=1)
    table.page.evaluate("() => { location = '#daily' }")
    expect(table.page.locator("#board")).to_contain_text("Jan 16")
    table.page.go_back()
    expect(table.page.locator("#tray")).to_have_attribute("data-board", "free")
    assert table.pressed == [0]


def test_space_rolls_on_a_board_that_a_link_opened(table):
    come_back(table, "#daily")
    table.page.keyboard.press("Space")
    assert (table.board, table.text("#rolls")) == ("daily", "1")


def test_a_clock_that_was_once_wrong_blocks_nothing(table):
    for days in (31, 0):
        set_clock(table, days=days)
        come_back(table, "#daily")
        assert (table.board, table.status) == ("daily", "ready")
        table.win()
    assert table.figures()[::5] == ["2", "1"]


def test_an_attempt_counts_for_the_day_on_which_it_began(table):
    set_clock(table, hours=11, minutes=59)
    table.press("#daily")
    table.hold(0)
    set_clock(table, hours=12, minutes=1)
    table.page.reload()
    assert (table.pressed, table.text("#board")) == ([0], "Fri, Jan 15 · Daily board")
    table.win()
    assert calendar(table)[-2:] == ["✓", "16"]
    table.press("#daily")
    assert (table.board, table.values) == ("daily", TOMORROW)


@pytest.fixture
def night_owl(table):
    """Has a streak of one, and is back at 00:01 with the attempt of 23:58 unfinished."""
    set_clock(table, days=-1)
    table.press("#daily")
    table.win()
    set_clock(table, hours=11, minutes=58)
    come_back(table, "#daily")
    table.hold(0)
    set_clock(table, hours=12, minutes=1)
    return table


@pytest.mark.parametrize(
    "returns",
    [
        lambda table: come_back(table, "#daily"),
        lambda table: table.page.evaluate("() => { location = '#daily' }"),
        lambda table: (table.press("#new"), table.hold(0), table.press("#daily")),
    ],
    ids=["link", "link in the open page", "button"],
)
def test_an_attempt_can_be_finished_after_midnight(night_owl, returns):
    returns(night_owl)
    assert (night_owl.values, night_owl.pressed) == (TODAY, [0])
    night_owl.win()
    assert night_owl.figures()[5] == "2"
    night_owl.press("#share")
    assert "Daily board 2027-01-15 🔥 2\n" in night_owl.page.evaluate("() => shared")
    night_owl.press("#daily")
    assert (night_owl.board, night_owl.values) == ("daily", TOMORROW)


def test_the_new_days_attempt_does_not_end_yesterdays(night_owl):
    for deal, die in [(TOMORROW, 1), (TODAY, 5)]:
        night_owl.press("#daily")
        assert night_owl.values == deal
        night_owl.hold(die)
    night_owl.win()
    come_back(night_owl, "#daily")
    assert (night_owl.values, night_owl.pressed) == (TOMORROW, [1])
    night_owl.win()
    assert night_owl.figures()[5] == "3"


def test_the_streak_and_the_calendar_over_a_week(table):
    def lose():
        table.hold(0, next(i for i, value in enumerate(table.values) if value != table.values[0]))
        table.roll()
        expect(table.page.locator("#share")).to_be_visible()

    streaks = []
    for day, play in enumerate([table.win, table.win, lose, table.win, table.roll, table.win]):
        set_clock(table, days=day)
        come_back(table, "#daily")
        play()
        streaks.append(table.figures()[5])
    assert streaks == ["1", "2", "0", "1", "1", "1"]
    days = calendar(table)
    assert days[:8] == [*"TFSSMTW", "24"]
    assert days[-7:] == ["14", "✓", "✓", "×", "✓", "19", "✓"]
    assert table.text("h3:has(+ #calendar) [lang=en]") == "Daily boards"
    assert table.text("#next").startswith("Next board in 12 h")


def test_the_link_leaves_no_focus_ring_on_the_daily_button(table):
    link = table.page.url + "#daily"
    for start in (table.page.url, table.page.url + "../table/"):
        table.page.goto(start)
        table.page.goto(link)
        expect(table.page.locator("#tray")).to_have_attribute("data-board", "daily")
        table.page.screenshot()  # The browser moves the focus when it next draws.
        expect(table.page.locator("#daily")).not_to_be_focused()
