"""The studio's job, in short, in the other two engines. It is one test, as Python starts slowly."""

import base64

import pytest

from support.engines import choose_file, press
from support.sites import build
from support.studio import PATIENCE_MS, bare_host, shared_studio, unzipped

# The drivers have no common way to receive a download, so it is taken from the link's blob.
CATCH_DOWNLOADS = """
URL.createObjectURL = (blob) => {
  const reader = new FileReader();
  reader.onload = () => (window.caught = reader.result.split(",")[1]);
  reader.readAsDataURL(blob);
};
HTMLAnchorElement.prototype.click = () => {};
"""
PREVIEW_TEXT = "document.querySelector('#preview').contentDocument.body?.textContent"
NAMES = "[...document.querySelectorAll('#rows [data-key=name]')].map((one) => one.value).join()"


@pytest.fixture
def url(driver, tmp_path_factory):
    with bare_host(shared_studio(tmp_path_factory)) as host:
        yield host.url
        driver.get("about:blank")


def test_a_list_becomes_the_site_that_the_command_builds_and_reopens(driver, url, tmp_path):
    from selenium.common import TimeoutException
    from selenium.webdriver.support.wait import WebDriverWait

    def once(expression):
        wait = WebDriverWait(driver, PATIENCE_MS / 1000, 0.1)
        try:
            return wait.until(lambda _: driver.execute_script(f"return {expression}"))
        except TimeoutException:
            pytest.fail(f"{expression} never held:\n{find('main').text}")

    def find(selector):
        return once(f'document.querySelector("{selector}")')

    def download(what):
        driver.execute_script("window.caught = null")
        press(driver, f"#download-{what}")
        return base64.b64decode(once("window.caught"))

    driver.get(url)
    find("#tab-list[aria-selected]")
    driver.execute_script("arguments[0].value = arguments[1]", find("#paste"), "Azul\nHive")
    press(driver, "#use-paste")
    find("html[data-ready] #report h2")
    find("#rows [data-key=name]").send_keys(" Duel")
    once(f"{PREVIEW_TEXT}?.includes('Azul Duel')")
    press(driver, "#rows .tile")
    press(driver, "#marks [title=stones]")
    press(driver, "#tile [data-closes]")

    driver.execute_script(CATCH_DOWNLOADS)
    catalogue, project, site = map(download, ("list", "project", "site"))
    assert b"mark: stones" in catalogue
    page = (build(tmp_path, catalogue.decode()) / "index.html").read_bytes()
    assert unzipped(site)["index.html"] == page

    for name, data in [("site.zip", site), ("my-games.zip", project)]:
        (tmp_path / name).write_bytes(data)
        press(driver, "#tab-games")
        find("#rows [data-key=name]").send_keys("!")
        for answer, names in [("#decline", "Azul Duel!,Hive"), ("#agree", "Azul Duel,Hive")]:
            press(driver, "#tab-list")
            choose_file(driver, tmp_path / name)
            find("#consent[open]")
            press(driver, answer)
            press(driver, "#tab-games")
            once(f"{NAMES} === '{names}'")
        assert unzipped(download("site"))["index.html"] == page
    assert download("list") == catalogue

    find("html[data-offline][data-work=done]")
    driver.refresh()
    once(f"{PREVIEW_TEXT}?.includes('Azul Duel')")
