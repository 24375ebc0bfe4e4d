"""The clock, saved games, Undo, the daily board and the statistics."""

import json

import pytest
from playwright.sync_api import expect

from support.browser import BLOCK_STORAGE
from support.tenzies import Table

DAY_MS = 86_400_000


def test_the_clock_runs_from_the_first_move_and_only_in_sight(sit):
    table = sit(paused=True)
    clock = table.page.clock
    clock.run_for(5000)
    table.hold(0)
    clock.run_for(2500)
    assert table.text("#time") == "0:02"

    table.set_hidden(True)
    clock.run_for(60_000)
    assert table.stored("game")["ms"] == 2500
    table.set_hidden(False)
    clock.run_for(1000)
    table.page.reload()
    assert (table.text("#time"), table.stored("game")["ms"]) == ("0:03", 3500)

    clock.run_for(1000)
    table.win()
    clock.run_for(60_000)
    assert (table.text("#time"), table.figures()[4]) == ("0:04", "0:04")


def test_undo_restores_the_dropped_game_exactly(sit):
    table = sit(paused=True)
    table.hold(0, 1)
    table.roll("41234561")
    table.hold(2)
    before = table.stored("game")
    table.page.clock.run_for(7300)

    table.press("#new")
    table.press("#new")
    assert table.text("#hint") == "New game. The last one had 1 roll."
    assert table.text("#time") == "0:00"
    table.page.clock.run_for(9000)
    table.press("#undo")
    assert table.stored("game") == {**before, "ms": 7300}
    assert (table.values, table.pressed, table.text("#time")) == ("4441234561", [0, 1, 2], "0:07")

    table.press("#new")
    table.hold(0)
    expect(table.page.locator("#undo")).to_be_hidden()
    assert table.figures()[0] == "0"


def test_reloading_mid_roll_neither_undoes_it_nor_counts_twice(sit):
    table = sit(moving=True, paused=True)
    table.hold(0)
    table.throw("123456123")
    table.page.reload()
    assert (table.status, table.values, table.pressed) == ("playing", "4123456123", [0])

    table.hold(1)
    table.throw()
    for _ in range(2):
        table.page.reload()
        assert (table.status, table.figures()[:2]) == ("lost", ["1", "0"])


def test_a_broken_save_starts_afresh_and_spares_the_statistics(table):
    table.win()
    stats = table.stored("stats")
    table.overwrite("game", json.dumps({**table.stored("game"), "rolls": "many"}))
    table.page.reload()
    assert (table.status, table.stored("stats")) == ("ready", stats)


def test_two_tabs_add_up_their_results(table):
    other = Table(table.page.context.new_page(), table.page.url)
    table.hold(0)
    other.hold(1)
    table.win()
    other.win()
    assert table.figures()[:3] == ["2", "2", "2"]


def test_an_idle_tab_does_not_overwrite_a_game(table):
    other = Table(table.page.context.new_page(), table.page.url)
    table.roll()
    other.set_hidden(True)
    other.page.get_by_role("link").click()
    assert table.stored("game")["rolls"] == 1


def test_two_sites_on_one_origin_keep_their_own_results(table):
    table.win()
    page, html = table.page.context.new_page(), table.page.request.get(table.page.url).body()
    url = table.page.url.replace("/tenzies/", "/club/tenzies/")
    page.route(url, lambda route: route.fulfill(body=html, content_type="text/html"))
    other = Table(page, url)
    other.lose()
    assert (table.figures()[:2], other.figures()[:2]) == (["1", "1"], ["1", "0"])


@pytest.mark.parametrize(
    "script",
    [BLOCK_STORAGE, "Storage.prototype.setItem = () => { throw new Error('full') }"],
    ids=["blocked", "full"],
)
def test_it_plays_without_storage(sit, script):
    table = sit(script=script)
    table.win()
    assert (table.status, table.figures()[:2]) == ("won", ["1", "1"])


def test_the_daily_board_follows_the_local_date_and_never_changes(sit):
    boards = []
    # The paused clock shows noon UTC, by when Kiritimati has the next day.
    for zone in ("Europe/Berlin", "America/Los_Angeles", "Pacific/Kiritimati"):
        table = sit(paused=True, timezone_id=zone)
        table.press("#daily")
        boards.append(table.values)
    # Copies of different releases must agree on the day's board.
    assert boards == ["3621531654", "3621531654", "4245111452"]


def test_one_daily_attempt_counts_and_builds_a_streak(sit):
    table = sit(paused=True)

    def win_daily():
        table.press("#daily")
        table.win()
        figures = table.figures()
        return figures[0], figures[5]

    assert win_daily() == ("1", "1")
    assert win_daily() == ("1", "1")
    table.page.clock.fast_forward(DAY_MS)
    assert win_daily() == ("2", "2")

    table.page.clock.fast_forward(DAY_MS)
    table.press("#daily")
    table.roll()
    table.press("#new")
    assert win_daily() == ("2", "2")
    table.press("#daily")
    assert "practice" in table.text("#hint")
    table.page.clock.fast_forward(DAY_MS)
    assert win_daily() == ("3", "1")


def test_statistics_move_by_file_and_a_bad_file_changes_nothing(sit, table, tmp_path):
    table.lose()
    table.press("#new")
    table.win()
    table.press("[data-opens=stats]")
    assert table.page.locator("#recent li:visible").all_inner_texts() == ["×", "1"]
    with table.page.expect_download() as download:
        table.page.click("#export")
    exported = tmp_path / download.value.suggested_filename
    download.value.save_as(exported)

    other = sit()
    other.press("[data-opens=stats]")
    with other.page.expect_file_chooser() as chooser:
        other.page.click("#import")
    chooser.value.set_files(exported)
    expect(other.page.locator("#note")).to_have_text("Statistics imported.")
    assert other.stored("stats") == table.stored("stats")

    exported.write_text(json.dumps({**table.stored("stats"), "won": 99}))
    other.page.set_input_files("#file", exported)
    expect(other.page.locator("#note")).to_contain_text("Nothing changed.")
    assert other.stored("stats") == table.stored("stats")
