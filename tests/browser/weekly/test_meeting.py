"""After the draw: the way to the table page, the projector's timer, and the hand-over."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from support.browser import RECORD_SHIFTS, SMALL_PHONE, axe_violations
from support.picker import KEEP_COPIES, follow, overflow, winner
from support.sites import build


def with_people(page, names):
    """Enters them on the table page, and comes back."""
    page.click("#table")
    page.fill("#names", names)
    page.click("#add-names")
    page.go_back()


def wait(page, **duration):
    page.clock.set_fixed_time(page.evaluate("new Date()") + timedelta(**duration))
    page.evaluate("dispatchEvent(new Event('visibilitychange'))")


def hand_over(page, has_people=False):
    page.click("#pass-on")
    expect(page.locator("#with-people")).not_to_be_checked()
    if has_people:
        page.get_by_label("Anyone who has the link can read their names").check()
    assert axe_violations(page) == []
    page.click("#hand-over")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state")
    return "#" + page.evaluate("copied").partition("#")[2]


def test_the_winner_sets_the_table_pages_timer(club):
    page = club("#game=azul")
    expect(page.locator("a#table")).to_have_attribute("href", page.url + "table/#minutes=30")
    follow(page, "game=euchre")
    expect(page.locator("a#table")).to_have_attribute("href", page.url + "table/")
    follow(page, "game=chess")
    page.click("#table")
    expect(page.locator("#timer")).to_have_text("10:00")


def test_those_who_are_here_answer_the_first_question(club):
    page = club("#game=dixit", viewport=SMALL_PHONE, init=[RECORD_SHIFTS])
    expect(page.locator("#here")).to_be_hidden()
    with_people(page, "Ana, Ben, Cy, Dee, Eli")
    expect(page.locator("#here")).to_have_text("5 here", use_inner_text=True)
    assert (axe_violations(page), overflow(page)) == ([], 0)
    page.click("#here")
    expect(page.locator("[data-sets=players]")).to_have_value("5")
    expect(page.locator("#tally")).to_contain_text("1 of 5")
    expect(page.locator("#here")).to_be_hidden()


def test_a_site_without_the_table_page_leads_nowhere(club, tmp_path, host):
    dist = build(tmp_path, "site: {extras: [history]}\ngames: [{name: Go, players: 2}, Uno]")
    page = club("#game=go", url=host(dist))
    page.click("#played")
    page.click("#pass-on")
    expect(page.locator("#table, #here, #with-people")).to_have_count(0)


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_clicker_cannot_lose_the_projectors_timer(club, is_paused):
    page = club("#present=yes&game=chess&players=2")
    timer = page.locator("#timer")
    expect(timer).to_have_text("10:00")
    page.click("#timer-start")
    wait(page, seconds=2)
    if is_paused:
        page.keyboard.press("b")
    for key in ("PageDown", "Space", "PageUp", "ArrowRight", "Escape"):
        page.keyboard.press(key)
    page.reload()
    follow(page, "present=yes")
    wait(page, seconds=60)
    assert winner(page) == "azul"
    expect(timer).to_have_text("9:58" if is_paused else "8:58")
    page.click("#timer-reset")
    expect(timer).to_have_text("30:00")


def test_the_projectors_timer_is_the_table_pages_and_ends_with_a_sign(club):
    page = club("#present=yes&game=chess")
    page.click("#timer-start")
    page.click("#timer-more")
    page.click("#table")
    expect(page.locator("#timer")).to_have_text("11:00")
    page.go_back()
    expect(page.locator("#over")).to_be_hidden()
    wait(page, minutes=11)
    expect(page.locator("#over")).to_be_visible()
    assert axe_violations(page) == []


def test_one_link_hands_over_the_history_the_filters_and_only_if_asked_the_people(club):
    host = club("#game=dixit&players=3", init=[KEEP_COPIES])
    with_people(host, "Ana, Ben, 美咲")
    expect(host.locator("#pass-on")).to_be_hidden()
    host.click("#played")
    link = hand_over(host, has_people=True)
    nameless = hand_over(host)
    assert "people" not in nameless

    guest = club(link)
    guest.click("#merge")
    guest.click("#accept")
    expect(guest.locator("[data-person]")).to_have_text(["Ana", "Ben", "美咲"])
    guest.go_back()
    expect(guest.locator("#plays")).to_be_hidden()
    expect(guest.locator("[data-sets=players]")).to_have_value("3")
    expect(guest.locator("#let-in")).to_contain_text("1 sitting out")

    follow(guest, nameless)  # its filters are no "nothing new"
    expect(guest.locator("#notice")).to_be_empty()
    guest.goto(guest.url + link)  # only the people are left to ask about
    expect(guest.locator("#offered")).to_contain_text("美咲")
