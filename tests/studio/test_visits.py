"""What needs a visit of its own: the first start, later ones, and storage."""

import json

from playwright.sync_api import expect

from support.browser import BLOCK_STORAGE
from support.sites import ROOT
from support.studio import Studio, unzipped

BLOCK_DATABASE = """
for (const name of ["indexedDB", "caches"]) {
  Object.defineProperty(window, name, {
    get() { throw new DOMException("blocked", "SecurityError"); },
  });
}
"""
STORED = """(draft) => new Promise((resolve) => {
  indexedDB.open("gamereel-studio").onsuccess = ({ target }) => {
    const change = target.result.transaction("drafts", "readwrite");
    if (draft) change.objectStore("drafts").put(draft, location.pathname);
    const read = change.objectStore("drafts").get(location.pathname);
    change.oncomplete = () => resolve(read.result);
  };
})"""
RELEASED = json.loads((ROOT / "tests/released/fixtures/studio-draft.json").read_text("utf-8"))


def without_python(visit, bare, **options):
    bare.fails = lambda path: "/parts/" in path
    studio = Studio(visit(bare.url, **options))
    studio.page.wait_for_selector("#retry")
    return studio


def test_a_first_visit_survives_a_failed_download_and_the_next_needs_no_network(visit, bare):
    bare.fails = lambda path: "/library-" in path
    studio = Studio(visit(bare.url, service_workers="allow"))
    studio.choose("shelf.csv", "Name\nAzul\nHive\n")
    studio.page.wait_for_selector("#retry")
    bare.fails = lambda path: False
    studio.page.click("#retry")
    studio.shows("Azul")
    assert sum(bare.sent.values()) < 10_000_000

    studio.page.wait_for_selector("html[data-offline]", state="attached")
    studio.row(1).locator("[data-key=name]").fill("Ludo")
    studio.bring("games.yaml", "games: [Chess]").agree("2 games will be removed")
    context = studio.page.context
    studio.page.close()
    bare.fails = lambda path: True
    later = Studio(context.new_page())
    later.page.goto(bare.url + "?from=bookmark")
    assert later.settle().names() == ["Chess"]
    later.tab("list")
    later.page.click("#earlier-versions summary")
    later.press("Restore: 2 games").shows("Ludo")
    assert b"Ludo" in unzipped(later.download("site"))["index.html"]


def test_a_released_draft_shows_before_python_opens_whole_and_a_second_tab_follows(visit, bare):
    studio = without_python(visit, bare)
    studio.page.evaluate(STORED, RELEASED)
    studio.page.reload()
    studio.shows("Class 4b")
    studio.page.wait_for_selector("#retry")
    second = Studio(studio.page.context.new_page())
    second.page.goto(bare.url)
    second.page.wait_for_selector("#retry")

    bare.fails = lambda path: False
    studio.page.click("#retry")
    assert studio.settle().names() == ["Azul", "Ludo", "Hive"]
    expect(studio.row(0).locator("[data-key=minutes]")).to_have_value("45")
    assert "logo.png" in unzipped(studio.download("site"))
    second.tab("yaml")
    second.page.wait_for_function("() => yaml.value.includes('Ludo')")


def test_a_newer_studios_draft_is_left_alone(visit, bare):
    studio, newer = without_python(visit, bare), {"version": 2, "catalogue": "games: [Go]"}
    studio.page.evaluate(STORED, newer)
    studio.page.reload()
    expect(studio.page.locator("#no-storage")).to_contain_text("newer studio")
    studio.tab("yaml")
    studio.page.fill("#yaml", "games: [Hive]")
    assert studio.page.evaluate(STORED) == newer


def test_without_storage_it_warns_and_still_works(visit, bare):
    page = visit(bare.url, init=[BLOCK_STORAGE, BLOCK_DATABASE], locale="es-MX", has_touch=True)
    expect(page.locator("#no-storage")).to_contain_text("no puede guardar")
    Studio(page).bring("juegos.txt", "Parchís\nOca\n").shows("Parchís")
