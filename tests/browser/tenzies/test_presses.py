"""A press that was meant for the screen before does nothing."""

import json

import pytest
from playwright.sync_api import expect

from support.tenzies import DEAL, statistics


@pytest.mark.parametrize("after_ms", [100, 700, 830, 1100])
def test_a_mismatch_held_around_a_landing_is_warned_of_first(sit, after_ms):
    table = sit(moving=True, paused=True)
    clock = table.page.clock
    table.hold(0)
    table.throw("412356123")
    clock.run_for(after_ms)
    table.hold(2)
    clock.run_for(120)
    table.press("#roll")
    clock.run_for(2000)
    assert (table.status, table.text("#rolls")) == ("playing", "1")
    assert table.text("#roll") == "Roll anyway"
    table.throw()
    clock.run_for(2000)
    assert table.status == "lost"


def test_letting_a_mismatch_go_frees_roll_at_once(sit):
    table = sit(paused=True)
    table.hold(0, 5, 5)
    table.throw()
    assert table.text("#rolls") == "1"


@pytest.mark.parametrize("moving", [True, False])
def test_a_win_outlasts_the_habit_of_rolling_and_can_be_had_back(sit, moving):
    table = sit("4" * 10, moving=moving, paused=True)
    page = table.page
    table.hold(*range(10))
    for _ in range(3):
        page.keyboard.press("Space")
        table.press("#roll")
        page.clock.run_for(400)
    assert table.status == "won"
    expect(page.locator("#share")).to_be_visible()

    page.keyboard.press("Space")
    assert table.status == "ready"
    table.press("#undo")
    assert (table.status, table.figures()[0]) == ("won", "1")
    expect(page.locator("#share")).to_be_visible()


@pytest.mark.parametrize(("width", "height"), [(844, 390), (568, 320), (320, 568), (1280, 720)])
def test_a_double_tap_gives_one_answer_to_an_import(sit, width, height):
    table = sit(paused=True, viewport={"width": width, "height": height})
    page, choosers = table.page, []
    page.on("filechooser", lambda chooser: choosers.append(chooser))
    page.on("download", lambda download: choosers.append(download))
    table.overwrite("stats", json.dumps(statistics(83)))
    table.double_tap("[data-opens=stats]")
    for button, games, played in [("#merge", 1, "84"), ("#cancel", 2, "84"), ("#replace", 3, "3")]:
        table.offer(statistics(games))
        expect(page.locator(button)).to_be_visible()
        table.look()
        table.double_tap(button)
        expect(page.locator("#stats dd").first).to_be_visible()
        assert (table.text("#stats dd"), choosers) == (played, [])
    table.look()
    table.double_tap("#restore")
    assert table.text("#stats dd") == "84"


def test_a_double_tap_that_closes_a_sheet_presses_nothing_behind_it(sit):
    table = sit(paused=True)
    table.hold(0)
    table.press("[data-opens=help]")
    table.double_tap("#new")
    expect(table.page.locator("#help")).to_be_hidden()
    assert (table.values, table.pressed) == (DEAL, [0])
