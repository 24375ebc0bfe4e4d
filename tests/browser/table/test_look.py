"""The page fits its screen, follows the picker's choices, and works offline."""

import pytest
from playwright.sync_api import expect

from support.browser import SMALL_PHONE, axe_violations
from support.deploys import deploying, wait_for_worker
from support.sites import LANGUAGES, build
from support.table import EIGHT, add, teams

PROJECTOR = {"width": 1280, "height": 720}
OVERFLOWING = """() => [...document.querySelectorAll("html, section, .top, button, li")]
  .filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.innerText)"""
TYPE_PX = "(one) => parseFloat(getComputedStyle(one).fontSize)"


def use_everything(page):
    for button in ("[data-person]", "#make-teams", "#make-order", "#timer-start"):
        page.click(button)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(table, scheme):
    page = table(color_scheme=scheme)
    page.clock.resume()  # axe waits on timeouts
    assert axe_violations(page) == []
    add(page, EIGHT)
    use_everything(page)
    page.clock.fast_forward("06:00")
    assert axe_violations(page) == []


def test_every_language_fits_a_small_phone(table, host, tmp_path):
    site = f"site: {{languages: [{', '.join(LANGUAGES)}], budget: 99 KB}}\ngames: [Go]"
    page = table([*EIGHT, "W" * 80], url=host(build(tmp_path, site)), viewport=SMALL_PHONE)
    use_everything(page)
    headings = set()
    for code in LANGUAGES:
        page.select_option("#language", code)
        assert page.evaluate(OVERFLOWING) == [], code
        headings.add(page.text_content("[data-team] h3"))
    assert {"Team 1", "Команда 1", "الفريق 1"} <= headings
    assert page.get_attribute("html", "dir") == "rtl"


@pytest.mark.parametrize(("heads", "count", "least_px"), [(8, 2, 48), (35, 9, 24)])
def test_enlarged_teams_fill_a_projector_beside_the_time(table, heads, count, least_px):
    page = table([f"Pupil {n}" for n in range(heads)], viewport=PROJECTOR)
    page.fill("#team-count", str(count))
    page.click("#make-teams")
    page.click("#timer-start")
    page.click("section:has(#teams) .enlarge")
    page.keyboard.press("Space")
    last = page.locator("[data-member]").last
    expect(last).to_be_in_viewport(ratio=1)
    assert last.evaluate(TYPE_PX) >= least_px
    expect(page.locator("#timer")).to_be_visible()
    expect(page.locator("#names")).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator("#names")).to_be_visible()


def test_it_follows_the_language_and_scheme_that_the_picker_stores(table, sample_url):
    page = table()
    picker = page.context.new_page()
    picker.goto(sample_url)
    picker.evaluate(
        "localStorage['gamereel:/:scheme'] = 'dark'; localStorage['gamereel:/:language'] = 'de'"
    )
    for _ in range(2):
        expect(page.locator("html")).to_have_css("background-color", "rgb(17, 18, 22)")
        expect(page.get_by_role("heading", name="Wer ist da?")).to_be_visible()
        page.reload()


def test_one_visit_to_the_picker_brings_it_offline(visit, sample_dist):
    with deploying() as server:
        url = server.deploy(sample_dist, with_headers=True)
        page = visit(url, service_workers="allow")
        wait_for_worker(page)
        server.fault = "down"
        page.goto(f"{url}table/")
        add(page, EIGHT)
        page.click("#make-teams")
        assert len(teams(page)) == 2
