"""What a list makes of the draft, and what has to wait for a yes."""

from datetime import date

import pytest

import gamereel
from support.studio_engine import Desk, losses, tallies

SHELF = "Name,Players,Bought by\nAzul,2-4,Kim\nGo,2,\nHive,2,\n"
DESCRIBED = """Name,Players,Description
Azul,2-4,Hidden behind the boiler
Go,2,Ms Okafor has the key
Hive,2,
"""
WITHOUT_TEXT = "name=1,players=2,text="
LOANS = "Name,Item,Players\nKim,Azul,2-4\nSam,Go,2\nKim,Hive,2\n"
FOUR_NEW = "Name,Players\nLudo,2-4\nSet,2-8\nUno,2-10\nSkat,3\n"


def having(content):
    desk = Desk()
    desk.bring(content)
    return desk.agree()


def test_a_list_replaces_the_samples_games_and_keeps_what_was_chosen():
    desk = Desk().set("site", "icon", value="dice")
    assert desk.bring(SHELF)["losses"] == []
    assert (desk.names, desk.form["settings"]) == (["Azul", "Go", "Hive"], {"icon": "dice"})
    assert "Kim" not in desk.text


@pytest.mark.parametrize(("header", "languages"), [("", ["fr"]), ("Spiel\n", ["de"])])
def test_the_site_speaks_the_lists_language_or_else_the_studios(header, languages):
    desk = Desk(language="fr")
    desk.bring(f"{header}Azul\nGo\n", "shelf.csv")
    assert desk.form["settings"]["languages"] == languages


def test_what_only_adds_goes_straight_through():
    desk = having(SHELF).set("games", 0, "players", value="3")
    listing = desk.bring("Name,Players,Minutes\nAzul,2-5,\nGo,2,60\nSet,2-8,\n")
    assert listing["losses"] == []
    assert tallies(listing) == {
        "added": ["Set"],
        "changed": ["Go"],
        "kept": ["Azul"],
        "left": ["Hive"],
    }
    assert desk.names == ["Azul", "Go", "Hive", "Set"]


def test_what_overwrites_or_removes_says_how_much():
    desk = having(DESCRIBED)
    listing = desk.bring("Name,Players,Description\nAzul,2-5,\nGo,2,Ms Okafor has the key\n")
    assert losses(listing) == {"changed players": 1, "erased text": 1}
    assert listing["losses"][1]["examples"] == [
        {"name": "Azul", "field": "players", "before": "2-4", "after": "2-5"}
    ]
    desk.agree()
    assert losses(desk.choose(way="prune")) == {"games": 1}


@pytest.mark.parametrize("is_first", [True, False], ids=["first list", "added list"])
def test_a_column_that_is_made_private_is_gone_from_every_download(is_first):
    desk = Desk() if is_first else having(FOUR_NEW)
    desk.paste(DESCRIBED.replace(",", "\t"))
    first = desk.names.index("Azul")
    desk.set("games", first, "age", value="8").rename(first, "Tiles")
    desk.set("games", first + 1, "text", value="Ask first! Ms Okafor has the key.")
    desk.set("games", first + 2, "text", value="Bugs that move")
    listing = desk.choose(columns=WITHOUT_TEXT)
    assert (losses(listing), tallies(listing)["typed"]) == ({"erased text": 2}, ["Hive"])
    downloaded = desk.agree().all_downloaded()
    assert [word for word in ("boiler", "Okafor", "Description") if word in downloaded] == []
    assert (desk.games[first]["age"], desk.games[first + 2]["text"]) == ("8", "Bugs that move")


def test_it_is_also_gone_from_games_that_left_or_were_renamed_in_the_yaml():
    desk = having(DESCRIBED)
    desk.bring(DESCRIBED.replace("Azul,2-4,Hidden behind the boiler\n", ""))
    desk.text = desk.text.replace("name: Go", "name: Weiqi")
    desk.choose(columns=WITHOUT_TEXT)
    assert [game.get("text") for game in desk.agree().games] == [None] * 3


def test_a_comment_that_quotes_its_cell_goes_with_it():
    desk = Desk('games:\n  - name: Go\n    # Check url: "me / secret" is not a link.\n    # mine\n')
    desk.bring("Name,Link\nGo,me / secret\nHex,https://hex.example/\nSet,https://set.example/\n")
    desk.choose(columns="name=1,url=")
    assert ("secret" in desk.agree().text, "# mine" in desk.text) == (False, True)


def test_a_game_that_is_back_from_loan_is_told_as_a_change():
    listing = having("Name,Status\nGo,On loan\nHex,Available\n").bring(
        "Name,Status\nGo,Available\n"
    )
    assert losses(listing) == {"changed available": 1}


@pytest.mark.parametrize("way", ["update", "add", "replace"])
def test_no_later_list_publishes_it_until_it_is_chosen_again(way):
    desk = having(DESCRIBED)
    desk.choose(columns=WITHOUT_TEXT)
    desk.agree().bring("Description,Name\nUnder the stairs,Ludo\nIn the safe,Set\n", way=way)
    assert "Ludo" in desk.agree().names
    assert "stairs" not in desk.text
    desk.choose(columns="text=1,name=2")
    assert "stairs" in desk.agree().text
    assert "x-studio" not in desk.text


@pytest.mark.parametrize("is_next_month", [False, True])
def test_the_right_names_take_the_place_of_the_wrong_ones(is_next_month):
    desk = Desk()
    desk.bring(LOANS)
    desk.choose(columns="name=1,players=3", yes=True)
    desk.agree().set("site", "title", value="Class 4b").rename(0, "Kimberly")
    desk.edit({"op": "add", "values": {"name": "Ludo"}})
    if is_next_month:
        desk.bring(LOANS)
    listing = desk.choose(columns="name=2,players=3")
    assert losses(listing)["games"] == len(desk.names) - 1
    assert desk.agree().names == ["Ludo", "Azul", "Go", "Hive"]
    assert desk.form["settings"]["title"] == "Class 4b"
    assert "kim" not in desk.text.casefold()
    assert not any("added" in game for game in desk.games) or is_next_month
    assert tallies(desk.bring(LOANS.replace("Go,2", "Go,2-3"))) == {"changed": ["Go"]}


def test_a_column_that_the_file_lacks_is_left_alone():
    desk = having(DESCRIBED).set("games", 2, "text", value="Bugs that move")
    games = desk.games
    assert desk.bring("Name,Players\nAzul,2-4\nGo,2\nHive,2\n")["missing"] == ["text"]
    assert desk.choose(columns="name=1,players=2")["losses"] == []
    assert desk.games == games


@pytest.mark.parametrize("columns", [None, "name=1,players=2,where=3"])
def test_a_sheet_of_new_games_is_added_and_can_replace(columns):
    desk = having(SHELF)
    desk.choose(columns=columns)
    desk.set("games", 0, "age", value="8")
    assert desk.bring("Players,Name\n2-4,Ludo\n2-8,Set\n")["losses"] == []
    assert desk.names == ["Azul", "Go", "Hive", "Ludo", "Set"]
    assert [game.get("added") for game in desk.games] == [None] * 3 + [str(date.today())] * 2
    assert losses(desk.choose(way="replace"))["games"] == 3
    assert desk.agree().names == ["Ludo", "Set"]


def test_a_renamed_game_keeps_its_id_and_goes_on_updating():
    desk = having(SHELF).rename(0, "Tiles").rename(0, "Lisbon tiles")
    listing = desk.bring(SHELF.replace("2-4", "2-5"))
    assert tallies(listing).keys() == {"changed"}
    assert desk.agree().games[0] == {"name": "Lisbon tiles", "id": "azul", "players": "2-5"}


@pytest.mark.parametrize("name", ["Wolves", "WEREWOLF", {"en": "Werewolf", "de": "Werwolf"}])
def test_renaming_changes_no_id_of_a_namesake_either(name):
    desk = Desk("games:\n- {name: Werewolf, players: 8+}\n- {name: Werewolf, players: 3}\n- Go\n")
    before = [game["id"] for game in gamereel.build(text=desk.text).report["games"]]
    desk.rename(0, name).rename(2, "GO")
    assert [game["id"] for game in gamereel.build(text=desk.text).report["games"]] == before
    assert desk.games[2] == {"name": "GO"}


def test_pasted_names_are_added_once_and_outlast_pruning():
    desk = having(SHELF)
    assert tallies(desk.paste("go\nLudo\n")) == {"added": ["Ludo"], "known": ["go"]}
    desk.bring("Name\nAzul\nGo\n", way="prune")
    assert desk.agree().names == ["Azul", "Go", "Ludo"]


def test_games_that_a_list_lacks_can_go_without_a_record_too():
    desk = Desk("games: [Azul, Go, Chess, {builtin: tenzies}]\n")
    assert tallies(desk.bring(SHELF))["unlisted"] == ["Chess"]
    assert losses(desk.agree().choose(way="trim")) == {"games": 1}
    assert desk.agree().names == ["Azul", "Go", None, "Hive"]


def test_replacing_keeps_pictures_and_names_all_else_that_goes():
    desk = having(SHELF).set("games", 1, "mark", value="stones").set("games", 1, "age", value="8")
    desk.text += "# ask about the chairs\n"
    listing = desk.bring("Name,Players\nHive,2\nGo,2\n", way="replace")
    assert losses(listing) == {"games": 1, "erased age": 1, "order": 1, "comments": 1}
    assert desk.agree().games[1] == {"name": "Go", "players": "2", "mark": "stones"}


def test_another_encoding_is_chosen_by_its_spelling_and_leaves_no_misspelt_game():
    desk = Desk()
    listing = desk.bring("Name;Players\nKości;2-6\nWsiąść do pociągu;2-5\nGo;2\n".encode("cp1250"))
    western = next(name for name, spelt in listing["spellings"].items() if spelt == "Koœci")
    assert losses(desk.choose(encoding=western))["games"] == 2
    assert desk.agree().names == ["Go", "Koœci", "Wsi¹œæ do poci¹gu"]
    desk.choose(encoding=listing["encoding"]["name"])
    assert desk.agree().games[1] == {"name": "Kości", "players": "2-6"}


def test_a_draft_with_errors_is_not_replaced_by_an_update_that_failed():
    broken = having(SHELF).set("games", 0, "players", value="many")
    for desk in (broken, Desk("games:\n  - name: [Azul\n")):
        listing = desk.bring(SHELF + "Set,2,\n")
        assert "catalogue" in [problem["code"] for problem in listing["problems"]]
    assert losses(desk.choose(way="replace")) == {"text": 1}


def test_a_game_comes_back_from_loan_in_a_catalogue_with_no_record():
    desk = Desk("games:\n  - {name: Go, available: false}\n  - {name: Set, available: false}\n")
    assert losses(desk.bring("Name,Borrower\nGo,\nHex,Kim\n")) == {"changed available": 1}
    assert [game.get("available") for game in desk.agree().games] == [None, "false", "false"]
    desk.bring("Name,Borrower\nGo,Sam\nHex,\n")
    assert desk.agree().games[0]["available"] == "false"


@pytest.mark.parametrize("way", ["update", "add"])
def test_games_that_arrived_under_wrong_names_are_still_new_under_the_right_ones(way):
    desk = having("Name,Players\nLudo,2-4\n")
    desk.bring(LOANS, way=way)
    desk.choose(columns="name=1,players=3", yes=True)
    desk.agree().choose(columns="name=2,players=3")
    assert [game.get("added") for game in desk.agree().games] == [None] + [str(date.today())] * 3


def test_a_word_in_place_of_a_link_is_worth_a_look():
    desk = Desk("games:\n- {name: Go, url: rules.pdf, video: youtube}\n- builtin: tenzies\n")
    found = [(one["code"], one["path"]) for one in desk.ask("check")["problems"]]
    assert found == [("link", ["games", 0, "video"])]
