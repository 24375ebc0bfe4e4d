"""Finds every control that a visitor can come upon, and presses each with the pointer."""

import contextlib
from collections import deque
from urllib.parse import urlsplit

from playwright.sync_api import Error

PATIENCE_MS = 5000
# Each load starts alike, so that the same presses lead to the same place.
SAME_START = """
try { localStorage.clear(); sessionStorage.clear(); } catch {}
let seed = 1;
crypto.getRandomValues = (numbers) => {
  numbers.forEach((_, at) => { numbers[at] = seed = (seed * 48271) % 2147483647; });
  return numbers;
};
window.effects = [];
const noted = (effect) => async () => { effects.push(effect); };
Object.defineProperty(navigator, "clipboard", {
  value: { writeText: noted("copy") },
  configurable: true,
});
window.print = noted("print");
"""
# Controls by name. Those that one loop makes, such as each card's, share a name.
CONTROLS = """
window.controls = () => {
  const pressable = "button, a[href], summary, label:has([type=checkbox], [type=radio])";
  const repeated = "li, [data-die], [data-choice], [data-filter], [data-person], #aside-games";
  const idle = ":disabled, [aria-disabled=true], :has(> [type=radio]:checked), "
    + "[data-filter][aria-pressed=true]";
  const within = document.querySelector("dialog:modal") ?? document;
  const found = {};
  for (const one of within.querySelectorAll(pressable)) {
    const isSeen = one.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!isSeen || one.matches(idle)) continue;
    const label = one.localName === "summary" ? "" : one.ariaLabel ?? one.innerText;
    const words = one.closest(repeated) ? one.classList[0] : label;
    const parts = [one.closest("[id]")?.id, one.localName, words];
    found[one.id ? `#${one.id}` : parts.filter(Boolean).join(" ")] ??= one;
  }
  return found;
};
window.look = () => [
  document.documentElement.outerHTML, location.href, scrollY, effects,
  [...document.querySelectorAll("input, textarea")].map((one) => [one.value, one.checked]),
].join();
"""
# Focus counts if it went somewhere else than where the press itself would put it.
HAS_ANSWERED = """() => {
  if (!window.before) return true;
  const focus = document.activeElement;
  const isSent = ![before.focus, document.body].includes(focus) && !before.control.contains(focus);
  return isSent || look() !== before.look;
}"""


class Presser:
    def __init__(self, page, url):
        self._page, self._url = page, url
        context = page.context
        context.add_init_script(SAME_START + CONTROLS)
        context.route(lambda other: urlsplit(other).netloc != urlsplit(url).netloc, _stand_in)
        for event in ("popup", "download", "filechooser"):
            page.on(event, self._note_effect)

    def press_all(self, exits=()):
        """Whether each control, by name, has answered. What `exits` lead to is left out."""
        answers, paths, seen = {}, deque([()]), set()
        while paths:
            path = paths.popleft()
            self._start_afresh()
            for name in path:
                answers[name] = self._press(name)
            has_left = urlsplit(self._page.url).path != urlsplit(self._url).path
            if has_left or set(path) & set(exits):
                continue
            for name in self._page.evaluate("Object.keys(controls())"):
                if name not in seen:
                    seen.add(name)
                    paths.append((*path, name))
        return answers

    def _start_afresh(self):
        for other in self._page.context.pages[1:]:
            other.close()
        self._page.goto("about:blank")
        self._page.goto(self._url)

    def _press(self, name):
        page = self._page
        control = page.wait_for_function("(name) => controls()[name]", arg=name).as_element()
        control.hover()
        page.keyboard.press("Shift")  # any input clears a notice, which is not this press's doing
        control.evaluate(
            "(control) => { window.before = { control, look: look(), "
            "focus: document.activeElement }; }"
        )
        page.mouse.down()
        page.mouse.up()
        try:
            page.wait_for_function(HAS_ANSWERED, timeout=PATIENCE_MS, polling=20)
        except Error:
            return False
        page.wait_for_load_state()
        return True

    def _note_effect(self, _):
        with contextlib.suppress(Error):  # the page has moved on
            self._page.evaluate("effects.push('browser')")


def _stand_in(route):
    route.fulfill(body="<title>Another site</title>", content_type="text/html")
