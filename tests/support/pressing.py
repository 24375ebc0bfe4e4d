"""Finds every control that a visitor can come upon, and presses each with the pointer."""

import contextlib
import time
from collections import deque
from urllib.parse import urlsplit

from playwright.sync_api import Error

from support.browser import arrive

PATIENCE_S = 10  # only a control that fails takes this long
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
# Playwright's own checks before a press would cost more than loading the page does. This gives the
# control's middle once a press there would reach it, scrolling if need be.
AIM = """(name) => {
  const control = window.controls?.()[name];
  if (!control || document.readyState !== "complete") return null;
  for (const block of ["nearest", "center", "start", "end"]) {
    control.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    const box = control.getClientRects()[0];
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    if (control.contains(document.elementFromPoint(...middle))) return middle;
  }
}"""
# Notes how the page is, if it is at rest with the pointer on the control.
NOTE_BEFORE = """async ([name, middle]) => {
  const earlier = look();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const control = controls()[name];
  window.before = { control, look: look(), focus: document.activeElement };
  return before.look === earlier && control?.contains(document.elementFromPoint(...middle));
}"""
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
        arrive(self._page, self._url)

    def _press(self, name):
        assert _soon(lambda: self._point_at(name)), f"{name} is gone, covered or restless"
        self._page.mouse.down()
        self._page.mouse.up()
        has_answered = _soon(lambda: self._page.evaluate(HAS_ANSWERED))
        self._page.wait_for_load_state()
        return has_answered

    def _point_at(self, name):
        middle = self._page.evaluate(AIM, name)
        if not middle:
            return False
        self._page.mouse.move(*middle)
        # Any input clears a notice, which is not this press's doing.
        self._page.keyboard.press("Shift")
        return self._page.evaluate(NOTE_BEFORE, [name, middle])

    def _note_effect(self, _):
        with contextlib.suppress(Error):  # the page has moved on
            self._page.evaluate("effects.push('browser')")


def _soon(condition):
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        with contextlib.suppress(Error):  # between two pages
            if condition():
                return True
        time.sleep(0.01)
    return False


def _stand_in(route):
    route.fulfill(body="<title>Another site</title>", content_type="text/html")
