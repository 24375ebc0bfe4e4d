"""What the picker can do with only the first bytes of its gzip, and when the rest arrives."""

import contextlib
import gzip
import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, RECORD_SHIFTS
from support.picker import shown, winner
from support.sites import SAMPLE, build

FIRST_FLIGHT_BYTES = 13_000
LAST_GAME = "crypto.getRandomValues = (numbers) => numbers.fill(1799)"
FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


@contextlib.contextmanager
def stalling(body, sent=FIRST_FLIGHT_BYTES):
    """Serves so many bytes of a page's gzip, and the rest once the event is set."""
    go_on = threading.Event()
    assert len(body) > sent

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path != "/":
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(body[:sent])
            go_on.wait()
            return self.wfile.write(body[sent:])

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", go_on
        finally:
            go_on.set()
            server.shutdown()


@pytest.fixture(scope="module")
def long_dist(tmp_path_factory):
    """1,800 games with many kinds and tags, of which the first have long rules."""
    chance = random.Random(1)

    def word():
        return "".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=7))

    kinds, tags = ([word() for _ in range(count)] for count in (300, 400))
    games = (
        f"- {{id: g{n}, name: {word()}, kind: {kinds[n % 300]}, tags: {tags[n % 400]}, "
        f"players: {n % 9 + 1}, rules: {' '.join(word() for _ in range(300 if n < 9 else 1))}}}\n"
        for n in range(1800)
    )
    return build(tmp_path_factory.mktemp("long"), "games:\n" + "".join(games), "--budget", "1 MB")


def hurried_winner(page):
    """Once the rest of the page is in, the spin that leads to the winner runs ten times as fast."""
    page.wait_for_load_state()
    page.evaluate("() => document.getAnimations().forEach((one) => one.updatePlaybackRate(10))")
    return winner(page)


def sample_in(languages, folder):
    text = SAMPLE.read_text("utf-8").replace("languages: [en, de]", f"languages: [{languages}]")
    return build(folder, text, "--budget", "1 MB")


@pytest.fixture(scope="module")
def four_languages_dist(tmp_path_factory):
    return sample_in("en, de, fr, es", tmp_path_factory.mktemp("four"))


@pytest.fixture
def stalled(visit):
    with contextlib.ExitStack() as stack:

        def open_stalled(dist, *init, **options):
            url, go_on = stack.enter_context(stalling((dist / "index.html.gz").read_bytes()))
            page = visit("about:blank", [RECORD_SHIFTS, *init], viewport=PHONE, **options)
            page.goto(url, wait_until="commit")
            expect(page.locator("[data-game]").nth(5)).to_be_visible()
            return page, go_on

        yield open_stalled


@pytest.mark.parametrize("dist", ["sample_dist", "long_dist", "four_languages_dist"])
def test_the_reel_spins_at_once_and_lands_when_the_list_is_in(stalled, request, dist):
    page, go_on = stalled(request.getfixturevalue(dist), LAST_GAME)
    for part in ("h1", "#reel", "[data-game] >> nth=0"):
        expect(page.locator(part)).to_be_in_viewport()
    assert page.evaluate(
        """() => [...document.querySelectorAll("[data-game]")].slice(0, 6).every((card) =>
            document.querySelector(card.querySelector("use").getAttribute("href")))"""
    )
    page.click("#draw")
    page.wait_for_function(
        "() => document.querySelector('#reel > *').getAnimations()[0]?.currentTime"
    )
    assert page.evaluate("document.readyState") == "loading"
    assert page.get_attribute("#reel", "data-winner") is None

    go_on.set()
    assert hurried_winner(page) == ("g1799" if dist == "long_dist" else "tenzies")
    page.evaluate(FRAME)
    assert page.evaluate("shifts") == 0


def test_no_press_or_keystroke_is_lost(stalled, long_dist):
    page, go_on = stalled(long_dist, reduced_motion="reduce")
    page.click("#menu")
    page.locator("[data-filter]").nth(1).click()
    page.get_by_text("How many?").click()
    page.keyboard.type("4\n")
    page.click("#draw")
    go_on.set()
    assert winner(page) in ("g300", "g1200")
    assert shown(page) == ["g300", "g1200"]
    expect(page.locator("#scheme")).to_be_visible()


def test_an_early_spin_stops_if_nothing_fits(stalled, long_dist):
    page, go_on = stalled(long_dist)
    page.get_by_text("How many?").click()
    page.keyboard.type("99")
    page.click("#draw")
    expect(page.locator("#stage")).to_have_attribute("data-state", "spinning")
    go_on.set()
    expect(page.locator("#none")).to_be_visible()
    assert page.get_attribute("#stage", "data-state") is None
    assert not page.evaluate("document.getAnimations().length")


def test_the_reel_spins_before_the_first_card_is_in(visit, sample_dist):
    html = (sample_dist / "index.html").read_bytes()
    stored = gzip.compress(html, compresslevel=0)
    with stalling(stored, stored.index(b"<li data-game")) as (url, go_on):
        page = visit("about:blank", viewport=PHONE)
        page.goto(url, wait_until="commit")
        page.click("#draw")
        page.wait_for_function("() => document.getAnimations()[0]?.currentTime > 200")
        assert page.locator("[data-game]").count() == 0
        go_on.set()
        assert hurried_winner(page)


def test_in_all_languages_the_reel_spins_before_the_filters_are_in(visit, tmp_path):
    dist = sample_in("en, de, fr, es, it, pt, nl, pl, ru, ja, zh, ar", tmp_path)
    with stalling((dist / "index.html.gz").read_bytes()) as (url, go_on):
        page = visit("about:blank", [RECORD_SHIFTS], viewport=PHONE)
        page.goto(url, wait_until="commit")
        page.click("#draw")
        page.wait_for_function("() => document.getAnimations()[0]?.currentTime > 200")
        assert not page.evaluate("window.ask?.checkVisibility({ opacityProperty: true })")
        go_on.set()
        assert hurried_winner(page)
        expect(page.locator("#ask")).to_have_css("opacity", "1")
        page.evaluate(FRAME)
        assert page.evaluate("shifts") == 0
