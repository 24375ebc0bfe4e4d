"""What is new, what is out, and texts in two languages."""

from datetime import date

import pytest

import gamereel
from gamereel.editing.catalogue import CatalogueText
from support.clubs import Draft

SHELF = "Name,Players,Status\nAzul,2-4,\nGo,2,On loan\n"
BOTH = "Name (EN),Name (DE),Rules (EN),Rules (DE)\nMill,Mühle,Set.,Setzt.\nGo,Go,Surround.,\n"
ENGLISH = "Name (EN),Rules (EN)\nMill,Set.\nGo,Surround.\n"


def test_an_update_dates_the_games_that_it_adds_and_a_first_import_none():
    draft, newer = Draft(SHELF), f"{SHELF}Uno,2-10,\n"
    assert "added" not in draft.tried(newer, dates=False).text
    assert "added" not in gamereel.update_list("", data=newer.encode(), trial=False).text
    assert draft.update(newer)["missing_fields"] == []
    assert draft.values("added") == [None, None, str(date.today())]


def test_the_lists_own_dates_win_over_an_updates():
    draft = Draft(SHELF)
    draft.update(f"{SHELF}Uno,2-10,\nHex,2,\n")
    draft.update("Name,Added\nAzul,\nGo,\nUno,2020-02-03\nHex,\nMill,2021-04-05\n")
    assert draft.values("added")[2:] == ["2020-02-03", str(date.today()), "2021-04-05"]


def test_available_follows_the_list():
    draft = Draft(SHELF)
    said = draft.update("Name,Players,Status\nAzul,2-4,On loan\nGo,2,\n")["summary"]
    assert draft.values("available") == ["false", None]
    assert {"  Azul is not available", "  Go is available again"} <= set(said)
    draft.update("Name,Players,Status\nAzul,2-4,\nGo,2,\n")
    assert draft.values("available") == [None, None]


def test_available_follows_however_the_owner_spelled_it_and_whoever_added_the_game():
    draft = Draft(SHELF)
    draft.edit("available: false", "available: No")
    draft.edit("players: 2-4", "players: 2-4\n    available: yes")
    draft.text += "  - Mill\n"
    draft.update("Name,Players,Status\nAzul,2-4,On loan\nGo,2,\nMill,2,On loan\n")
    assert draft.values("available", "players") == [("false", "2-4"), (None, "2"), ("false", None)]


def test_each_language_is_merged_by_itself():
    draft = Draft(BOTH)
    draft.edit("de: Setzt.", "de: Meins.")
    draft.set(1, "rules", "Mine.")
    report = draft.update(
        BOTH.replace("Set.,Setzt.", "Place.,Legt.").replace("d.,", "d.,Umzingelt.")
    )
    assert draft.values("rules") == [
        {"en": "Place.", "de": "Meins."},
        {"en": "Mine.", "de": "Umzingelt."},
    ]
    assert [one["field"] for one in report["kept"]] == ["rules.de"]


@pytest.mark.parametrize("first", [ENGLISH, ENGLISH.replace(" (EN)", "")])
def test_a_language_that_arrives_is_added_to_the_site_once(first):
    draft = Draft(first)
    ids = draft.ids
    assert draft.update(BOTH)["languages_added"] == ["de"]
    assert (draft.values("name", "rules"), draft.ids) == (Draft(BOTH).values("name", "rules"), ids)
    draft.edit("languages: [en, de]", "languages: [en]")
    draft.update(f"{BOTH}Hex,Hex,,\n")
    assert CatalogueText(draft.text).settings["languages"] == ["en"]


def test_a_language_whose_columns_are_gone_stays_until_it_is_withdrawn():
    draft = Draft(BOTH)
    assert draft.update(ENGLISH.replace("Set", "Put"))["missing_fields"] == ["name.de", "rules.de"]
    assert draft.values("rules")[0] == {"en": "Put.", "de": "Setzt."}
    draft.update(BOTH, columns="+rules.de=")
    assert draft.values("rules") == ["Set.", "Surround."]


def test_a_name_that_changes_in_one_language_is_the_same_game():
    draft = Draft(BOTH)
    draft.update(BOTH.replace("Mill", "Morris"), prune=True)
    assert (draft.values("name")[0], draft.ids) == ({"en": "Morris", "de": "Mühle"}, ["mill", "go"])


def test_the_owners_translation_leaves_the_lists_text_free_to_follow():
    draft = Draft("Name,Rules\nMill,Set.\n")
    draft.set(0, "rules", {"de": "Meins.", "EN": "Set."})
    draft.update("Name,Rules\nMill,Place.\n")
    assert draft.values("rules") == [{"de": "Meins.", "EN": "Place."}]
