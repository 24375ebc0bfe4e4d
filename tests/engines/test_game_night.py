"""The history, a draw of three and the projector's view in the other two engines."""

import pytest

from support.engines import copied_by, find, press, winner
from support.sites import build
from support.web import until

GAMES = {"chess", "go", "ludo"}


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    return build(tmp_path_factory.mktemp("night"), "games: [Chess, Go, Ludo]")


@pytest.fixture
def url(publish, dist):
    return publish(dist)


def test_a_played_game_sits_out_after_a_reload_and_on_the_next_phone(driver, publish, dist, url):
    driver.get(url + "#game=go")
    assert winner(driver) == "go"
    press(driver, "#played")
    driver.refresh()
    find(driver, "[data-game=go] .remark")
    until(lambda: find(driver, "#tally b").text == "2")

    press(driver, "#history")
    fragment = copied_by(driver, "#hand-over").partition("#")[2]
    driver.get(f"{publish(dist)}#{fragment}")
    press(driver, "#merge")
    find(driver, "[data-game=go] .remark")


def test_one_of_three_is_chosen(driver, url):
    driver.get(url)
    press(driver, "#three")
    choices = driver.find_elements("css selector", "[data-choice]")
    assert {choice.get_attribute("data-choice") for choice in choices} == GAMES
    press(driver, "[data-choice=ludo]")
    assert winner(driver) == "ludo"


def test_a_clicker_draws_in_the_projectors_view(driver, url):
    from selenium.webdriver import Keys

    driver.get(url + "#present=yes")
    find(driver, "#present[aria-pressed=true]")
    assert not find(driver, "#games").is_displayed()
    find(driver, "#draw").send_keys(Keys.PAGE_DOWN)
    assert winner(driver) in GAMES
    find(driver, "#draw").send_keys(Keys.ESCAPE)
    until(lambda: find(driver, "#games").is_displayed())


def test_the_projectors_timer_runs_on_through_a_draw(driver, url):
    from selenium.webdriver import Keys

    driver.get(url + "#PRESENT%3Dyes%26game%3Dgo")
    assert winner(driver) == "go"
    press(driver, "#timer-start")
    find(driver, "#draw").send_keys(Keys.PAGE_DOWN)
    until(lambda: winner(driver) != "go" and find(driver, "#timer").text.startswith("4:"))
    press(driver, "#timer-reset")
    until(lambda: find(driver, "#timer").text == "5:00")
