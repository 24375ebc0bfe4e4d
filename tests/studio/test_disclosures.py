"""A column that the site has not shown so far waits for a yes."""

import pytest

from support.studio_engine import Desk, losses

SHELF = """Name,Players,Description,Remarks
Azul,2-4,Behind the boiler,Tiles
Go,2,Ms Okafor has the key,Stones
Hive,2,Under the stairs,
"""
OTHERS = "Name,Players,Description\nSet,2-4,In the safe\nUno,2,Ask Mr Li\n"
WITHOUT_TEXT = "name=1,players=2,text="


def reopened(content, columns, *edits):
    desk = Desk()
    desk.bring(content)
    desk.choose(columns=columns)
    site = desk.agree().edit(*edits).download("site")
    desk = Desk()
    desk.bring(site, "site.zip")
    return desk


@pytest.mark.parametrize("way", ["update", "replace"])
def test_the_sheet_of_a_reopened_site_shows_what_it_would_publish(way):
    desk = reopened(SHELF, WITHOUT_TEXT)
    listing = desk.bring(SHELF, way=way)
    assert losses(listing) == {"public text": 3}
    assert listing["losses"][0]["examples"][0] == {"name": "Azul", "after": "Behind the boiler"}
    assert "boiler" not in desk.text
    assert "boiler" in desk.agree().text


def test_it_can_be_kept_private_again_and_then_stays_so():
    desk = reopened(SHELF, WITHOUT_TEXT)
    desk.bring(SHELF)
    assert desk.choose(columns=WITHOUT_TEXT)["losses"] == []
    assert desk.bring(SHELF + "Set,2,In the safe,\n")["losses"] == []
    assert [game.get("text") for game in desk.games] == [None] * 4


def test_a_text_of_ones_own_does_not_vouch_for_the_column():
    typed = {"op": "set", "path": ["games", 0, "text"], "value": "Lay out a wall"}
    assert losses(reopened(SHELF, WITHOUT_TEXT, typed).bring(SHELF)) == {"public text": 2}


def test_nor_do_the_texts_of_another_column_which_stay():
    desk = reopened(SHELF, "name=1,players=2,text=4")
    assert losses(desk.bring(SHELF)) == {"public text": 1}
    assert desk.choose(columns=WITHOUT_TEXT)["losses"] == []
    assert [game.get("text") for game in desk.games] == ["Tiles", "Stones", None]


def test_nor_does_another_language():
    sheet = "Name,Description,Description (de)\nChess,Kings,Im Keller\nGo,Stones,Im Safe\n"
    desk = reopened(sheet, "name=1,text.en=2,text.de=")
    assert losses(desk.bring(sheet)) == {"public text.de": 2}


@pytest.mark.parametrize("way", ["update", "add"])
def test_new_games_bring_no_such_column_into_a_reopened_site_unasked(way):
    assert losses(reopened(SHELF, WITHOUT_TEXT).bring(OTHERS, way=way)) == {"public text": 2}


def test_a_column_that_the_site_shows_goes_straight_through():
    desk = reopened(SHELF.replace("Under the stairs", ""), "name=1,players=2,text=3")
    assert desk.bring(SHELF + "Set,2-8,In the safe,\n")["losses"] == []
    assert [game["text"] for game in desk.games[2:]] == ["Under the stairs", "In the safe"]


def test_figures_wait_too():
    assert losses(reopened(SHELF, "name=1,players=,text=3").bring(SHELF)) == {"public players": 3}


def test_words_still_wait_after_a_list_without_that_column():
    desk = reopened(SHELF, WITHOUT_TEXT)
    desk.bring("Name,Players\nAzul,2-4\nGo,2\nHive,2\n")
    assert losses(desk.bring(SHELF)) == {"public text": 3}


def test_a_menu_that_was_left_as_proposed_is_no_yes_but_a_choice_is():
    desk = reopened(SHELF, WITHOUT_TEXT)
    desk.bring(SHELF)
    assert losses(desk.choose(columns="name=1,players=2,text=3,where=4")) == {"public text": 3}
