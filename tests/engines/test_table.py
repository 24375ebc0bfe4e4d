"""The table page in the other two engines."""

from support.engines import KEEP_COPIES, MARKS, find, press
from support.web import until

pytestmark = MARKS


def texts(driver, selector):
    return [
        one.get_attribute("textContent") for one in driver.find_elements("css selector", selector)
    ]


def test_teams_an_order_and_a_running_timer_outlast_a_reload(driver, server, sample_dist):
    driver.get(server.deploy(sample_dist, "/room/", with_headers=True) + "table/#minutes=10")
    assert find(driver, "#timer").text == "10:00"
    find(driver, "#names").send_keys("Ana, Ben, Cem, Dia, Eli")
    for button in ("#add-names", "#timer-start", "#make-teams", "#make-order"):
        press(driver, button)
    members, order = texts(driver, "[data-member]"), texts(driver, "#order li")
    assert sorted(members) == sorted(order) == ["Ana", "Ben", "Cem", "Dia", "Eli"]

    driver.refresh()
    assert (texts(driver, "[data-member]"), texts(driver, "#order li")) == (members, order)
    until(lambda: find(driver, "#timer").text.startswith("9:"), "the countdown")
    driver.execute_script(KEEP_COPIES)
    press(driver, "#copy-teams")
    copied = until(lambda: driver.execute_script("return window.copied"))
    assert copied == f"Team 1: {', '.join(members[:3])}\nTeam 2: {', '.join(members[3:])}"

    find(driver, "#timer-minutes").clear()
    find(driver, "#timer-minutes").send_keys("0.1")
    press(driver, "#timer-start")
    until(lambda: find(driver, "#over").is_displayed(), "the end of the time")
