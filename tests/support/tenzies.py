"""Plays Tenzies in a browser, through the page's hooks."""

from __future__ import annotations

import io
import json
from datetime import UTC, datetime
from typing import Any

from PIL import Image
from playwright.sync_api import Locator, Page

DEAL = "4444412356"
KEYS = "1234567890"
NOON = datetime(2027, 1, 15, 12, tzinfo=UTC)
NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"

# Loads the dice: each queued number is the next one thrown. Also notes every vibration.
RIG = """(deal => {
  const real = crypto.getRandomValues.bind(crypto);
  window.loaded = sessionStorage.dealt ? [] : [...deal];
  sessionStorage.dealt = true;
  crypto.getRandomValues = array => loaded.length ? array.fill(loaded.shift() - 1) : real(array);
  window.buzzes = [];
  navigator.vibrate = pattern => buzzes.push(pattern);
})"""

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""

# WebGL is emulated wherever tests run, and the page would leave it alone.
GRAPHICS_CARD = """{
  const {prototype} = WebGL2RenderingContext, {getParameter} = prototype;
  prototype.getParameter = function (name) {
    return name == 0x9246 ? "A graphics card" : getParameter.call(this, name);
  };
}"""

# Without a graphics card, painting the felt and the cubes is much of what a test costs.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`#felt, .cube, #tray::before, [data-die]::before { display: none }
    body:has(#felt) { background: none }`);
  document.adoptedStyleSheets = [sheet];
}"""

SKIP_AHEAD = """ms => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + ms;
}"""

SAVE_KEY = "name => `gamereel:${new URL('..', location).pathname}:tenzies.${name}`"


class Table:
    """One tab with the game open."""

    def __init__(self, page: Page, url: str, deal: str = DEAL) -> None:
        self.page = page
        page.add_init_script(f"{RIG}({json.dumps(deal)})")
        page.goto(url)

    def text(self, selector: str) -> str:
        return self.page.evaluate("css => document.querySelector(css).textContent", selector)

    def die(self, index: int) -> Locator:
        return self.page.locator("[data-die]").nth(index)

    def each_die(self, attribute: str) -> list[str]:
        script = "(dice, name) => dice.map(die => die.getAttribute(name))"
        return self.page.eval_on_selector_all("[data-die]", script, attribute)

    @property
    def status(self) -> str:
        return self.page.evaluate("() => document.querySelector('#tray').dataset.status")

    @property
    def board(self) -> str:
        return self.page.evaluate("() => document.querySelector('#tray').dataset.board")

    @property
    def values(self) -> str:
        return "".join(self.each_die("data-value"))

    @property
    def pressed(self) -> list[int]:
        return [i for i, state in enumerate(self.each_die("aria-pressed")) if state == "true"]

    @property
    def buzzes(self) -> list[Any]:
        return self.page.evaluate("() => buzzes")

    def press(self, selector: str) -> None:
        """Clicks without waiting for frames, which a paused clock would never deliver."""
        self.page.click(selector, force=True)

    def hold(self, *indexes: int) -> None:
        for index in indexes:
            self.page.keyboard.press(KEYS[index])

    def load_dice(self, numbers: str) -> None:
        self.page.evaluate("numbers => { loaded = [...numbers] }", numbers)

    def look(self, ms: int = 400) -> None:
        """Lets time pass for the next press, which else would be half of a double tap."""
        self.page.evaluate(SKIP_AHEAD, ms)

    def throw(self, numbers: str = "") -> None:
        """Starts a roll in which the loose dice come up as `numbers`."""
        self.load_dice(numbers)
        self.press("#roll")

    def roll(self, numbers: str = "") -> None:
        self.look()
        self.throw(numbers)
        self.page.wait_for_selector("#tray:not([data-status=rolling])")

    def win(self) -> None:
        """Wins any game without a mismatch, in one more roll."""
        values, pressed = self.values, self.pressed
        loose = [i for i in range(10) if i not in pressed]
        self.roll(values[pressed[0] if pressed else 0] * len(loose))
        self.hold(*loose)

    def lose(self) -> None:
        """Loses the default deal, with die six as the odd one."""
        self.hold(0, 1, 5)
        self.roll()

    def offer(self, stats: Any) -> None:
        """Chooses a file with these statistics, or this text, in the open sheet."""
        text = stats if isinstance(stats, str) else json.dumps(stats)
        file = {"name": "tenzies.json", "mimeType": "application/json", "buffer": text.encode()}
        self.page.set_input_files("#file", file)

    def answer(self, stats: Any, button: str) -> None:
        """Offers a file, and answers the question about it."""
        self.offer(stats)
        self.page.wait_for_selector("#compare")
        self.look()
        self.press(button)
        self.look()

    def double_tap(self, selector: str) -> None:
        box = self.page.locator(selector).bounding_box()
        self.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def set_hidden(self, hidden: bool) -> None:
        self.page.evaluate(SET_HIDDEN, hidden)

    def stored(self, name: str) -> Any:
        key = self.page.evaluate(SAVE_KEY, name)
        return json.loads(self.page.evaluate("key => localStorage[key]", key) or "null")

    def overwrite(self, name: str, text: str) -> None:
        key = self.page.evaluate(SAVE_KEY, name)
        self.page.evaluate("([key, text]) => { localStorage[key] = text }", [key, text])

    def figures(self) -> list[str]:
        """Played, won, streak, fewest rolls, fastest and daily streak, as the sheet shows them."""
        self.press("[data-opens=stats]")
        figures = self.page.locator("#stats dd").all_inner_texts()
        self.page.keyboard.press("Escape")
        return figures

    def photograph(self) -> list[Image.Image]:
        """Each die's button, cut from one screenshot."""
        shot = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        script = """dice => dice.map(die => die.getBoundingClientRect())
            .map(box => [box.left, box.top, box.right, box.bottom].map(Math.round))"""
        return [shot.crop(box) for box in self.page.eval_on_selector_all("[data-die]", script)]


def is_ivory(pixel: Any) -> bool:
    return min(pixel) > 150


def count_pips(die: Image.Image, *, held: bool) -> int:
    """Counts the round spots on a die. Those on its sides are dim or flat, and don't count."""
    left = {
        (x, y)
        for x in range(die.width)
        for y in range(die.height)
        if is_ivory(die.getpixel((x, y))) != held
    }
    pips = 0
    while left:
        spot = [left.pop()]
        for x, y in spot:
            around = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & left
            left -= around
            spot += around
        sizes = [(max(axis) - min(axis) + 1) / die.width for axis in zip(*spot, strict=True)]
        solid = len(spot) > 0.65 * sizes[0] * sizes[1] * die.width**2
        pips += solid and all(0.09 < size < 0.16 for size in sizes)
    return pips


def statistics(played: int) -> dict[str, Any]:
    """Version 1 statistics of a player who has won every game, and never tried a daily board."""
    counts = dict.fromkeys(("played", "won", "streak"), played)
    days = dict.fromkeys(("dayTried", "dayWon", "dayStreak"), 0)
    return {"version": 1, **counts, "fewest": 9, "fastest": 754_000, "recent": [], **days}
