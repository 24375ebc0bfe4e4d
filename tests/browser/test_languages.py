"""The picker and the 404 page in every built-in language, on the narrowest phone."""

import pytest

from support.browser import SMALL_PHONE, WIDE_DATE, axe_violations
from support.host import hosting
from support.sites import LANGUAGES, build

CATALOGUE = f"""
site: {{languages: [{", ".join(LANGUAGES)}], budget: 99 KB, suggest: club@example.org}}
games:
  - &full
    name: Azul
    url: example.org
    kind: Tiles
    mode: [free-for-all, teams]
    account: yes
    players: 2-12
    minutes: 30-120
    age: 10
    tags: Fast
    best: 3-4
    weight: 2
    where: A3
    expansions: Mosaic
    rules: Lay tiles.
  - {{<<: *full, name: Go, mode: together}}
  - {{<<: *full, name: Uno, weight: 4}}
  - {{<<: *full, name: Skat, weight: 1}}
"""
# Each word that is split, and each text that reaches past its control, a clip or the screen.
MISFITS = """() => {
  const walker = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const text = walker.currentNode, parent = text.parentElement;
    const isSeen = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!text.data.trim() || !isSeen || parent.closest(".sr, select")) continue;
    const range = document.createRange();
    range.selectNode(text);
    const own = range.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[^\\s\\-–\\u3000-\\uffff]+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1) found.push(word);
    }
    for (let box = parent; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box), edge = box.getBoundingClientRect();
      if (overflowX === "auto" && !box.matches("dialog, html")) break;
      const holds = box.matches("button, a, label, summary > *");
      const isWide = own.left < edge.left - 1 || own.right > edge.right + 1;
      const isTall = own.top < edge.top - 4 || own.bottom > edge.bottom + 4;
      const clips = overflowX !== "visible" || box.localName === "html";
      if (isWide && (holds || clips)) found.push(text.data);
      if (isTall && (holds || /hidden|clip/.test(overflowY))) found.push(text.data);
    }
  }
  return found;
}"""
# Through the menu's own control, but with no press, which would end the state that is looked at.
MISFITS_BY_LANGUAGE = f"""() => {{
  const menu = document.querySelector("#language");
  return Object.fromEntries([...menu.options].map(({{ value }}) => {{
    menu.value = value;
    menu.dispatchEvent(new Event("change"));
    return [document.documentElement.lang, ({MISFITS})()];
  }}));
}}"""
WANTS_THE_QUERY = """
Object.defineProperty(navigator, "languages", { value: [location.search.slice(1)] });
"""
STEPS = ["#menu", "#scheme", "#draw", "#share", "#skip", "#played", "#three", "summary", "#history"]


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with hosting(build(tmp_path_factory.mktemp("languages"), CATALOGUE)) as address:
        yield address


@pytest.fixture
def phone(visit):
    options = {"viewport": SMALL_PHONE, "reduced_motion": "reduce"}
    return lambda url, **more: visit(url, permissions=["clipboard-write"], **options, **more)


def test_every_text_fits_its_box(phone, url):
    page, none = phone("about:blank"), {code: [] for code in LANGUAGES}
    page.clock.set_fixed_time(WIDE_DATE)
    page.goto(url)
    assert page.evaluate(MISFITS_BY_LANGUAGE) == none
    for control in STEPS:
        page.click(control)
        assert page.evaluate(MISFITS_BY_LANGUAGE) == none, control
    for address in ("?players=99#game=gone", "?x#about=azul"):
        page.goto(url + address)
        assert page.evaluate(MISFITS_BY_LANGUAGE) == none, address


def test_the_404_page_fits_in_each_language_that_a_browser_may_want(phone, url):
    page = phone("about:blank", init=[WANTS_THE_QUERY])
    for code in LANGUAGES:
        page.goto(f"{url}404.html?{code}")
        assert page.evaluate(f"[document.documentElement.lang, ({MISFITS})()]") == [code, []]


def test_a_text_that_does_not_fit_is_noticed(phone, url):
    page = phone(url)
    page.eval_on_selector(
        "#draw", "(one) => { one.style.whiteSpace = 'nowrap'; one.append('W'.repeat(40)); }"
    )
    assert "W" * 40 in page.evaluate(MISFITS)


def test_the_menu_lists_each_language_by_its_own_name_and_is_remembered(phone, url):
    page = phone(url, locale="pl-PL")
    page.click("#menu")
    menu = page.get_by_role("combobox", name="Język")
    assert menu.input_value() == "pl"
    names = menu.locator("option").evaluate_all(
        "(all) => all.filter((one) => getComputedStyle(one).display !== 'none').map((o) => o.text)"
    )
    assert (len(names), names[2], names[9]) == (12, "Français", "日本語")
    menu.select_option(label="العربية")
    assert page.evaluate("() => [document.dir, document.title]") == ["rtl", "سهرة الألعاب"]
    page.reload()
    assert page.inner_text("#draw") == "ماذا نلعب؟"
    assert axe_violations(page) == []


def test_a_page_that_was_open_follows_a_switch_on_another(phone, url):
    page = phone(url)
    other = page.context.new_page()
    other.goto(url)
    other.click("#menu")
    other.select_option("#language", "fr")
    page.locator("html[lang=fr]").wait_for()
    assert page.input_value("#language") == "fr"
