"""Every message of every built-in language fits its box on the narrowest phone."""

import pytest
from playwright.sync_api import expect

from support.browser import SMALL_PHONE, WIDE_DATE
from support.host import hosting
from support.sites import ROOT, build
from support.tenzies import statistics

LOCALES = ROOT / "themes" / "default" / "locales"
LANGUAGES = sorted({path.name.partition(".")[0] for path in LOCALES.glob("*.yaml")})
ON_ITS_SIDE = {"width": 568, "height": 320}

# A headline, a detail, and the buttons that may stand beside them.
HINTS = [
    ("goal", "pick", "undo"),
    ("count", "rest", "undo"),
    ("count", "finish", "undo"),
    ("mismatch", "warning", "undo"),
    ("fresh", "dropped", "undo"),
    ("daily", "same", "undo"),
    ("daily", "practice", "undo"),
    ("won", "odds", "share", "undo"),
    ("lost", "why", "share", "undo"),
    *[(first, "practice", "share", "undo") for first in ("today", "missed", "practised")],
    *[(first, second, "share") for first in ("won", "lost") for second in ("copied", "uncopied")],
]
BOXES = {
    "#roll": ["roll", "anyway", "again"],
    "#board": ["daily", "practising", "next"],
    "#next": ["next"],
    "#note": ["imported", "refused", "newer", "unkept", "added"],
    "#merging": ["both", "added"],
}
NOT_SHOWN = {"die", "locked", "rolled", "face"}

# Tries each form of each message with the widest numbers. Lists what is cut off, breaks within a
# word, or moves the dice.
MISFITS = """([hints, boxes]) => {
  const find = css => document.querySelector(css);
  const {lang} = document.documentElement;
  const words = JSON.parse(find("#words").textContent)[lang];
  const raw = key => typeof words[key] == "string" ? [words[key]] : Object.values(words[key]);
  const face = raw("face").sort((a, b) => b.length - a.length)[0];
  const forms = key => raw(key).map(text =>
    text.replace("{face}", face).replace("{average}", "14.3").replace(/{\\w+}/g, "88"));
  const misfits = new Set();
  const place = () => JSON.stringify(find("#table").getBoundingClientRect());
  const before = place();
  document.body.style.overflowWrap = "normal";
  const check = (box, what = box.innerText) => {
    const spills = box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 4;
    const leaves = box.getBoundingClientRect().right > innerWidth + 1;
    if (spills || leaves || place() != before) misfits.add(`${box.id || box.tagName}: ${what}`);
  };
  const sheet = find("dialog[open]");
  for (const box of (sheet ?? find("main")).querySelectorAll("h1,h2,h3,dt,th,header,button")) {
    if (!box.matches("[data-die], header *, form button")) check(box);
  }
  if (sheet) check(sheet, "scrolls");

  for (const [css, keys] of Object.entries(boxes)) {
    const box = find(css), {textContent} = box;
    if (box.closest("dialog") != sheet) continue;
    const date = css == "#board" ? textContent.split("·")[0] + "· " : "";
    for (const text of keys.flatMap(forms)) {
      box.textContent = date + text;
      check(box);
      if (sheet) check(sheet, text);
      const bottom = box.getBoundingClientRect().bottom;
      if (date && bottom > find("#tray").getBoundingClientRect().top + 4) misfits.add(text);
    }
    box.textContent = textContent;
  }
  for (const [headline, detail, ...buttons] of sheet ? [] : hints) {
    for (const id of ["undo", "share"]) find("#" + id).hidden = !buttons.includes(id);
    for (const first of forms(headline)) for (const second of forms(detail)) {
      find("#hint b").textContent = first;
      find("#hint span").lastChild.textContent = " " + second;
      check(find("#hint"));
    }
  }
  return [...misfits];
}"""
# As from another tab. That also puts the real texts back.
SWITCH = """code => {
  localStorage["gamereel:/:language"] = code;
  dispatchEvent(new Event("storage"));
  return document.documentElement.lang;
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    catalogue = f"site: {{languages: {LANGUAGES}}}\ngames: [{{builtin: tenzies}}]"
    with hosting(
        build(tmp_path_factory.mktemp("languages"), catalogue, "--budget", "200000")
    ) as url:
        yield url


def test_every_message_fits(sit, site):
    table = sit(site=site, viewport=SMALL_PHONE, paused=True)
    page = table.page
    page.clock.set_system_time(WIDE_DATE)
    table.press("#daily")
    misfits = []

    def look():
        for size in (ON_ITS_SIDE, SMALL_PHONE):
            page.set_viewport_size(size)
            for code in LANGUAGES:
                assert page.evaluate(SWITCH, code) == code
                found = page.evaluate(MISFITS, [HINTS, BOXES])
                misfits.extend((code, size["width"], one) for one in found)

    look()
    table.press("[data-opens=help]")
    look()
    page.keyboard.press("Escape")
    table.press("[data-opens=stats]")
    table.offer(statistics(888))
    expect(page.locator("#restore")).to_be_visible()
    look()
    table.offer(statistics(888))
    expect(page.locator("#compare")).to_be_visible()
    look()
    assert not misfits, "\n".join(map(str, misfits))


def test_no_message_goes_untried(table):
    keys = table.page.evaluate("() => Object.keys(JSON.parse(words.textContent).en)")
    tried = {key for hint in HINTS for key in hint[:2]}.union(*BOXES.values())
    assert set(keys) == tried | NOT_SHOWN


def test_a_language_menu_keeps_its_keys_until_it_has_been_used(sit, host, tmp_path):
    catalogue = "site: {languages: [en, de, de-AT]}\ngames: [{builtin: tenzies}]"
    table = sit(site=host(build(tmp_path, catalogue)), viewport=SMALL_PHONE)
    menu = table.page.locator("select#language")
    assert menu.bounding_box()["x"] + 44 <= 320
    menu.press("1")
    assert table.pressed == []
    menu.dispatch_event("click")
    menu.press("1")
    assert table.pressed == [0]
