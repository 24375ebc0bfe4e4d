"""Texts in several languages, from one sheet."""

import pytest
import yaml

import gamereel

BOTH = {"name": {"en": "Mill", "de": "Mühle"}}
SHEET = "Name (EN),Name (DE),Rules (EN),Rules (DE)\nMill,Mühle,Place,Setzen\n"


def languages(result):
    return (yaml.safe_load(result.text)["site"] or {}).get("languages")


@pytest.mark.parametrize(
    "header",
    [
        "Name (EN),Name (DE)",
        "Game [en],Game [de]",
        "title_en,title_de",
        "nameEn,nameDe",
        "Name English,Name Deutsch",
        "Name - English,Name - German",
        "Name,Name (DE)",
    ],
)
def test_a_language_after_a_heading(imported, header):
    result = imported(f"{header}\nMill,Mühle")
    assert (result.games, languages(result)) == ([BOTH], ["en", "de"])


@pytest.mark.parametrize("heading", ["Name (ID)", "Name No", "name_id", "Notes (DE)"])
def test_what_is_no_translation(imported, heading):
    result = imported(f"Name,{heading}\nMill,secret")
    assert (result.games, languages(result)) == ([{"name": "Mill"}], None)


def test_every_text_field_is_translated_and_the_site_builds(imported):
    headings = ("Name", "Description", "Kind", "Tags", "Rules", "Expansions", "Shelf")
    header = ",".join(f"{one} ({code})" for one in headings for code in ("EN", "DE"))
    cells = "Mill,Mühle,Old.,Alt.,Board,Brett,Calm;Go,Ruhig;Go,Place,Setzen,More,Mehr,Top,Oben"
    result = imported(f"{header}\n{cells}", columns="+where=Shelf")
    assert result.games == [
        BOTH
        | {"text": {"en": "Old.", "de": "Alt."}, "kind": {"en": "Board", "de": "Brett"}}
        | {"tags": [{"en": "Calm", "de": "Ruhig"}, "Go"], "where": {"en": "Top", "de": "Oben"}}
        | {"expansions": [{"en": "More", "de": "Mehr"}], "rules": {"en": "Place", "de": "Setzen"}}
    ]
    assert gamereel.build(text=result.text).report["problems"] == []


def test_a_text_in_one_language_only_serves_both(imported):
    games = imported("Name (EN),Name (DE)\nGo,\n,Skat\nUno,Uno").games
    assert games == [{"name": "Go"}, {"name": "Skat"}, {"name": "Uno"}]


def test_the_options_name_languages(imported):
    result = imported("Mill,Mühle\n", columns="name.en=1,name.de=2", language="de,en")
    assert (result.games, languages(result)) == ([BOTH], ["de", "en"])
    assert imported(SHEET, language="de").games == [{"name": "Mühle", "rules": "Setzen"}]
    assert imported(SHEET, columns="+rules.de=").games == [BOTH | {"rules": "Place"}]
    without_german = imported(SHEET, columns="name=Name,rules=Rules,rules.de=")
    assert without_german.games == [BOTH | {"rules": "Place"}]
    assert imported(SHEET, columns="name=1").games == [{"name": "Mill"}]
    assert imported("Name,Other\nMill,Mühle", columns="+name.de=Other").games == [BOTH]


def test_the_reports_fields_give_the_same_reading(imported):
    first = imported(SHEET)
    option = ",".join(f"{one['field']}={one['number']}" for one in first.report["columns"])
    assert imported(SHEET, columns=option).games == first.games


def test_a_folder_in_two_languages_publishes_its_bodies_only_when_asked():
    files = {
        "mill.en.md": b"---\ntitle: Mill\nplayers: 2\n---\nPlace.",
        "mill.de.md": "---\ntitle: Mühle\nplayers: 2\n---\nSetzen.".encode(),
        "next.en.md": b"---\ntitle: secret\ndraft: true\n---\n",
    }
    unasked = gamereel.import_list(data=files, name="games", language="en,de", trial=False)
    assert unasked.games == (BOTH | {"players": "2"},)
    assert "add --columns +rules=body" in "\n".join(unasked.report["summary"]) + "\n"
    asked = gamereel.import_list(data=files, name="games", columns="+rules=body", trial=False)
    assert asked.games[0]["rules"] == {"en": "Place.", "de": "Setzen."}


def test_a_column_in_an_unnamed_language_needs_the_option(imported):
    text = "Name,Name (EN)\nMühle,Mill"
    assert "as in --language de,en" in imported(text).account
    assert imported(text, language="de,en").games == [BOTH]


def test_a_translation_may_be_headed_in_its_own_language(imported):
    result = imported("Name,Description,Name (DE),Beschreibung (DE)\nMill,Rows,Mühle,Reihen")
    assert result.games == [
        {"name": {"en": "Mill", "de": "Mühle"}, "text": {"en": "Rows", "de": "Reihen"}}
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Name,German name\nMill,Mühle", "a.csv"),
        ("English name,Deutscher Name\nMill,Mühle", "a.csv"),
        ('[{"name": {"en": "Mill", "de": "Mühle"}}]', "a.json"),
    ],
)
def test_a_language_before_a_heading_or_as_a_key(imported, text, name):
    assert imported(text, name).games == [{"name": {"en": "Mill", "de": "Mühle"}}]


def test_the_games_of_a_country_are_a_kind(imported):
    result = imported("## German games\n- Skat\n## French games\n- Belote", "a.md")
    assert result.column("kind") == ["German games", "French games"]
