"""The studio's questions in Chromium: the import's own, and the one before anything is lost."""

import io
import re

import openpyxl
from PIL import Image
from playwright.sync_api import expect

from support.browser import axe_violations
from support.studio import unzipped

SHELF = "Name,Players,Description\nAzul,2-4,Behind the boiler\nGo,2,Ask Ms Okafor\nHive,2,\n"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def png():
    picture = io.BytesIO()
    Image.new("RGB", (80, 40), "teal").save(picture, "png")
    return {"name": "crest.png", "mimeType": "image/png", "buffer": picture.getvalue()}


def test_a_no_changes_nothing_and_a_yes_makes_a_column_private(studio):
    page = studio.page
    studio.bring("shelf.csv", SHELF).row(0).locator("[data-key=name]").fill("Tiles")
    before = studio.catalogue()
    studio.press("Change columns").point(c3="")
    expect(page.locator("#consent")).to_contain_text("will be removed from 2 games")
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    expect(page.locator("#report")).not_to_contain_text("Stays private")
    assert studio.catalogue() == before

    studio.press("Change columns").point(c3="").agree()
    expect(page.locator("#report")).to_contain_text(re.compile(r"Stays private\s*Description"))
    zips = [unzipped(studio.download(what)) for what in ("project", "site")]
    everything = b"".join(data for files in zips for data in files.values())
    assert (b"boiler" in everything, b"Tiles" in everything) == (False, True)


def test_a_wrong_cell_holds_up_a_newer_list_but_not_what_is_made_private(studio):
    studio.bring("shelf.csv", SHELF).row(2).locator(".opener").click()
    studio.row(2).locator("[data-key=text]").fill("Bugs that move")
    studio.row(2).locator("[data-key=players]").fill("lots")
    studio.press("Change columns").point(c3="").agree("will be removed from 2 games")
    assert "Bugs that move" in studio.catalogue()
    assert "text: " not in studio.press("in all games").catalogue()

    studio.bring("shelf.csv", SHELF + "Set,2-8,\n")
    studio.page.locator("#refusal").get_by_role("button", name="Show me").click()
    studio.row(2).locator("[data-key=players]").fill("2")
    studio.tab("list")
    assert studio.press("Try again").names() == ["Azul", "Go", "Hive", "Set"]


def test_new_games_are_added_and_replacing_waits_for_a_yes_and_can_be_taken_back(studio):
    page = studio.page
    studio.bring("shelf.csv", SHELF).bring("more.csv", "Name,Players\nLudo,2-4\nSet,2-8\n")
    assert studio.names() == ["Azul", "Go", "Hive", "Ludo", "Set"]
    studio.press("Replace my games instead").agree("3 games will be removed")
    assert studio.names() == ["Ludo", "Set"]
    studio.tab("list")
    page.click("#earlier-versions summary")
    page.get_by_role("button", name="Restore: 5 games").first.click()
    assert len(studio.settle().names()) == 5
    studio.tab("list")
    page.click("#forget-earlier")
    expect(page.locator("#earlier-versions")).to_be_hidden()


def test_people_are_not_taken_for_games(studio):
    answers = "Timestamp,Email Address,Name,Age,Favourite game\n" + "".join(
        f"1/2/2026 10:0{at},p{at}@example.org,{name},1{at},{game}\n"
        for at, (name, game) in enumerate(
            [("Kim Lee", "Azul"), ("Sam Roy", "Go"), ("Jo Ng", "Uno")]
        )
    )
    studio.bring("answers.csv", answers)
    expect(studio.page.locator("[data-column='5']")).to_have_value("name")
    assert studio.point().names() == ["Azul", "Go", "Uno"]
    studio.bring("answers.csv", answers.replace("Uno", "Set")).press("Replace my games instead")
    assert studio.agree("Uno").names() == ["Azul", "Go", "Set"]
    assert "Kim" not in studio.catalogue()


def test_a_doubt_is_put_with_the_first_games_in_the_studios_language(studio):
    rows = "".join(f"Game {at},{(2, 4, 8, 50)[at % 4]}\n" for at in range(200))
    studio.page.select_option("#language", "de")
    studio.bring("shelf.csv", f"Name,Players\n{rows}")
    expect(studio.page.locator(".first-games")).to_contain_text("Game 4")
    expect(studio.page.locator("#pointer [lang=en]")).to_have_count(0)
    assert axe_violations(studio.page) == []
    studio.page.click("#accept")
    expect(studio.settle().page.locator("#report")).to_contain_text("200 Spiele")


def test_the_sheet_is_asked_for_and_hidden_rows_come_only_on_request(studio):
    book = workbook(
        Members=[["Name", "Phone"], ["Kim Lee", "555-0100"], ["Sam Roy", "555-0101"]],
        Shelf=[["Azul"], ["Ludo"], ["Hive"]],
    )
    book["Shelf"].row_dimensions[3].hidden = True
    studio.bring("club.xlsx", saved(book)).press("Shelf")
    assert studio.names() == ["Azul", "Ludo"]
    assert studio.press("Read what is hidden too").names() == ["Azul", "Ludo", "Hive"]


def test_the_menus_offer_each_language(studio):
    studio.bring("shelf.csv", "Name,Players,Ours\nChess,2,Schach\nCharades,4+,Scharade\n")
    studio.press("Change columns").point(c1="name.en", c3="name.de")
    studio.page.select_option("#text-language", "de")
    assert studio.names() == ["Schach", "Scharade"]


def test_a_folder_is_dropped_or_chosen(studio, tmp_path):
    page, folder = studio.page, tmp_path / "games"
    (folder / "cards").mkdir(parents=True)
    (folder / "photo.jpg").write_bytes(bytes(11_000_000))
    (folder / "azul.md").write_text("---\ntitle: Azul\nplayers: 2-4\n---\nOur notes\n")
    (folder / "cards" / "uno.md").write_text("---\nplayers: 2-10\n---\n# Uno\n")
    dragged = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for event in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": event, "x": 99, "y": 99, "data": dragged})
    expect(page.locator("#report")).to_contain_text("2 games read from games", timeout=60_000)
    (folder / "go.md").write_text("---\ntitle: Go\nplayers: 2\n---\n")
    page.set_input_files("#folder", folder)
    studio.shows("Go")
    assert studio.settle().names() == ["Azul", "Uno", "Go"]
    assert "Our notes" not in studio.catalogue()


def test_a_missing_logo_is_named_and_can_follow_and_site_zip_brings_it_back(studio):
    page = studio.page
    studio.bring("games.yaml", "site: {title: Club, logo: crest.png}\ngames: [Go, Hex]\n")
    expect(page.locator("#problems")).to_contain_text("The logo crest.png is missing")
    expect(page.locator("#rows .tile img:visible")).to_have_count(2)
    page.set_input_files("#file", png())
    expect(page.locator("#problems")).to_be_hidden()
    site = studio.download("site")
    studio.tab("list")
    studio.press("Start over").bring("site.zip", site).shows("Club")
    assert unzipped(studio.download("site")) == unzipped(site)


def test_a_list_that_is_refused_is_refused_in_the_studios_language(studio):
    studio.page.select_option("#language", "fr")
    studio.bring("scan.pdf", b"%PDF-1.7")
    expect(studio.page.locator("#refusal")).to_contain_text("n’est pas une liste")
    expect(studio.page.locator("#refusal")).not_to_contain_text("This is")
