"""What a first-time user meets by keyboard and on a phone. All share the one open page."""

from playwright.sync_api import expect

import gamereel
from support.browser import PHONE

SHELF = "Name,Kind,Description\nAzul,Family,Behind the boiler\nGo,Classic,Ms Okafor has the key\n"


def test_a_private_column_stays_so_through_the_yaml_and_a_reopened_page(studio):
    page = studio.page
    studio.bring("shelf.csv", SHELF).tab("yaml")
    page.fill("#yaml", page.input_value("#yaml").replace("the key", "the key. Ask"))
    studio.bring("shelf.csv", SHELF.replace("Ms Okafor has the key", "Stones"))
    studio.press("Change columns").point(c3="").agree("will be removed from 2 games")
    catalogue = studio.catalogue()
    assert "Okafor" not in catalogue

    studio.bring("index.html", gamereel.build(text=catalogue).files["index.html"])
    expect(page.locator("#report")).to_contain_text("Read from the page in index.html")
    studio.bring("shelf.csv", SHELF)
    expect(page.locator("#consent li")).to_contain_text(["“Description” will become public"])
    expect(page.locator("#consent li")).to_contain_text(["Azul: Behind the boiler"])
    studio.press("Keep private")
    expect(page.locator("#report")).to_contain_text("Stays privateDescription")
    assert "boiler" not in studio.catalogue()


def test_the_focus_is_never_lost_and_can_skip_the_rows(studio):
    page, games_tab = studio.page, studio.page.locator("#tab-games")
    studio.bring("shelf.csv", SHELF).press("Change columns").press("Cancel")
    expect(games_tab).to_be_focused()
    studio.press("Change columns").point(c3="")
    page.keyboard.press("Escape")
    expect(games_tab).to_be_focused()
    studio.press("Close")
    expect(games_tab).to_be_focused()  # and not the search, which would raise a phone's keyboard
    page.focus("#add")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#download-site")).to_be_focused()


def test_a_phone_shows_a_games_kind_whole(studio):
    studio.bring("shelf.csv", SHELF).page.set_viewport_size(PHONE)
    kind = studio.row(1).locator("[data-key=kind]")
    assert kind.evaluate("input => input.scrollWidth <= input.clientWidth")
