"""The table page in the other two engines."""

from support.engines import copied_by, find, press, texts, wait_for_texts
from support.web import until

SEVEN_SECONDS_LATER = "const { now } = Date; window.Date.now = () => now() + 7000"


def test_teams_an_order_and_a_running_timer_outlast_a_reload(driver, publish, sample_dist):
    from selenium.webdriver import Keys

    driver.get(publish(sample_dist) + "table/#minutes=10")
    assert find(driver, "#timer").text == "10:00"
    find(driver, "#names").send_keys("Ana, Ben, Cem, Dia, Eli")
    for button in ("#add-names", "#timer-start", "#make-teams", "#make-order"):
        press(driver, button)
    members, order = texts(driver, "[data-member]"), texts(driver, "#order li")
    assert sorted(members) == sorted(order) == ["Ana", "Ben", "Cem", "Dia", "Eli"]

    driver.refresh()
    assert (texts(driver, "[data-member]"), texts(driver, "#order li")) == (members, order)
    until(lambda: find(driver, "#timer").text.startswith("9:"), "the countdown")
    copied = copied_by(driver, "#copy-teams")
    assert copied == f"Team 1: {', '.join(members[:3])}\nTeam 2: {', '.join(members[3:])}"

    # The driver's clear() would leave the field, which the next second then fills again.
    find(driver, "#timer-minutes").send_keys(Keys.END, Keys.BACKSPACE * 2, "0.1")
    wait_for_texts(driver, "#timer", "0:06")
    press(driver, "#timer-start")
    driver.execute_script(SEVEN_SECONDS_LATER)
    until(lambda: find(driver, "#over").is_displayed(), "the end of the time")


def test_the_people_of_a_hand_over_are_added_only_after_a_yes(driver, publish, sample_dist):
    url = publish(sample_dist)
    driver.get(url + "table/")
    find(driver, "#names").send_keys("Ana, Noor")
    press(driver, "#add-names")
    driver.get(url)
    press(driver, "#history")
    press(driver, "#with-people")
    link = f"{publish(sample_dist)}#{copied_by(driver, '#hand-over').partition('#')[2]}"

    for answer, people in [("button:not(#accept)", []), ("#accept", ["Ana", "Noor"])]:
        driver.get(link)
        wait_for_texts(driver, "#offer[open] bdi", "Ana", "Noor")
        press(driver, f"#offer {answer}")
        find(driver, "#offer:not([open])")
        assert texts(driver, "[data-person]") == people
