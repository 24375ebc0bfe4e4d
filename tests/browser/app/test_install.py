import pytest

from support.browser import QUIET, RECORD_SHIFTS, SMALL_PHONE, chromium_path
from support.deploys import wait_for_worker
from support.tenzies import NO_WEBGL, Table

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
OFFER = """() => {
  const offer = new Event("beforeinstallprompt", { cancelable: true });
  offer.prompt = async () => { window.prompted = true };
  dispatchEvent(offer);
}"""
SHARE_SHEET = """(failure) => {
  Object.assign(window, { shared: [], copied: [] });
  navigator.clipboard.writeText = async (text) => copied.push(text);
  navigator.share = async ({ text }) => {
    shared.push(text);
    if (failure) throw new DOMException("", failure);
  };
}"""
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_each_site_on_an_origin_is_installable_under_an_id_of_its_own(
    playwright, server, old, tmp_path
):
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
    page.click("#menu")
    assert not page.is_visible("#install")
    assert not page.is_visible("#ios")
    page.evaluate(TWO_FRAMES)
    page.evaluate(OFFER)
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("() => shifts") == 0

    page.get_by_role("button", name="Install").click()
    assert page.evaluate("() => prompted")
    assert not page.is_visible("#install")


def test_the_button_returns_with_a_new_offer_and_goes_once_installed(visit, sample_url):
    page = visit(sample_url)
    page.evaluate(OFFER)
    page.click("#menu")
    page.click("#install")
    page.evaluate(OFFER)  # as after a "no"
    page.click("#menu")
    assert page.is_visible("#install")
    page.evaluate("() => dispatchEvent(new Event('appinstalled'))")  # from the browser's own menu
    assert not page.is_visible("#install")


def test_a_closed_share_sheet_copies_nothing_and_a_refused_one_does(visit, sample_url):
    page = visit("about:blank", init=[NO_WEBGL], reduced_motion="reduce")
    table = Table(page, f"{sample_url}tenzies/")
    table.win()
    for failure, copies in [(None, 0), ("AbortError", 0), ("NotAllowedError", 1)]:
        page.evaluate(SHARE_SHEET, failure)
        table.press("#share")
        shared, copied = page.evaluate("() => [shared, copied]")
        assert [text.split()[-1] for text in shared] == [f"{sample_url}tenzies/"]
        assert copied == shared * copies


@pytest.mark.parametrize("installed", [False, True])
def test_ios_gets_a_hint_until_the_app_is_installed(visit, sample_url, installed):
    standalone = f"navigator.standalone = {str(installed).lower()}"
    page = visit(sample_url, init=[standalone, RECORD_SHIFTS], user_agent=IPHONE)
    page.evaluate(TWO_FRAMES)
    assert page.is_visible("#ios") != installed
    assert page.evaluate("() => shifts") == 0
