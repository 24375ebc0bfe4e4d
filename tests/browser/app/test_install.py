import pytest

from support.browser import QUIET, RECORD_SHIFTS, SMALL_PHONE, chromium_path
from support.deploys import wait_for_worker

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
OFFER = """() => {
  const offer = new Event("beforeinstallprompt", { cancelable: true });
  offer.prompt = async () => { window.prompted = true };
  dispatchEvent(offer);
}"""
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_each_site_on_an_origin_installs_as_its_own_app(playwright, server, old, tmp_path):
    urls = [server.deploy(old, at, with_headers=True) for at in ("/", "/play/", "/play/kids/")]
    # An ordinary context counts as incognito, where nothing can be installed.
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=chromium_path(), args=QUIET
    ) as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        for url, path in zip(urls, ("", "", "tenzies/"), strict=True):
            page.goto(url + path)
            wait_for_worker(page)
            assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
            app = tools.send("Page.getAppManifest")
            assert (app["errors"], app["manifest"]["id"]) == ([], url)


def test_the_button_appears_with_the_browsers_offer_and_moves_nothing(visit, sample_url):
    page = visit(sample_url, init=[RECORD_SHIFTS], viewport=SMALL_PHONE)
    assert not page.is_visible("#install")
    assert not page.is_visible("#ios")
    page.evaluate(TWO_FRAMES)
    page.evaluate(OFFER)
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("() => shifts") == 0

    page.get_by_role("button", name="Install").click()
    assert page.evaluate("() => prompted")
    assert not page.is_visible("#install")


@pytest.mark.parametrize("installed", [False, True])
def test_ios_gets_a_hint_until_the_app_is_installed(visit, sample_url, installed):
    standalone = f"navigator.standalone = {str(installed).lower()}"
    page = visit(sample_url, init=[standalone, RECORD_SHIFTS], user_agent=IPHONE)
    page.evaluate(TWO_FRAMES)
    assert page.is_visible("#ios") != installed
    assert page.evaluate("() => shifts") == 0
