import contextlib
import itertools
from urllib.parse import urlsplit

import pytest
from PIL import Image

from gamereel.server import watch
from support.deploys import listed, wait_for_worker
from support.picker import shown
from support.servers import previewing
from support.sites import write
from support.tenzies import NO_WEBGL
from support.web import counting, fetch, until

MARK = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">
<path d="M10 10H{}" fill="none" stroke="#000" stroke-width="3"/>
<circle cx="24" cy="30" r="3"/></svg>"""


@pytest.fixture
def games(tmp_path):
    return tmp_path / "games.yaml"


@pytest.fixture
def start(games):
    with contextlib.ExitStack() as stack:
        yield lambda text: stack.enter_context(previewing(write(games, text)))


@pytest.fixture
def broken(start, games):
    """A mistake in the first build, which is the slowest, would be tried again only much later."""

    def save(text, says):
        preview = start("games: [Chess]")
        write(games, text)
        shows(preview, says)
        return preview

    return save


def shows(preview, text):
    return until(lambda: text in fetch(preview.url).body.decode(), text)


def test_each_way_of_saving_rebuilds(start, games, tmp_path):
    preview = start("games: [Chess]")
    write(games, "games: [Skat]")
    preview.wait_for(r"(?m)^Rebuilt 1 game in")
    assert b"Skat" in fetch(preview.url).body  # already, once that is printed

    write(tmp_path / ".games.tmp", "games: [Halma]").replace(games)
    shows(preview, "Halma")
    games.rename(tmp_path / "games.yaml~")
    preview.wait_for("There is no such file")
    write(games, "games: [Mikado]")
    shows(preview, "Mikado")


def test_marks_locales_and_themes_are_watched_even_if_new(broken, tmp_path):
    preview = broken("site: {theme: mine}\ngames: [{name: Go, tile: {mark: own}}]", "is no theme")
    write(tmp_path / "marks/own.svg", MARK.format(37))
    write(tmp_path / "mine/styles/custom.css", "h1{order:1}")
    shows(preview, "h1{order:1}")

    write(tmp_path / "mine/styles/custom.css", "h1{order:2}")
    shows(preview, "h1{order:2}")
    write(tmp_path / "locales/en.yaml", "picker: {draw: Spin it}")
    shows(preview, "Spin it")
    before = fetch(preview.url).body
    write(tmp_path / "marks/own.svg", MARK.format(30))
    until(lambda: fetch(preview.url).body != before)


def test_other_files_are_neither_watched_nor_compared(games, tmp_path):
    write(games, "games: [Go]")
    (tmp_path / "marks").mkdir()
    sources = watch.WatchedFiles(games, (tmp_path,))
    before = sources.state()
    for name in (".venv/a.js", "node_modules/a.js", "dist/index.html", "marks/.a.svg", "notes.txt"):
        write(tmp_path / name, "")
    assert sources.state() == before
    assert sources.folders() == {tmp_path, tmp_path / "marks"}


def test_ticks_go_on_where_the_system_cannot_watch(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "TICK_MS", 1)
    assert len(list(itertools.islice(watch.wake_on_change([tmp_path / "gone"]), 3))) == 3


def test_a_failed_check_is_shown_over_the_site(start):
    preview = start("site: {budget: 1 KB}\ngames: [Chess]")
    preview.wait_for("over its budget")
    page = fetch(preview.url).body.decode()
    assert "over its budget" in page
    assert "Chess" in page


def test_the_browser_follows_saves_and_mistakes(start, games, visit):
    preview = start("games: [{name: Chess, plyers: 2}]")
    page = visit(preview.url, service_workers="allow")
    assert 'Did you mean "players"?' in page.inner_text("#mistakes")
    assert "games.yaml:1:" in preview.output

    write(games, "games: [Chess]")
    page.wait_for_selector("[data-game=chess]")
    wait_for_worker(page)

    write(games, "games: [{name: Go, <script>: 2}]")
    assert '"<script>"' in page.wait_for_selector("#mistakes").inner_text()
    assert listed(page) == ["chess"]

    write(games, "games: [Go]")
    page.wait_for_selector("[data-game=go]")
    assert not page.is_visible("#mistakes")


def test_the_worker_is_never_in_the_way_and_still_works_offline(start, games, visit):
    preview = start("games: [Chess]")
    page = visit(preview.url, service_workers="allow")
    wait_for_worker(page)
    page.goto("about:blank")
    write(games, "games: [Go]")
    shows(preview, "data-game=go")
    assert "data-game=go" in page.goto(preview.url).text()

    preview.child.terminate()
    preview.child.wait()
    later = page.context.new_page()
    later.goto(preview.url)
    assert later.wait_for_selector("[data-game]")


def test_warnings_show_beside_the_page_and_stay_folded_until_they_change(start, games, visit):
    page = visit(start("games:\n  - Quiz #1").url, reduced_motion="reduce")
    assert "read as a comment" in page.inner_text("#warnings")
    page.click("#draw")
    page.wait_for_selector("#reel[data-winner]")
    page.click("#warnings summary")
    until(lambda: page.evaluate("() => sessionStorage['gamereel:folded-warnings']"))

    write(games, "games:\n  - Quiz #1\n  - Go")
    page.wait_for_selector("[data-game=go]")
    page.wait_for_selector("#warnings:not([open])")
    write(games, "games:\n  - Quiz #2")
    page.wait_for_selector("#warnings[open]")
    write(games, "games: [Skat]")
    page.wait_for_selector("[data-game=skat]")
    assert not page.is_visible("#warnings")


def test_a_stopped_preview_says_so_and_follows_the_next_even_without_a_network(games, visit):
    offline = "Object.defineProperty(navigator, 'onLine', { value: false })"
    with previewing(write(games, "games: [Chess]")) as first:
        page = visit(first.url, init=[offline])
        assert not page.is_visible("#stopped")
    assert "has stopped" in page.wait_for_selector("#stopped").inner_text()
    with previewing(games, urlsplit(first.url).port):
        page.wait_for_selector("#stopped", state="hidden")
        write(games, "games: [Go]")
        page.wait_for_selector("[data-game=go]")


def test_no_visit_is_counted_even_where_the_browser_hides_server_timing(start, visit):
    init = """delete PerformanceResourceTiming.prototype.serverTiming;
    window.sent = [];
    window.fetch = async (address) => sent.push(`${address}`);"""
    with counting() as counter:
        page = visit(start(f"site: {{counter: {counter.url}}}\ngames: [Go]").url, init=[init])
        assert page.evaluate("() => sent") == []


def test_the_logo_is_watched_wherever_it_lies(broken, tmp_path):
    preview = broken("site: {logo: art/club.png}\ngames: [Go]", "club.png")
    (tmp_path / "art").mkdir()
    for width in (40, 60):
        Image.new("RGB", (width, 40), "red").save(tmp_path / "art/club.png")
        until(lambda width=width: fetch(preview.url, "logo.png").body[16:20] == width.to_bytes(4))


def test_a_save_keeps_the_search_and_the_focus(start, games, visit):
    text = "games: [Chess, Go, " + ", ".join(f"Game {n}" for n in range(20))
    page = visit(start(text + "]").url)
    page.click("#more summary")
    page.fill("#search", "ch")
    until(lambda: shown(page) == ["chess"])
    write(games, text + ", Charades]")
    page.wait_for_selector("[data-game=charades]")
    until(lambda: shown(page) == ["chess", "charades"])
    assert page.input_value("#search:focus") == "ch"


def test_a_page_that_is_removed_and_restored_comes_back(start, games, visit):
    with_dice = "games: [Go, {builtin: tenzies}]"
    page = visit(start(with_dice).url + "tenzies/", [NO_WEBGL])
    write(games, "games: [Go]")
    page.wait_for_selector("#back")
    write(games, with_dice)
    page.wait_for_selector("#roll")
