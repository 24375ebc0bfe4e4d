"""Tenzies' sheets, and its export and import, in the other two engines."""

import json
from urllib.request import urlopen

import pytest

from support.engines import choose_file, find, press, press_backdrop
from support.tenzies import SKIP_AHEAD, statistics
from support.web import until

# WebDriver cannot answer a browser's question of where to save, so the link is read instead.
CATCH_DOWNLOAD = """
HTMLAnchorElement.prototype.click = function () { window.saved = [this.download, this.href] };
"""


@pytest.fixture
def url(publish, sample_dist):
    return publish(sample_dist) + "tenzies/"


def press_later(driver, selector):
    """A driver is so quick that its press could pass for the second half of a double tap."""
    driver.execute_script(f"({SKIP_AHEAD})(400)")
    press(driver, selector)


def test_each_sheet_closes_by_its_button_and_by_a_press_outside(driver, url):
    driver.get(url)
    for sheet in ("help", "stats"):
        press_later(driver, f"[data-opens={sheet}]")
        press_later(driver, f"#{sheet}[open] form button")
        find(driver, f"#{sheet}:not([open])")
        press_later(driver, f"[data-opens={sheet}]")
        find(driver, f"#{sheet}[open]")
        press_backdrop(driver)
        find(driver, f"#{sheet}:not([open])")


def test_statistics_go_out_and_come_in(driver, url, tmp_path):
    def offer(text):
        (tmp_path / "tenzies.json").write_text(text)
        choose_file(driver, tmp_path / "tenzies.json")

    def wait_for(selector, text):
        until(lambda: find(driver, selector).text == text, f"{text} in {selector}")

    driver.get(f"{url}#daily")
    press(driver, "[data-die]")
    press_later(driver, "[data-opens=stats]")
    offer(json.dumps(statistics(83)))
    wait_for("#note", "Statistics imported.")

    driver.execute_script(CATCH_DOWNLOAD)
    press_later(driver, "#export")
    name, address = driver.execute_script("return saved")
    with urlopen(address) as download:
        exported = download.read().decode()
    assert (name, json.loads(exported)["played"]) == ("tenzies.json", 83)
    assert list(json.loads(exported)["days"].values()) == ["begun"]

    for answer, played in [("#cancel", "83"), ("#replace", "1")]:
        offer(json.dumps(statistics(1)))
        wait_for("#compare td + td", "1")
        press_later(driver, answer)
        find(driver, "#compare[hidden]")
        wait_for("#stats dd", played)
    driver.refresh()
    press(driver, "[data-opens=stats]")
    wait_for("#stats dd", "1")
    offer(exported)
    wait_for("#compare td + td", "83")
    press_later(driver, "#merge")
    wait_for("#stats dd", "84")
    driver.refresh()
    press(driver, "[data-opens=stats]")
    press_later(driver, "#restore")
    wait_for("#stats dd", "1")
