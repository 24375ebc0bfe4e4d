"""Export and import of Tenzies' statistics in the other two engines, under the real headers."""

import json
from urllib.request import urlopen

import pytest

from support.tenzies import statistics
from support.web import until

pytestmark = [
    pytest.mark.engines,
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's own doing
]

# WebDriver cannot answer a browser's question of where to save, so the link is read instead.
CATCH_DOWNLOAD = """
HTMLAnchorElement.prototype.click = function () { window.saved = [this.download, this.href] };
"""


def test_statistics_go_out_and_come_in(driver, sample_url, tmp_path):
    def find(selector):
        return driver.find_element("css selector", selector)

    def offer(text):
        (tmp_path / "tenzies.json").write_text(text)
        driver.execute_script("document.querySelector('#file').hidden = false")
        find("#file").send_keys(str(tmp_path / "tenzies.json"))

    def wait_for(selector, text):
        until(lambda: find(selector).text == text, f"{text} in {selector}")

    driver.get(f"{sample_url}tenzies/#daily")
    find("[data-die]").click()
    find("[data-opens=stats]").click()
    offer(json.dumps(statistics(83)))
    wait_for("#note", "Statistics imported.")

    driver.execute_script(CATCH_DOWNLOAD)
    find("#export").click()
    name, address = driver.execute_script("return saved")
    with urlopen(address) as download:
        exported = download.read().decode()
    assert (name, json.loads(exported)["played"]) == ("tenzies.json", 83)
    assert list(json.loads(exported)["days"].values()) == ["begun"]

    offer(json.dumps(statistics(1)))
    wait_for("#compare td + td", "1")
    find("#replace").click()
    driver.refresh()
    find("[data-opens=stats]").click()
    wait_for("#stats dd", "1")
    offer(exported)
    wait_for("#compare td + td", "83")
    find("#merge").click()
    wait_for("#stats dd", "84")
    driver.refresh()
    find("[data-opens=stats]").click()
    find("#restore").click()
    wait_for("#stats dd", "1")
