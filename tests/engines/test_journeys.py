"""Links that people share, the way back from Tenzies, and installing."""

import pytest

from support.engines import copied_by, find, press, winner
from support.sites import build
from support.web import until

CATALOGUE = """
games:
  - {name: Chess, players: 2, kind: Classic}
  - {name: Mühle, players: 2, kind: Classic}
  - {name: Charades, players: 4-12, kind: Party}
  - builtin: tenzies
"""
OFFER_TO_INSTALL = """
const offer = new Event("beforeinstallprompt", { cancelable: true });
offer.prompt = async () => { window.prompted = true };
dispatchEvent(offer);
"""


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    return build(tmp_path_factory.mktemp("journeys"), CATALOGUE)


@pytest.fixture
def url(publish, dist):
    return publish(dist)


def shown(driver):
    cards = driver.find_elements("css selector", "[data-game]")
    return [card.get_attribute("data-game") for card in cards if card.is_displayed()]


def test_a_copied_link_brings_the_same_game_and_filters(driver, url):
    driver.get(url + "#kind=classic&players=2")
    until(lambda: len(shown(driver)) == 2)
    press(driver, "#draw")
    drawn, games = winner(driver), shown(driver)
    link = copied_by(driver, "#share")

    driver.get(url + "nothing")
    driver.execute_script("localStorage.clear(); sessionStorage.clear()")  # as for someone else
    driver.get(link)
    assert (winner(driver), shown(driver)) == (drawn, games)


def test_a_link_is_followed_in_a_page_that_is_open_already(driver, url):
    driver.get(url + "#game=chess")
    assert winner(driver) == "chess"
    driver.get(url + "#game=charades&players=6")
    until(lambda: winner(driver) == "charades")
    assert "chess" not in shown(driver)


@pytest.mark.parametrize("way", ["back", "link"])
def test_after_tenzies_the_picker_draws_and_the_game_is_still_there(driver, url, way):
    driver.get(url + "#game=tenzies")
    assert winner(driver) == "tenzies"
    press(driver, "#play")
    find(driver, "#tray[data-status=ready]")
    press(driver, "[data-die]")
    held = find(driver, "[data-die][aria-pressed=true]").get_attribute("data-value")

    driver.back() if way == "back" else press(driver, "header a")
    press(driver, "#draw")
    until(lambda: winner(driver) != "tenzies")
    assert driver.current_url == url

    driver.get(url + "tenzies/")
    assert find(driver, "[data-die][aria-pressed=true]").get_attribute("data-value") == held


def test_the_install_button_follows_the_browsers_offer(driver, url):
    driver.get(url)
    press(driver, "#menu")
    assert not find(driver, "#install").is_displayed()
    driver.execute_script(OFFER_TO_INSTALL)
    press(driver, "#install")
    assert driver.execute_script("return window.prompted")
    assert not find(driver, "#install").is_displayed()
