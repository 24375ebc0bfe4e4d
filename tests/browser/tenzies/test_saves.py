"""The clock, saved games, Undo and several tabs."""

import json

import pytest
from playwright.sync_api import expect

from support.browser import BLOCK_STORAGE
from support.tenzies import DEAL, Table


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
    table.throw("4" * 9)
    table.hold(*range(1, 10))
    clock.run_for(60_000)
    assert (table.text("#time"), table.figures()[4]) == ("0:04", "0:04")


def test_undo_restores_the_dropped_game_exactly(sit):
    table = sit(paused=True)
    table.hold(0, 1)
    table.throw("41234561")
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


def test_undo_outlasts_a_reload_but_not_a_move(table):
    table.hold(0, 1)
    table.press("#new")
    table.page.reload()
    table.page.click("#undo")
    assert (table.values, table.pressed) == (DEAL, [0, 1])
    expect(table.page.locator("#undo")).to_be_hidden()
    table.press("#new")
    table.hold(0)
    table.page.reload()
    expect(table.page.locator("#undo")).to_be_hidden()


def test_reloading_mid_roll_neither_undoes_it_nor_counts_twice(sit):
    table = sit(moving=True, paused=True)
    table.hold(0)
    table.throw("123456123")
    table.page.reload()
    assert (table.status, table.values, table.pressed) == ("playing", "4123456123", [0])

    table.hold(1)
    table.look()
    table.throw()
    for _ in range(2):
        table.page.reload()
        assert (table.status, table.figures()[:2]) == ("lost", ["1", "0"])


def test_a_broken_save_starts_afresh_and_spares_the_statistics(table):
    table.win()
    stats = table.stored("ledger")
    table.overwrite("game", json.dumps({**table.stored("game"), "rolls": "many"}))
    table.page.reload()
    assert (table.status, table.stored("ledger")) == ("ready", stats)


def test_an_older_tab_catches_up_and_a_game_counts_once(table):
    table.hold(0)
    other = Table(table.page.context.new_page(), table.page.url)
    other.roll("412356123")
    expect(table.page.locator("#rolls")).to_have_text("1")
    table.hold(1)
    expect(other.die(1)).to_have_attribute("aria-pressed", "true")
    assert (other.values, other.pressed) == ("4412356123", [0, 1])
    table.win()
    expect(other.page.locator("#tray")).to_have_attribute("data-status", "won")
    assert other.figures()[:2] == ["1", "1"]


def test_a_tab_that_missed_the_news_catches_up_before_a_move(sit):
    table = sit(script="addEventListener('storage', event => event.stopImmediatePropagation())")
    table.hold(0)
    other = Table(table.page.context.new_page(), table.page.url)
    other.roll("412356123")
    other.page.close()
    table.page.wait_for_function("() => Object.values(localStorage).join().includes('locked')")
    assert table.text("#rolls") == "0"
    table.hold(5)
    assert (table.values, table.pressed, table.stored("game")["rolls"]) == ("4412356123", [0], 1)


def test_two_tabs_play_different_boards_and_add_up_their_results(table):
    table.hold(0)
    other = Table(table.page.context.new_page(), table.page.url + "#daily")
    other.win()
    expect(table.page.locator("#best")).to_have_text("1")
    assert (table.board, table.pressed) == ("free", [0])
    table.win()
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
