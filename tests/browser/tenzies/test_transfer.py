"""Export and import of the statistics."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from support.browser import BLOCK_STORAGE
from support.tenzies import NOON, statistics

MANY, ONE = statistics(83), statistics(1)


@pytest.fixture
def veteran(table):
    """A player of 83 games, looking at the statistics."""
    table.overwrite("stats", json.dumps(MANY))
    table.press("[data-opens=stats]")
    return table


def test_statistics_move_to_a_new_device_by_file(sit, table, tmp_path):
    table.lose()
    table.press("#daily")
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
    assert other.stored("ledger") == table.stored("ledger")


def test_the_chart_has_taller_bars_for_more_rolls(veteran):
    recent = [{"id": rolls, "rolls": rolls, "won": True} for rolls in (5, 40, 20)]
    veteran.answer({**MANY, "recent": recent}, "#replace")
    low, high, middle = (
        bar.bounding_box()["height"] for bar in veteran.page.locator("#recent li:visible").all()
    )
    assert low < middle < high


def test_a_bad_file_changes_nothing(veteran):
    for text in (json.dumps({**ONE, "won": 99}), "", "Played,Won"):
        veteran.page.evaluate("() => { document.querySelector('#note').textContent = '' }")
        veteran.offer(text)
        expect(veteran.page.locator("#note")).to_contain_text("Nothing changed.")
    assert veteran.stored("ledger")["played"] == 83


def test_both_are_shown_and_nothing_changes_without_a_yes(veteran):
    page = veteran.page
    for decline in (lambda: page.click("#cancel"), lambda: page.keyboard.press("Escape")):
        veteran.offer(ONE)
        expect(page.get_by_role("row", name="Played").locator("td")).to_have_text(["83", "1"])
        decline()
        assert veteran.stored("ledger")["played"] == 83
    veteran.press("[data-opens=stats]")
    expect(page.locator("#compare")).to_be_hidden()
    expect(page.locator("#restore")).to_be_hidden()


def test_an_import_can_be_undone_later_without_losing_the_games_since(veteran):
    veteran.answer(ONE, "#replace")
    expect(veteran.page.locator("#stats dd").first).to_have_text("1")
    veteran.page.reload()
    veteran.win()
    veteran.press("[data-opens=stats]")
    veteran.page.click("#restore")
    expect(veteran.page.locator("#stats dd").first).to_have_text("84")
    expect(veteran.page.locator("#restore")).to_be_hidden()


def test_two_devices_merge_back_and_forth_and_count_each_game_once(sit):
    def play(table, days_ago, rolls):
        table.page.clock.set_system_time(NOON - timedelta(days=days_ago or 0))
        table.press("#new" if days_ago is None else "#daily")
        for _ in range(rolls - 1):
            table.roll()
        table.win()

    def send(source, target):
        target.press("[data-opens=stats]")
        target.answer(source.stored("ledger"), "#merge")
        assert target.text("#note") == "Statistics imported."
        target.page.keyboard.press("Escape")
        played, won, _, fewest, _, daily_streak = target.figures()
        return played, won, fewest, daily_streak

    phone, tablet = sit(paused=True), sit(paused=True)
    for days_ago in (2, None):
        play(phone, days_ago, rolls=1)
    for days_ago in (1, 0):
        play(tablet, days_ago, rolls=2)
    for source, target in [(tablet, phone), (phone, tablet), (tablet, phone)]:
        assert send(source, target) == ("4", "4", "1", "3")
    play(phone, None, rolls=1)
    play(tablet, None, rolls=1)
    assert send(phone, tablet)[0] == send(tablet, phone)[0] == "6"


def test_old_figures_that_may_overlap_are_added_and_the_page_says_so(veteran):
    veteran.offer(ONE)
    expect(veteran.page.locator("#merge")).to_be_focused()
    assert "may count twice" in veteran.text("#merging")
    veteran.page.click("#merge")
    assert "may count twice" in veteran.text("#note")
    veteran.answer(ONE, "#merge")
    assert (veteran.text("#stats dd"), veteran.text("#note")) == ("84", "Statistics imported.")


def test_further_imports_never_drop_the_devices_own_games(veteran):
    for stats, button in [(ONE, "#replace"), (ONE, "#replace"), (statistics(5), "#merge")]:
        veteran.answer(stats, button)
    for played in ("6", "1"):
        assert veteran.text("#stats dd") == played
        veteran.page.click("#restore")
        veteran.look()
    assert veteran.text("#stats dd") == "83"
    expect(veteran.page.locator("#restore")).to_be_hidden()


def test_without_room_for_the_devices_games_nothing_replaces_them(veteran):
    veteran.page.evaluate("""() => {
      const {setItem} = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        if (text && key.endsWith("earlier")) throw new Error("full");
        setItem.call(this, key, text);
      };
    }""")
    veteran.answer(ONE, "#replace")
    assert veteran.text("#note") == "This browser can’t keep the statistics."
    assert veteran.stored("ledger")["played"] == 83


@pytest.mark.parametrize("button", ["#merge", "#replace"])
def test_a_file_saved_during_the_attempt_leaves_it_won(table, button):
    table.press("#daily")
    table.hold(0)
    begun = table.stored("ledger")
    table.win()
    table.press("[data-opens=stats]")
    table.answer(begun, button)
    assert table.text("#calendar li:last-child") == "✓"


def test_an_older_file_gives_no_second_attempt(table):
    table.press("#daily")
    table.win()
    table.press("[data-opens=stats]")
    table.offer(MANY)
    table.page.click("#replace")
    table.page.keyboard.press("Escape")
    table.press("#daily")
    assert table.board == "practice"


@pytest.mark.parametrize(
    "script",
    [BLOCK_STORAGE, "Storage.prototype.setItem = () => { throw new Error('full') }"],
    ids=["blocked", "full"],
)
def test_an_import_that_cannot_be_kept_says_so(sit, script):
    table = sit(script=script)
    table.press("[data-opens=stats]")
    table.offer(MANY)
    expect(table.page.locator("#note")).to_have_text("This browser can’t keep the statistics.")
