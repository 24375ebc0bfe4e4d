from playwright.sync_api import expect

from support.browser import arrive
from support.table import SEEN_AGAIN, SENSES
from support.web import until


def face(page):
    return page.text_content("#timer")


def test_it_counts_down_pauses_and_takes_one_more_minute(table):
    page = table(fragment="#minutes=10", init=[SENSES])
    assert (face(page), page.input_value("#timer-minutes")) == ("10:00", "10")
    page.click("#timer-start")
    page.clock.run_for(2000)
    assert (face(page), page.title(), page.evaluate("locks")) == ("9:58", "9:58 · Game Break", 1)
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(5000)
    page.click("#timer-more")
    assert (face(page), page.evaluate("locks")) == ("10:58", 0)
    page.click("#timer-reset")
    page.fill("#timer-minutes", "1.5")
    assert (face(page), page.title()) == ("1:30", "Game Break")


def test_it_is_right_after_a_locked_screen_a_reload_and_back(table, sample_url):
    page = table(fragment="#minutes=10")
    page.click("#timer-start")
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 180)  # with no tick between
    page.evaluate(SEEN_AGAIN)
    assert face(page) == "7:00"
    page.reload()
    assert face(page) == "7:00"
    page.click("header a")
    page.wait_for_url(sample_url)
    page.clock.fast_forward("01:00")
    page.go_back()
    assert face(page) == "6:00"
    page.goto(f"{sample_url}table/#minutes=30")
    expect(page.locator("#timer-minutes")).to_have_value("30")
    assert face(page) == "6:00"
    page.clock.fast_forward("20:00:00")
    page.reload()
    assert face(page) == "30:00"


def test_it_ends_once_with_a_sound_and_a_sign(table):
    page = table(fragment="#minutes=1", init=[SENSES])
    page.click("#timer-start")
    page.clock.run_for(59_000)
    expect(page.locator("#over")).to_be_hidden()
    assert page.evaluate("tones") == 0
    page.clock.run_for(1000)
    expect(page.get_by_text("Time’s up!")).to_be_visible()
    tones = until(lambda: page.evaluate("tones"), "the chime")
    page.evaluate(SEEN_AGAIN)
    page.click("#timer-more")
    page.clock.run_for(1000)
    assert (face(page), page.evaluate("tones")) == ("0:59", tones)


def test_a_link_with_no_usable_minutes_changes_nothing(table, sample_url):
    page = table()
    for minutes in ("0", "-3", "soon", "1e9"):
        arrive(page, f"{sample_url}table/#minutes={minutes}")
        assert face(page) == "5:00", minutes
