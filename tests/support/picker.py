"""Using the picker as a visitor does."""

KEEP_COPIES = """
Object.defineProperty(navigator, "clipboard", {
  value: { writeText: async (text) => { window.copied = text; } },
});
"""


def shown(page):
    return page.evaluate(
        """() => [...document.querySelectorAll("[data-game]")]
            .filter((card) => card.checkVisibility()).map((card) => card.dataset.game)"""
    )


def winner(page):
    return page.locator("#reel[data-winner]").get_attribute("data-winner")


def draws(page, count):
    """The winners of many draws, under reduced motion."""
    return page.evaluate(
        """(count) => Array.from({ length: count }, () => {
            document.querySelector("#draw").click();
            return document.querySelector("#reel").dataset.winner;
        })""",
        count,
    )


def sweep(page, most, look):
    """What the script `look` gives after each of some draws, under reduced motion.

    The draws' random numbers count up to `most` and down again. So each of that many games
    wins, although a draw passes over the winner before it.
    """
    return page.evaluate(
        f"""(most) => {{
            const real = crypto.getRandomValues, up = [...Array(most).keys()];
            const seen = [...up, ...up.toReversed()].map((number) => {{
                crypto.getRandomValues = (numbers) => numbers.fill(number);
                document.querySelector("#draw").click();
                return ({look})();
            }});
            crypto.getRandomValues = real;
            return seen;
        }}""",
        most,
    )


def pool(page, most=None):
    """Every game that can win. A list that lacks some of its cards needs `most`."""
    most = most or page.evaluate("document.querySelectorAll('[data-game]').length")
    return set(sweep(page, most, "() => document.querySelector('#reel').dataset.winner"))


def hold_spin(page):
    """Starts a draw, and pauses its spin as `window.spin`."""
    page.evaluate(
        """() => {
            document.querySelector("#draw").click();
            window.spin = document.querySelector("#reel > *").getAnimations()[0];
            spin.pause();
        }"""
    )


def overflow(page):
    return page.evaluate("() => document.documentElement.scrollWidth - innerWidth")


def settle(page):
    """Waits until the page has kept its height and its place for some frames."""
    page.evaluate(
        """async () => {
            for (let still = 0, last; still < 6; ) {
                await new Promise(requestAnimationFrame);
                const now = `${scrollY} ${document.documentElement.scrollHeight}`;
                [still, last] = [now === last ? still + 1 : 0, now];
            }
        }"""
    )


def from_menu(page, control):
    """A control in the menu, which is opened if need be."""
    if page.get_attribute("#menu", "aria-expanded") == "false":
        page.click("#menu")
    return page.locator(control)


def follow(page, fragment):
    page.evaluate(
        """(fragment) => new Promise((done) => {
            addEventListener("hashchange", done, { once: true });
            location.hash = fragment;
        })""",
        fragment,
    )
