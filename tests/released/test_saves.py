"""What players of Tenzies stored with released versions."""

import json

import pytest
from playwright.sync_api import expect

from support.browser import PHONE
from support.sites import RELEASED
from support.tenzies import NO_WEBGL, NOON, UNPAINTED, Table

SAVES = RELEASED / "saves"
FIGURES = ["5", "4", "4", "2", "0:31", "4"]
WITH_DAYS = ["12", "11", "3", "2", "0:21", "3"]


@pytest.fixture
def sit(visit, sample_url):
    """Opens the game on the day on which the fixtures were stored."""

    def open_table(stored=None, script=""):
        entries = (SAVES / stored).read_text() if stored else "{}"
        restore = (
            f"if (location.host && !localStorage.length) Object.assign(localStorage, {entries})"
        )
        options = {"reduced_motion": "reduce", "timezone_id": "UTC", "viewport": PHONE}
        page = visit("about:blank", init=[NO_WEBGL, UNPAINTED, restore, script], **options)
        page.clock.install(time=NOON.replace(hour=11))
        page.clock.pause_at(NOON)
        return Table(page, f"{sample_url}tenzies/")

    return open_table


@pytest.mark.parametrize(
    ("stored", "shown", "figures"),
    [
        ("free-game.json", ("4412356123", 2, "2", "0:08"), ["4", "3", "3", "3", "0:31", "3"]),
        ("daily-begun.json", ("3312456124", 2, "1", "0:05"), ["4", "3", "3", "3", "0:31", "3"]),
        ("daily-won.json", ("3333333333", 10, "2", "0:45"), FIGURES),
    ],
)
def test_a_stored_game_and_its_statistics_open_whole(sit, stored, shown, figures):
    table = sit(stored)
    assert (table.values, len(table.pressed), table.text("#rolls"), table.text("#time")) == shown
    assert table.figures() == figures
    assert table.page.get_attribute("#mute", "aria-pressed") == "true"
    table.press("[data-opens=stats]")
    assert table.page.locator("#recent li:visible").all_inner_texts()[:4] == ["×", "3", "3", "3"]


def test_a_begun_daily_board_goes_on_to_extend_the_streak(sit):
    table = sit("daily-begun.json")
    table.win()
    assert table.figures() == ["5", "4", "4", "2", "0:05", "4"]


def test_a_begun_daily_board_is_kept_beside_a_new_game(sit):
    table = sit("daily-begun.json")
    table.press("#new")
    table.page.reload()
    table.press("#daily")
    assert (table.board, table.values, table.pressed) == ("daily", "3312456124", [0, 1])


def test_a_stored_streak_fills_the_calendar(sit):
    table = sit("daily-won.json")
    table.press("[data-opens=stats]")
    assert table.page.locator("#calendar li").all_inner_texts()[-5:] == ["11", *"✓✓✓✓"]


def test_three_boards_and_their_days_open_whole(sit):
    table = sit("with-days/three-boards.json")
    shown = (table.board, table.values, table.pressed, table.text("#rolls"), table.text("#time"))
    assert shown == ("free", "6612345123", [0, 1], "2", "0:09")
    assert table.figures() == WITH_DAYS
    table.page.goto(table.page.url + "#daily")
    expect(table.page.locator("#hint")).to_contain_text("Tenzies in 3 rolls!")
    table.press("[data-opens=stats]")
    assert table.page.locator("#calendar li").all_inner_texts()[-7:] == [
        "9",
        "✓",
        "×",
        "12",
        *"✓✓✓",
    ]


def test_a_stored_import_can_still_be_undone(sit):
    table = sit("with-days/replaced.json")
    assert table.figures() == ["12", "11", "3", "2", "0:20", "2"]
    table.press("[data-opens=stats]")
    table.press("#restore")
    assert table.page.locator("#stats dd").all_inner_texts()[:4] == ["3", "2", "1", "4"]


@pytest.mark.parametrize(
    ("stored", "export", "played"),
    [
        ("with-days/three-boards.json", "with-days/export.json", "12"),
        ("with-days/three-boards.json", "with-days/earlier-export.json", "12"),
        ("with-days/replaced.json", "with-days/export.json", "13"),
        ("with-days/three-boards.json", "export.json", "17"),
    ],
)
def test_stored_statistics_and_exports_merge(sit, stored, export, played):
    table = sit(stored)
    table.press("[data-opens=stats]")
    table.answer((SAVES / export).read_text(), "#merge")
    assert table.text("#stats dd") == played


@pytest.mark.parametrize(
    ("export", "figures"), [("export.json", FIGURES), ("with-days/export.json", WITH_DAYS)]
)
def test_an_export_opens_whole(sit, export, figures):
    table = sit()
    table.press("[data-opens=stats]")
    table.page.set_input_files("#file", SAVES / export)
    expect(table.page.locator("#stats dd")).to_have_text(figures)
    exported, stored = json.loads((SAVES / export).read_text()), table.stored("ledger")
    for field in exported.keys() - {"version", "dayTried", "dayWon", "dayStreak"}:
        assert stored[field] == exported[field], field


def test_a_tab_of_the_released_page_costs_no_game(sit):
    table = sit("free-game.json")
    old_tab = table.page.context.new_page()
    old_page = RELEASED / "site-1.1" / "tenzies" / "index.html"
    old_tab.route("**/tenzies/", lambda route: route.fulfill(path=old_page))
    old = Table(old_tab, table.page.url)
    for played, player in enumerate([table, old, table, old, old], start=5):
        player.press("#new")
        player.page.reload()
        player.hold(0)
        player.win()
        expect(table.page.locator("#stats dd").first).to_have_text(str(played))
    table.page.reload()
    assert table.figures()[:2] == ["9", "8"]


def test_stored_statistics_stay_where_there_is_no_room_to_move_them(sit):
    full = """const {setItem} = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (text && !sessionStorage.hasRoom) throw new Error("full");
      setItem.call(this, key, text);
    }"""
    table = sit("daily-won.json", script=full)
    assert table.figures() == FIGURES
    table.page.evaluate("sessionStorage.hasRoom = true")
    table.page.reload()
    assert table.figures() == FIGURES


def test_the_deal_of_a_date_never_changes(sit):
    table = sit()
    for date, deal in json.loads((SAVES / "deals.json").read_text()).items():
        table.page.clock.set_fixed_time(f"{date}T12:00Z")
        table.press("#daily")
        assert table.values == deal, date
