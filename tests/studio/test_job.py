"""The job from a list to its downloads, in Chromium on a bare host without a service worker."""

import io
import re

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect

import gamereel
from support.browser import axe_violations
from support.sites import SAMPLE, build
from support.studio import unzipped

SHELF = """Name,Players,Minutes,Category,Price paid
Azul,2-4,30-45,Family,31.99
Café Ωmega 围棋,2,60,Strategy,12.49
Hive,2,20,Strategy,18.75
Hive,2,20,Strategy,18.75
"""
COMMENTED = """# Our club
site:
  title: Club   # as on the door
x-note: bring biscuits
games:
  # the long ones
  - name: Go
    id: weiqi
    tile: {ink: "#ffffff"}
  - Chess
  - Hive
"""
TABLET = {"width": 820, "height": 1100}


def as_the_command_builds(studio, folder, beside=()):
    """Compares the zip with a build of the downloaded catalogue, and returns the zip's files."""
    files = unzipped(studio.download("site"))
    for name, data in (("games.yaml", studio.download("list")), *beside):
        (folder / name).write_bytes(data)
    dist = build(folder, folder / "games.yaml")
    built = {p.relative_to(dist).as_posix(): p.read_bytes() for p in dist.rglob("*") if p.is_file()}
    assert set(files) - {"studio.json", "games.yaml"} == set(built) - {".gamereel"}
    # Pictures and compressed copies come from other libraries.
    exact = [name for name in files.keys() & built if not name.endswith((".png", ".br", ".gz"))]
    assert [name for name in exact if files[name] != built[name]] == []
    return files


def test_the_sample_comes_out_as_from_the_command_line(studio, tmp_path):
    files = as_the_command_builds(studio, tmp_path)
    assert (tmp_path / "games.yaml").read_bytes() == SAMPLE.read_bytes()
    assert Image.open(io.BytesIO(files["icon-512.png"])).size == (512, 512)
    shown = studio.page.evaluate(
        "document.querySelector('#preview').pageAt(location.pathname + 'preview/')"
    )
    assert shown["html"].encode() == files["index.html"]


def test_a_list_goes_straight_to_its_preview_and_comes_out_the_same(studio, tmp_path):
    studio.bring("shelf.csv", SHELF).shows("Café Ωmega")
    report = studio.page.locator("#report")
    expect(report).to_contain_text("3 games read from shelf.csv")
    expect(report).to_contain_text(re.compile(r"Skipped: repeat \(1\)\s*Hive"))
    expect(report).to_contain_text(re.compile(r"Stays private\s*Price paid"))
    files = as_the_command_builds(studio, tmp_path)
    assert b"31.99" not in files["index.html"] + (tmp_path / "games.yaml").read_bytes()


def test_a_look_of_ones_own_comes_out_the_same(studio, tmp_path):
    page, logo = studio.page, io.BytesIO()
    Image.new("RGBA", (80, 40), "white").save(logo, "png")
    studio.tab("look")
    page.fill("[data-key=title]", "Class 4b")
    page.get_by_label("Colour #2372e1").check()
    page.get_by_label("Colour #0b1f3a").check()
    page.get_by_label("Français").check()
    page.get_by_label("Tenzies").uncheck()
    page.set_input_files(
        "#logo", {"name": "a.png", "mimeType": "image/png", "buffer": logo.getvalue()}
    )
    studio.preview.locator("img").first.wait_for()
    page.click("[data-key=icon]")
    page.get_by_role("radio", name="rocket").check()
    page.click("[data-closes]")
    studio.settle().shows("Class 4b")
    assert studio.preview.locator("img").first.evaluate(
        "i => i.decode().then(() => i.naturalWidth)"
    )
    files = as_the_command_builds(studio, tmp_path, [("logo.png", logo.getvalue())])
    assert "tenzies/index.html" not in files
    text = (tmp_path / "games.yaml").read_text("utf-8")
    chosen = ("title: Class 4b", "[en, de, fr]", "rocket", "#2372e1")
    assert [part for part in chosen if part not in text] == []


def test_the_preview_draws_and_has_the_other_pages(studio):
    studio.preview.locator("#draw").click()
    studio.preview.locator("#reel[data-winner]").wait_for()
    studio.preview.locator("a[href$='tenzies/']").first.dispatch_event("click")
    studio.preview.locator("#tray").wait_for()
    studio.page.evaluate("preview.contentWindow.location.replace('preview/table/')")
    studio.preview.locator("#names").wait_for(state="attached")
    studio.bring("shelf.csv", SHELF).shows("Azul")


def test_the_one_file_works_from_a_disk(studio, visit, tmp_path):
    (tmp_path / "index.html").write_bytes(studio.download("page"))
    page = visit((tmp_path / "index.html").as_uri())
    page.click("#draw")
    page.wait_for_selector("#reel[data-winner]")
    addresses = page.locator("a[href], link, img").evaluate_all("l => l.map(e => e.href ?? e.src)")
    assert len(addresses) > 10
    assert [a for a in addresses if a.startswith("file:") and "index.html#" not in a] == []


def test_table_cards_ask_for_the_address_first(studio):
    studio.page.click("#download-cards")
    expect(studio.page.locator("#panel-online [data-key=url]")).to_be_focused()
    studio.page.keyboard.type("example.org/club")
    assert b"example.org/club" in studio.download("cards")


def test_the_rules_go_on_paper(studio):
    studio.bring("games.yaml", "games:\n- {name: Go, rules: Surround the stones.}\n")
    booklet, cards = studio.download("booklet"), studio.download("deck")
    assert b"Surround the stones." in booklet
    assert b"Surround the stones." in cards != booklet


def test_what_a_guest_needs_to_know_is_set_in_the_details(studio):
    studio.bring("games.yaml", "games: [Go, Hex]\n").row(0).locator(".opener").click()
    studio.page.get_by_label("Available").uncheck()
    studio.page.get_by_label("Added on").fill("2027-01-05")
    studio.page.get_by_label("Video").fill("example.org/go")
    game = gamereel.build(text=studio.catalogue()).report["games"][0]
    told = [game[key] for key in ("available", "added", "video")]
    assert told == [False, "2027-01-05", "https://example.org/go"]
    studio.page.get_by_label("Available").check()
    assert "available" not in studio.catalogue()


def test_unclear_columns_are_assigned_by_pointing(studio):
    page = studio.page
    studio.choose("shelf.csv", "Kim,Azul,2,4\nSam,Hive,2,2\nKim,Ludo,2,4\n")
    for number, field in enumerate(["", "name", "min-players", "max-players"], 1):
        page.select_option(f"[data-column='{number}']", field)
    assert axe_violations(page) == []
    page.click("#use-columns")
    studio.settle().shows("Ludo")
    assert "Kim" not in studio.catalogue()
    page.get_by_role("button", name="Change columns").click()
    page.select_option("[data-column='1']", "where")
    page.click("#use-columns")
    assert "where: Kim" in studio.settle().catalogue()
    studio.row(0).locator("[data-key=minutes]").fill("45")
    page.get_by_role("button", name="Change columns").click()
    corrected = studio.point(c1="").agree("will be removed from 3 games").catalogue()
    assert "Kim" not in corrected
    assert re.search('minutes: "?45', corrected)


def test_a_file_is_dropped_anywhere_on_the_page(studio):
    dragged = studio.page.evaluate_handle("""() => {
        const dragged = new DataTransfer();
        dragged.items.add(new File(["Name\\nAzul\\nHive"], "shelf.csv"));
        return dragged;
    }""")
    studio.page.dispatch_event("body", "drop", {"dataTransfer": dragged})
    studio.shows("Hive")
    assert studio.settle().names() == ["Azul", "Hive"]


def test_a_list_in_a_windows_code_page_is_read(studio):
    shelf = "Nazwa;Gracze\nKości;2-6\nWsiąść do pociągu;2-5\nPędzące żółwie;2-5\n"
    assert studio.bring("gry.csv", shelf.encode("cp1250")).names()[0] == "Kości"
    studio.page.get_by_text("Spelt wrongly?").click()
    assert studio.press("Koœci").agree("3 games will be removed").names()[0] == "Koœci"


def test_a_workbook_is_read(studio):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Minutes"], ["Azul", 30], [1830, 240]):
        book.active.append(row)
    book.active["B2"].number_format = "0.0"
    book.save(saved)
    assert studio.bring("shelf.xlsx", saved.getvalue()).names() == ["Azul", "1830"]


def test_pasted_cells_start_a_list_and_pasted_names_join_it(studio):
    for pasted in ("Name\tPlayers\nAzul\t2-4\nHive\t2", "Ludo\nAzul"):
        studio.tab("list")
        studio.page.fill("#paste", pasted)
        studio.page.click("#use-paste")
        studio.settle()
    assert studio.names() == ["Azul", "Hive", "Ludo"]


def test_a_newer_file_updates_the_list_and_can_be_undone(studio):
    studio.bring("shelf.csv", SHELF)
    studio.row(0).locator("[data-key=players]").fill("3")
    before = studio.catalogue()
    studio.bring("shelf.csv", SHELF.replace("Hive", "Ludo").replace("60", "90"))
    studio.agree("60 → 90")
    assert studio.names() == ["Azul", "Café Ωmega 围棋", "Hive", "Ludo"]
    expect(studio.row(0).locator("[data-key=players]")).to_have_value("3")
    expect(studio.row(1).locator("[data-key=minutes]")).to_have_value("90")
    studio.press("Remove the games that left").agree("1 game will be removed")
    assert "Hive" not in studio.settle().names()
    studio.page.click("#undo")
    studio.page.click("#undo")
    assert studio.catalogue() == before


def test_edits_leave_comments_and_unknown_fields_and_undo_leads_back(studio):
    page = studio.page
    studio.bring("games.yaml", COMMENTED)
    studio.row(0).locator("[data-key=name]").press_sequentially("Big: ")
    studio.row(2).locator(".bin").dblclick()
    page.click("#add")
    page.keyboard.type("No")
    studio.row(2).locator(".grip").press("ArrowUp")
    studio.row(0).locator(".tile").click()
    page.get_by_role("radio", name="stones").check()
    page.keyboard.press("Escape")
    assert studio.settle().names() == ["Big: Go", "No", "Chess"]
    edited = studio.catalogue()
    assert edited.startswith(COMMENTED.partition("  - name")[0])
    assert all(part in edited for part in ("id: weiqi", 'ink: "#ffffff"', "mark: stones"))
    assert "new-game" not in edited
    for _ in range(6):
        page.keyboard.press("Control+z")
    assert studio.catalogue() == COMMENTED
    for _ in range(6):
        page.click("#redo")
    assert studio.catalogue() == edited


def test_a_row_is_dragged_by_its_grip(studio):
    studio.bring("games.yaml", COMMENTED)
    studio.row(0).locator(".grip").drag_to(studio.row(2))
    assert studio.settle().names() == ["Chess", "Hive", "Go"]


def test_a_problem_stands_beside_its_field_and_holds_up_the_site(studio):
    studio.bring("shelf.csv", SHELF)
    players = studio.row(1).locator("[data-key=players]")
    players.fill("lots")
    studio.settle().shows("Azul")
    expect(players).to_have_attribute("aria-invalid", "true")
    expect(players).to_have_accessible_description(re.compile("Write a number or a range"))
    studio.tab("look")
    studio.page.select_option("#language", "de")
    studio.page.click("#download-site")
    expect(players).to_be_focused()
    expect(players).to_have_accessible_description(re.compile("Schreib eine Zahl"))
    assert "players: lots" in studio.catalogue()


def test_broken_yaml_names_its_line_and_loses_nothing(studio):
    page, broken = studio.page, COMMENTED.replace("    id:", "   id:")
    studio.bring("games.yaml", COMMENTED).tab("yaml")
    page.fill("#yaml", broken)
    studio.settle().shows("Chess")
    expect(page.locator("#yaml-problems")).to_contain_text("Line 8")
    assert studio.catalogue() == broken
    studio.tab("games")
    page.click("#to-yaml")
    assert (
        page.evaluate("yaml.value.slice(yaml.selectionStart, yaml.selectionEnd)") == "   id: weiqi"
    )
    page.click("#undo")
    studio.settle().tab("games")
    assert studio.names() == ["Go", "Chess", "Hive"]


def test_a_budget_of_ones_own_can_be_lifted(studio):
    studio.bring("games.yaml", "site: {budget: 5 KB}\ngames: [Go]\n")
    studio.page.click("#download-site")
    expect(studio.page.locator("#raise")).to_be_focused()
    studio.page.keyboard.press("Enter")
    assert "index.html" in unzipped(studio.download("site"))


def test_a_long_list_is_paged_searched_and_edited(studio):
    games = "".join(f"  - Game {number}\n" for number in range(2000))
    studio.bring("games.yaml", f"games:\n{games}")
    assert len(studio.names()) == 40
    studio.page.fill("#find", "game 1999")
    studio.row(1999).locator("[data-key=name]").fill("Last")
    studio.row(1999).locator(".opener").click()
    studio.page.fill(".position", "1")
    studio.page.keyboard.press("Enter")
    assert studio.names()[:2] == ["Last", "Game 0"]
    assert "games:\n  - name: Last\n    id: game-1999\n  - Game 0\n" in studio.catalogue()
    studio.page.wait_for_selector("html[data-work=done]")
    expect(studio.page.locator("#too-long")).to_be_hidden()


def test_a_refused_file_says_why_and_leaves_the_draft(studio, tmp_path):
    studio.bring("games.yaml", COMMENTED)
    for name, content, said in [
        ("huge.csv", b"Go\n" * 3_400_000, "larger than 10 MB"),
        ("scan.pdf", b"%PDF-1.7", "This is a PDF"),
        ("nothing.csv", b"", "empty"),
    ]:
        (tmp_path / name).write_bytes(content)
        studio.page.set_input_files("#file", tmp_path / name)
        expect(studio.settle().page.locator("#refusal")).to_contain_text(said)
        assert studio.catalogue() == COMMENTED


def test_text_from_a_list_stays_text(studio):
    text = "<b id=bold>x</b></script>{name}"
    studio.bring(f"{text[:11]}.json", f'[{{"name": "A {text}", "{text}": "{text}"}}]')
    expect(studio.page.locator("#report")).to_contain_text(text[:11])
    studio.page.get_by_role("button", name="Change columns").click()
    expect(studio.page.locator("#pointer")).to_contain_text("id=bold")
    studio.tab("look")
    studio.page.fill("[data-key=title]", text)
    studio.settle().shows(text)
    assert studio.page.locator("#bold").count() + studio.preview.locator("#bold").count() == 0


def test_the_job_is_done_by_keyboard(studio):
    page = studio.page

    def tab_to(selector):
        for _ in range(40):
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("#paste")
    page.keyboard.type("Azul\nHive")
    tab_to("#use-paste")
    page.keyboard.press("Enter")
    expect(studio.settle().page.locator("#report h2")).to_be_focused()
    tab_to("[data-key=players]")
    page.keyboard.type("2-4")
    tab_to("#download-site")
    with page.expect_download():
        page.keyboard.press("Enter")
    assert "2-4" in studio.catalogue()


@pytest.mark.parametrize(
    ("language", "scheme", "size"),
    [("de", "dark", TABLET), ("fr", "light", {"width": 360, "height": 740})],
)
def test_every_tab_fits_and_passes_axe(studio, language, scheme, size):
    page = studio.page
    studio.bring("shelf.csv", SHELF)
    studio.row(0).locator(".opener").click()
    studio.row(0).locator("[data-key=age]").fill("old")
    page.select_option("#language", language)
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size(size)
    overflowing = """[document.documentElement, ...document.querySelectorAll("[role=tabpanel]")]
        .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.id)"""
    for tab in ("list", "look", "online", "yaml", "games"):
        studio.settle().tab(tab)
        assert (tab, page.evaluate(overflowing), axe_violations(page)) == (tab, [], [])
    studio.row(0).locator(".tile").click()
    page.wait_for_selector("#marks img")
    assert axe_violations(page) == []
