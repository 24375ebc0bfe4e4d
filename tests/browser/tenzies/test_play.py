"""The rules and their words, as a player meets them."""

import pytest
from playwright.sync_api import expect

from support.tenzies import DEAL


def test_a_game_from_deal_to_win(sit):
    table = sit(painted=True)
    assert (table.status, table.values, table.text("#rolls")) == ("ready", DEAL, "0")
    for index in range(5):
        table.die(index).click()
    assert table.text("#hint") == "5 of 10 on fours. Roll the other 5."

    table.roll("44441")
    assert (table.values, table.text("#rolls")) == ("4444444441", "1")
    assert table.text("#rolled") == "Roll 1: 4, 4, 4, 4, 1"
    table.die(0).click()
    table.hold(5, 6, 7, 8)
    assert table.pressed == list(range(9))
    assert table.each_die("aria-label")[4:6] == ["Die 5: 4, locked", "Die 6: 4"]
    assert table.text("#hint") == "9 of 10 on fours. Roll the last one."

    table.roll("4")
    assert table.text("#hint") == "9 of 10 on fours. Hold the last one."
    table.hold(9)
    assert table.status == "won"
    assert (
        table.text("#hint") == "Tenzies in 2 rolls! That beats 99% of games. The average is 14.3."
    )
    assert table.text("#best") == "2"

    table.look(1200)
    table.press("#roll")
    assert (table.status, table.pressed, table.text("#rolls")) == ("ready", [], "0")


def test_german_has_its_own_plurals_and_switches_in_place(sit):
    table = sit(locale="de")
    table.hold(0)
    assert table.text("#hint") == "1 von 10 zeigt die Vier. Wirf die anderen 9."
    table.hold(1)
    assert table.text("#hint") == "2 von 10 zeigen die Vier. Wirf die anderen 8."
    table.press("#language")
    assert table.text("#hint") == "2 of 10 on fours. Roll the other 8."


def test_a_mismatch_warns_until_it_is_let_go(table):
    table.hold(0, 5)
    assert table.text("#roll") == "Roll anyway"
    assert "don’t match" in table.text("#hint")
    table.hold(5)
    assert table.text("#roll") == "Roll"


def test_nothing_gives_a_loss_away_before_the_last_die_lands(sit):
    table = sit(moving=True, paused=True)
    table.hold(0, 1, 5)
    hint, labels, buzzes = table.text("#hint"), table.each_die("aria-label"), table.buzzes

    table.look()
    table.throw("6666666")
    table.page.clock.run_for(576 + 26 * 7 - 1)
    table.press("#roll")
    assert table.status == "rolling"
    assert (table.text("#hint"), table.text("#roll")) == (hint, "Roll anyway")
    assert (table.each_die("aria-label"), table.buzzes) == (labels, buzzes)
    assert table.text("#rolled") == ""
    assert table.page.locator(".odd").count() == 0
    assert table.figures()[0] == "0"

    table.page.clock.run_for(1)
    assert table.status == "lost"
    assert table.text("#hint") == "You lose. You locked two different numbers."
    assert [i for i, name in enumerate(table.each_die("class")) if name == "odd"] == [5]
    assert len(table.buzzes) == len(buzzes) + 1
    expect(table.page.locator("#tray")).to_have_css("animation-name", "shake")


def test_taps_count_while_dice_are_in_the_air(sit):
    table = sit(moving=True, paused=True)
    table.throw("1111111111")
    table.page.clock.run_for(100)
    table.hold(0, 1)
    table.throw("22222222")
    table.page.clock.run_for(1000)
    assert (table.values, table.pressed, table.text("#rolls")) == ("1122222222", [0, 1], "2")


def test_dice_in_the_air_are_not_thrown_again_unless_one_was_held(sit):
    table = sit(moving=True, paused=True)
    table.throw()
    table.page.clock.run_for(600)
    table.throw()
    assert (table.status, table.text("#rolls")) == ("rolling", "1")


def test_quick_touches_all_register(sit):
    table = sit(has_touch=True, painted=True)
    boxes = [table.die(index).bounding_box() for index in range(5)]
    for box in [*boxes, boxes[4], boxes[3], boxes[3]]:
        table.page.touchscreen.tap(box["x"] + 30, box["y"] + 30)
    assert table.pressed == [0, 1, 2, 3]
    assert table.buzzes == [8, 8, 8, 8, 8, 4, 4, 8]


@pytest.mark.parametrize("moving", [True, False])
def test_a_double_tap_is_one_press_and_skips_no_loss(sit, moving):
    table = sit(moving=moving, paused=True)
    clock = table.page.clock

    def double_tap(numbers):
        table.throw(numbers)
        clock.run_for(250)
        table.press("#roll")

    double_tap(DEAL)
    clock.run_for(1000)
    assert table.text("#rolls") == "1"
    table.hold(0, 5)
    table.look()
    double_tap("")
    if moving:
        clock.run_for(600)
        table.press("#roll")
    assert table.status == "lost"
    clock.run_for(1000)
    double_tap("")
    assert (table.status, table.text("#rolls")) == ("ready", "0")


def test_space_rolls_after_any_control_was_used(sit):
    table = sit(paused=True)
    page = table.page

    def by_key(selector, key):
        page.focus(selector)
        page.keyboard.press(key)

    uses = [
        lambda: table.press("#mute"),
        lambda: by_key("#mute", "Space"),
        lambda: by_key("#language", "Enter"),
        lambda: (table.press("[data-opens=help]"), table.press("#help button")),
        lambda: (by_key("[data-opens=stats]", "Enter"), page.keyboard.press("Escape")),
        lambda: (by_key("[data-opens=help]", "Space"), page.keyboard.press("Space")),
    ]
    for rolls, use in enumerate(uses, 1):
        use()
        page.keyboard.press("Space")
        assert (table.text("#rolls"), page.locator("dialog[open]").count()) == (str(rolls), 0)
        page.clock.run_for(400)

    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Space")
    expect(page.locator("#help")).to_be_visible()


@pytest.mark.parametrize("name", ["help", "stats"])
def test_a_sheet_stops_the_clock_and_closes_on_a_tap_outside(sit, name):
    table = sit(paused=True, has_touch=True)
    page, sheet = table.page, table.page.locator(f"#{name}")
    table.hold(0)
    page.clock.run_for(2000)
    table.press(f"[data-opens={name}]")
    page.clock.run_for(30_000)
    box = sheet.bounding_box()
    page.touchscreen.tap(box["x"] + 5, box["y"] + 100)
    expect(sheet).to_be_visible()
    sheet.evaluate(
        "sheet => { window.closing = new Promise(r => sheet.addEventListener('close', r)) }"
    )
    page.touchscreen.tap(5, 350)
    page.evaluate("async () => { await closing }")
    page.clock.run_for(1000)
    assert (table.text("#time"), table.pressed) == ("0:03", [0])


def test_no_key_acts_twice_through_a_focused_button(sit):
    table = sit(paused=True)
    keyboard = table.page.keyboard
    table.page.focus("#roll")
    keyboard.press("Space")
    table.page.clock.run_for(400)
    table.die(2).focus()
    keyboard.press("Space")
    assert (table.text("#rolls"), table.pressed) == ("2", [])
    keyboard.press("Enter")
    assert (table.text("#rolls"), table.pressed) == ("2", [2])

    table.page.focus("#mute")
    keyboard.press("Space")
    assert table.page.get_attribute("#mute", "aria-pressed") == "true"
    assert table.text("#rolls") == "2"


def test_space_rolls_once_after_a_click_and_while_held_down(table):
    table.press("#new")
    for _ in range(3):
        table.page.keyboard.down("Space")
    table.page.keyboard.up("Space")
    assert table.text("#rolls") == "1"
    table.page.keyboard.press("Shift+N")
    assert table.text("#rolls") == "0"


def test_keys_leave_shortcuts_and_open_sheets_alone(table):
    press = """init => document.body.dispatchEvent(
        new KeyboardEvent("keydown", {...init, bubbles: true, cancelable: true}))"""
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        for key in "1n":
            assert table.page.evaluate(press, {"key": key, modifier: True})
    table.press("[data-opens=help]")
    table.hold(0)
    assert (table.values, table.pressed) == (DEAL, [])
    table.press("#help button")
    table.hold(0)
    assert table.pressed == [0]


def test_the_way_back_leads_to_the_list(table):
    table.page.get_by_role("link", name="All games").click()
    expect(table.page.locator("[data-game=tenzies]")).to_be_visible()


def test_a_result_goes_to_the_share_sheet(sit):
    table = sit(script="navigator.share = async data => { window.shared = data.text }")
    table.win()
    table.press("#share")
    shared = table.page.evaluate("() => shared")
    assert "Tenzies in 1 roll!" in shared
    assert shared.endswith("/tenzies/")


@pytest.mark.parametrize(
    ("clipboard", "says"),
    [
        ("async text => { window.copied = text }", "Result copied."),
        ("() => Promise.reject(new Error())", "Couldn’t copy it."),
    ],
)
def test_without_a_share_sheet_it_goes_to_the_clipboard(sit, clipboard, says):
    table = sit(script=f"navigator.share = undefined; navigator.clipboard.writeText = {clipboard}")
    table.win()
    table.press("#share")
    expect(table.page.locator("#hint")).to_have_text(f"Tenzies in 1 roll! {says}")
    copied = table.page.evaluate("() => window.copied ?? ''")
    assert ("Tenzies in 1 roll!" in copied) == (says == "Result copied.")
