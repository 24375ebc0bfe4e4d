"""Using the table page in Chromium."""

EIGHT = ["Ana", "Ben", "Chloé", "Dmitri", "李明", "محمد", "Ana", "<b>Zoë</b>"]
# An init script that notes tones, and whether the screen is kept awake.
SENSES = """
window.tones = 0;
window.locks = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...args) { tones++; start.apply(this, args); };
Object.defineProperty(navigator, "wakeLock", {
  value: { async request() { locks++; return { async release() { locks--; } }; } },
});
"""
SEEN_AGAIN = "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"


def add(page, names):
    page.fill("#names", "\n".join(names))
    page.click("#add-names")


def people(page, state=""):
    return page.locator(f"[data-person]{state}").all_text_contents()


def person(page, name):
    return page.locator("[data-person]", has_text=name).first


def teams(page):
    return [
        team.locator("[data-member]").all_text_contents()
        for team in page.locator("[data-team]").all()
    ]


def order(page):
    return page.locator("#order li").all_text_contents()
