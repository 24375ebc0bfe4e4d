"""A column that is made private leaves, however its texts came to be where they are."""

import pytest

from gamereel.importing.comparing import texts_in
from support.studio_engine import Desk, losses, tallies

FIRST = "Name,Description,Remarks\nAzul,Behind the boiler,Tiles\nGo,Ms Okafor has the key,Stones\n"
OTHERS = "Name,Description,Remarks\nHive,Under the stairs,Bugs\nSet,In the safe,Cards\n"
BILINGUAL = "Name,Description,Description (de)\nChess,Kings,Hinter dem Kessel\nGo,Stones,Im Safe\n"


def texts(desk):
    return [game.get("text") for game in desk.games]


def as_pointed(desk, *fields):
    """The option that the menus give, which name each column as the listing says."""
    pairs = zip(fields, desk.listing["columns"], strict=True)
    return ",".join(f"{field}={column['typed']}" for field, column in pairs if field)


@pytest.mark.parametrize("cell", ["Now Mr Li keeps it", ""], ids=["changed", "emptied"])
def test_an_edited_text_leaves_although_its_cell_is_another_by_now(cell):
    desk = Desk()
    desk.bring(FIRST)
    desk.set("games", 0, "text", value="Lay out a wall")
    for typed in ("Ms Okafor has the key. Ask", "Ms Okafor has the key. Ask her first"):
        desk.set("games", 1, "text", value=typed)
    desk.bring(FIRST.replace("Ms Okafor has the key", cell))
    desk.agree().choose(columns="name=1,text=")
    assert texts(desk.agree()) == ["Lay out a wall", None]
    assert "x-origins" not in desk.text


@pytest.mark.parametrize("way", ["update", "add"])
def test_it_leaves_the_games_of_an_earlier_list_when_another_column_takes_its_place(way):
    desk = Desk()
    desk.bring(FIRST)
    desk.bring(OTHERS, way=way)
    desk.agree().choose(columns="name=1,text=3")
    assert texts(desk.agree()) == [None, None, "Bugs", "Cards"]


@pytest.mark.parametrize(
    ("heading", "left"), [("Description", None), ("Summary", "Behind the boiler")]
)
def test_it_leaves_games_that_were_pasted_before_under_the_same_heading(heading, left):
    desk = Desk("games:\n  - name: Uno\n    text: My own\n")
    desk.paste(FIRST.replace("Description", heading).replace(",", "\t"))
    desk.agree().paste(OTHERS.replace(",", "\t"))
    desk.agree().choose(columns="name=1,text=")
    assert texts(desk.agree())[:2] == ["My own", left]


def test_a_private_translation_stays_private_when_the_columns_are_changed_again():
    desk = Desk()
    desk.bring(BILINGUAL)
    listing = desk.choose(columns=as_pointed(desk, "name", "text.en", "") + ",text.de=")
    assert "kept" not in tallies(listing)
    desk.agree().choose(columns=as_pointed(desk, "name", "text", ""))
    assert "Kessel" not in desk.agree().text
    desk.bring(BILINGUAL.replace("Kings", "Queens"))
    assert [*texts_in(texts(desk.agree()))] == ["Queens", "Stones"]


@pytest.mark.parametrize("name", ["Go", "Weiqi"], ids=["as it was", "renamed"])
@pytest.mark.parametrize("detour", [None, "project", "list"])
def test_a_text_that_was_edited_in_the_yaml_leaves_too(name, detour):
    desk = Desk()
    desk.bring(FIRST)
    desk.retype("Behind the boiler", "Lay out a wall")
    desk.retype("has the key", "has the key. Ask").retype("name: Go", f"name: {name}")
    desk.set("games", 1, "text", value="Ms Okafor has the key. Ask her first")
    if detour:
        saved, desk = desk.download(detour), Desk()
        desk.bring(saved, "games.yaml" if detour == "list" else "my-games.zip")
    desk.bring(FIRST.replace("Ms Okafor has the key", "Now Mr Li keeps it"))
    desk.agree().choose(columns="name=1,text=")
    assert texts(desk.agree())[:2] == ["Lay out a wall", None]
    assert "Okafor" not in desk.text


def test_so_does_one_that_was_turned_into_a_comment():
    desk = Desk()
    desk.bring(FIRST)
    desk.retype("text: Behind the boiler", "# text: Behind the boiler\n    # Ask about chairs")
    desk.retype("name: Go", "name: Go  # since Ms Okafor has the key!")
    assert losses(desk.choose(columns="name=1,text=")) == {"erased text": 1, "comments": 2}
    assert [word for word in ("boiler", "Okafor", "chairs") if word in desk.agree().text] == [
        "chairs"
    ]
