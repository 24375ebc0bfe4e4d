"""The page as a whole: languages, schemes, sizes and accessibility."""

import pytest
import yaml
from playwright.sync_api import expect

from support.browser import BLOCK_STORAGE, RECORD_SHIFTS, SMALL_PHONE, axe_violations
from support.picker import draws, follow, from_menu, overflow, shown, winner
from support.sites import ROOT, write

BACKGROUND = "() => getComputedStyle(document.documentElement).backgroundColor"
FORGET_THE_VISIT = "if (location.host) sessionStorage.clear()"
LIGHT, DARK = "rgb(246, 245, 242)", "rgb(17, 18, 22)"
LONG_NAME = "Die Legenden von Andor: Die Reise in den Norden und das Ende aller"
HEBREW = "משחק קלפים לכל המשפחה!"


def test_without_javascript_the_list_reads_and_links(visit, sample_url):
    page = visit(sample_url, java_script_enabled=False)
    card = page.locator("[data-game=geoguessr]")
    assert page.locator("[data-game]:visible").count() == 12
    assert card.locator("a").get_attribute("href") == "https://www.geoguessr.com/"
    assert [line for line in card.inner_text().splitlines() if line][2:] == [
        *("Geo", "Free-for-all", "Needs an account", "1–5 players", "10–30 min")
    ]
    assert page.locator("button:visible").count() == 0


def test_the_page_needs_no_other_request(visit, sample_url):
    page = visit("about:blank", reduced_motion="reduce")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(sample_url)
    page.click("#draw")
    page.hover("[data-game=travle]")
    assert set(requests) - {sample_url + "favicon.svg"} == {sample_url}


@pytest.mark.parametrize(
    ("locale", "title", "button"),
    [("de-CH", "Spielpause", "Was spielen wir?"), ("fr", "Game Break", "What shall we play?")],
)
def test_the_language_follows_the_browser_from_the_first_moment(
    visit, sample_url, locale, title, button
):
    note_first_language = """
        new MutationObserver(() => {
            if (document.body) window.first ??= document.documentElement.lang;
        }).observe(document, { childList: true, subtree: true });
    """
    page = visit(sample_url, [note_first_language], locale=locale)
    assert (page.title(), page.inner_text("h1"), page.inner_text("#draw")) == (title, title, button)
    assert page.evaluate("first") == page.get_attribute("html", "lang")


def test_both_switches_are_remembered(picker):
    draws(picker, 1)
    from_menu(picker, "#language").click()
    from_menu(picker, "#scheme").click()
    assert (picker.inner_text("#draw"), picker.evaluate(BACKGROUND)) == ("Nochmal", DARK)
    expect(picker.get_by_role("button", name="Heute nicht: Travle")).to_be_attached()
    picker.reload()
    assert (picker.title(), picker.evaluate(BACKGROUND)) == ("Spielpause", DARK)


def test_the_scheme_follows_the_system_until_it_is_switched(visit, sample_url):
    page = visit(sample_url, color_scheme="dark")
    assert page.evaluate(BACKGROUND) == page.get_attribute("[name=theme-color]", "content") == DARK
    from_menu(page, "#scheme").click()
    assert page.evaluate(BACKGROUND) == LIGHT
    from_menu(page, "#scheme").click()
    page.emulate_media(color_scheme="light")
    assert page.evaluate(BACKGROUND) == LIGHT


def test_blocked_storage_breaks_nothing(visit, sample_url):
    page = visit(sample_url, [BLOCK_STORAGE], reduced_motion="reduce")
    for control in ("#menu", "#language", "#menu", "#scheme", "#draw"):
        page.click(control)
    assert (page.title(), page.evaluate(BACKGROUND)) == ("Spielpause", DARK)
    assert winner(page) in shown(page)


def test_the_keyboard_reaches_everything_in_order(picker):
    def tab():
        picker.keyboard.press("Tab")
        return picker.evaluate("() => document.activeElement.id || document.activeElement.tagName")

    picker.evaluate("() => document.querySelector('#menu').focus()")
    assert [tab(), tab(), tab()] == ["INPUT", "INPUT", "draw"]
    picker.keyboard.press("Space")
    extras = ("three", "table", "played")
    order = [stop for stop in (tab() for _ in range(16)) if stop not in extras][:13]
    assert order == ["play", "skip", "share", "SUMMARY", *["BUTTON"] * 6, "daily", "A", "BUTTON"]


@pytest.mark.parametrize(("scheme", "locale"), [("light", "en"), ("dark", "de")])
def test_axe_finds_nothing_in_any_state(visit, sample_url, scheme, locale):
    page = visit(sample_url, color_scheme=scheme, locale=locale, reduced_motion="reduce")
    assert axe_violations(page) == []
    page.click("[data-game=travle] button")
    page.click("#draw")
    page.click("summary")
    page.click("#menu")
    assert axe_violations(page) == []
    page.fill("#search", "nothing at all")
    assert axe_violations(page) == []


def test_the_page_fits_its_width_and_loads_without_a_shift(visit, sample_url):
    page = visit(
        "about:blank", [RECORD_SHIFTS, FORGET_THE_VISIT], locale="de", reduced_motion="reduce"
    )
    for width in (320, 390, 768, 2560):
        page.set_viewport_size({"width": width, "height": 900})
        page.goto(sample_url)
        for _ in range(3):
            page.click("#draw")
        assert page.evaluate("shifts") == 0, width
        page.click("summary")
        assert overflow(page) == 0, width
        rows = page.evaluate(
            """() => [...document.querySelectorAll("[data-game]")]
                .map((card) => card.getBoundingClientRect()).map((box) => [box.top, box.bottom])"""
        )
        assert len({top for top, _ in rows}) == len({tuple(row) for row in rows}), width


def test_an_awkward_name_is_whole_on_card_and_reel_at_320_px(site):
    names = [LONG_NAME, "W" * 12 + "m" * 54, HEBREW, "🎲🎉 Party"]
    games = [
        {"id": f"g{n}", "name": name, "text": "One more line."} for n, name in enumerate(names)
    ]
    page = site(yaml.safe_dump({"games": games}), viewport=SMALL_PHONE)
    for n, name in enumerate(names):
        follow(page, f"game=g{n}")
        for frame, part in ((f"[data-game=g{n}]", "h2"), ("#reel", "b")):
            element, outer = page.locator(f"{frame} {part}"), page.locator(frame).bounding_box()
            box = element.bounding_box()
            assert element.inner_text() == name
            assert element.evaluate("(e) => e.scrollHeight - e.clientHeight") <= 3, name
            assert outer["y"] <= box["y"] <= outer["y"] + outer["height"] - box["height"], name
            assert box["x"] + box["width"] <= outer["x"] + outer["width"], name
            assert element.evaluate("(e) => e.matches(':dir(rtl)')") == (name == HEBREW)
        assert overflow(page) == 0, name


def test_markup_in_a_text_shows_as_typed(site):
    text = '<img src=x> &copy; "{{ 1 }}" </script>'
    games = [{"id": id_, "name": text, "kind": text} for id_ in "ab"]
    page = site(yaml.safe_dump({"site": {"title": text}, "games": games}))
    page.locator("[data-filter]").last.click()
    draws(page, 1)
    parts = ("h1", "#games h2", "#reel b", "#said", "#daily b")
    assert {page.title(), *(page.inner_text(part) for part in parts)} == {text}
    assert page.locator("img").count() == 0


def test_a_right_to_left_language_is_one_locale_file(site, tmp_path):
    strings = yaml.safe_load((ROOT / "themes/default/locales/en.yaml").read_text(encoding="utf-8"))
    strings["language"] = {"name": "עברית", "direction": "rtl"}
    strings["picker"]["draw"] = "במה נשחק?"
    write(tmp_path / "locales/he.yaml", yaml.safe_dump(strings))
    page = site("site: {languages: [en, he]}\ngames: [Go!, Uno]", locale="he", viewport=SMALL_PHONE)
    tile, name = (page.locator(f"[data-game=go] {part}") for part in ("svg", "h2"))
    assert (page.get_attribute("html", "dir"), page.inner_text("#draw")) == ("rtl", "במה נשחק?")
    assert tile.bounding_box()["x"] > name.bounding_box()["x"]
    assert name.evaluate("(e) => e.matches(':dir(ltr)')")
    assert overflow(page) == 0
    from_menu(page, "#language").click()
    assert page.get_attribute("html", "dir") == "ltr"
