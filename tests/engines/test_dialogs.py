"""The picker's dialogs in the other two engines."""

import pytest

from support.engines import copied_by, find, press, press_backdrop, texts, wait_for_texts, winner
from support.sites import build
from support.web import until

CATALOGUE = """
games:
  - {name: Chess, rules: Take the king.}
  - {name: Go, rules: Surround the stones.}
  - builtin: tenzies
"""


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    return build(tmp_path_factory.mktemp("dialogs"), CATALOGUE)


def wait_until_closed(driver):
    """Also until the dialog's step has left the browser's history."""
    script = "return !document.querySelector('dialog[open]') && !history.state"
    until(lambda: driver.execute_script(script), "the dialog to close")


def test_the_details_close_by_their_button_by_a_press_outside_and_by_back(driver, publish, dist):
    driver.get(url := publish(dist))
    for close in (
        lambda: press(driver, "#details form button"),
        lambda: press_backdrop(driver),
        driver.back,
    ):
        press(driver, "[data-game=go]")
        until(lambda: "Surround the stones." in find(driver, "#details[open]").text, "the rules")
        close()
        wait_until_closed(driver)
        assert driver.current_url == url


def test_the_details_set_a_game_aside_and_lead_to_one(driver, publish, dist):
    driver.get(publish(dist) + "#game=tenzies")
    assert winner(driver) == "tenzies"
    press(driver, "[data-game=chess]")
    press(driver, "#details-skip button")
    press(driver, "#details form button")
    wait_until_closed(driver)
    assert "Chess" in find(driver, "#aside-games").text
    press(driver, "#about")
    press(driver, "#details-link")
    find(driver, "#tray")


def test_the_history_takes_a_play_and_gives_it_up(driver, publish, dist):
    driver.get(publish(dist))
    press(driver, "#history")
    press(driver, "#add-play")
    wait_for_texts(driver, "#plays li b", "Chess")
    press(driver, "#plays li button")
    wait_for_texts(driver, "#plays li b")
    press(driver, "#plays form button")
    wait_until_closed(driver)


def test_plays_that_are_passed_on_are_merged_only_after_a_yes(driver, publish, dist):
    driver.get(publish(dist) + "#game=go")
    press(driver, "#played")
    press(driver, "#pass-on")
    link = f"{publish(dist)}#{copied_by(driver, '#hand-over').partition('#')[2]}"

    for is_merged in (False, True):
        driver.get(link)
        wait_for_texts(driver, "#plays.offer[open] li b", "Go")
        if is_merged:
            press(driver, "#merge")
        press(driver, "#plays form button")
        wait_until_closed(driver)
        assert bool(texts(driver, "[data-game=go] .remark")) == is_merged
