"""Lists that are not one row a game and one column a fact."""

import openpyxl
import pytest

from gamereel.base.problems import InputError


def grouped(first, second, gap=""):
    return f"Name,Players\n{first},\nTaboo,4-10\nMao,3-6\n{gap}{second},\nGo,2\nHex,2\n"


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        (grouped("Party games", "Strategy"), ["Party games", "Strategy"]),
        (grouped("Jeux d'ambiance", "Jeux de dés"), ["Jeux d'ambiance", "Jeux de dés"]),
        (grouped("LOUD ONES", "QUIET ONES"), ["Loud ones", "Quiet ones"]),
        (grouped("Loud:", "-- Quiet --"), ["Loud", "Quiet"]),
        (grouped("Loud", "Quiet", gap=",\n"), ["Loud", "Quiet"]),
    ],
)
def test_banner_rows_give_kinds(imported, text, kinds):
    result = imported(text)
    assert result.column("name") == ["Taboo", "Mao", "Go", "Hex"]
    assert result.column("kind") == [kinds[0], kinds[0], kinds[1], kinds[1]]


def test_merged_banners_give_kinds(imported):
    book = openpyxl.Workbook()
    for line in grouped("Loud", "Quiet").splitlines():
        book.active.append([cell or None for cell in line.split(",")])
    book.active.merge_cells("A2:B2")
    book.active.merge_cells("A5:B5")
    assert imported(book).column("kind") == ["Loud", "Loud", "Quiet", "Quiet"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Kind,Game\nParty,Taboo\n,Mao\nStrategy,Go\n,Hex", "list.csv"),
        ("Party\nTaboo\nMao\n\nStrategy\nGo\nHex", "list.txt"),
        ("Party\n-----\nTaboo\nMao\n\nStrategy\n--------\nGo\nHex", "list.txt"),
    ],
)
def test_a_kind_is_named_once_for_its_group(imported, text, name):
    result = imported(text, name)
    assert result.column("name") == ["Taboo", "Mao", "Go", "Hex"]
    assert result.column("kind") == ["Party", "Party", "Strategy", "Strategy"]


def test_a_banner_in_a_private_column_is_not_published(imported):
    assert "Ann" not in imported("Owner,Game\nAnn:,\n,Go\nBob:,\n,Mao").text


def test_a_time_for_each_player_is_only_offered(imported):
    assert imported("Game,Players,Time per player\nGo,2,15").column("minutes") == [None]


def test_marks_around_a_number_are_passed_over(imported):
    result = imported("Spel;Spelers;Speelduur\nGo;1-4*;± 30 min")
    assert result.games == [{"name": "Go", "players": "1-4", "minutes": 30}]


def test_games_without_facts_stay_games(imported):
    result = imported(grouped("Ludo", "Trivia"))
    assert result.column("kind") == [None] * 6


def test_rows_that_may_be_kinds_or_games_are_asked_about(imported, asked):
    text = grouped("Loud", "Quiet")
    [question] = asked(text).report["questions"]
    assert question["examples"] == ["Loud", "Quiet"]
    assert imported(text, yes=True).column("kind") == ["Loud", "Loud", "Quiet", "Quiet"]
    assert len(imported(text, columns=question["choices"][1]["columns"]).games) == 6


def test_a_wishlist_may_have_the_header_again(imported):
    assert len(imported("Name,Players\nGo,2\n,\nWishlist,\nName,Players\nHex,2\n").games) == 1


def test_a_header_in_another_order_needs_no_blank_row(imported):
    games = imported("Name,Players,Time\nGo,2,30\nName,Time,Players\nHex,15,2\n").games
    assert games[1] == {"name": "Hex", "players": 2, "minutes": 15}


def test_games_below_a_wishlist_banner_are_not_owned(imported):
    result = imported("Name,Players\nGo,2\nWishlist,\nHex,2\n")
    assert result.column("name") == ["Go"]
    assert result.skipped["not owned"] == [4]


@pytest.mark.parametrize(
    "text",
    [
        "Game,2,3,4,5+\nGo,x,,,\nMao,,x,x,x",
        "Game,Players,,,\n,2,3,4,5+\nGo,x,,,\nMao,,x,x,x",
        "Game,Solo,2,3,4+\nGo,×,○,×,×\nMao,:x:,:x:,:heavy_check_mark:,✔️",
        "Game,2P,3P,4P,5+\nGo,✓,-,-,-\nMao,-,✓,✓,✓",
        "Spiel;2 Spieler;3 Spieler;4 Spieler;5+ Spieler\nGo;ja;nein;nein;nein\nMao;nein;ja;ja;ja",
    ],
)
def test_a_tick_for_each_headcount(imported, text):
    assert imported(text).column("players") == [2, "3+"]


def test_a_gap_in_the_ticks_is_told(imported):
    result = imported("Game,2,3,4\nSkat,x,,x")
    assert result.column("players") == ["2-4"]
    assert "gap" in result.warnings


def test_scores_of_rounds_are_no_ticks(imported):
    assert imported("Game,1,2,3\nGo,12,1,40\nMao,7,9,3").games == [{"name": "Go"}, {"name": "Mao"}]


@pytest.mark.parametrize(
    "text",
    [
        "Game,Players / Time\nGo,2-4 / 60",
        "Game,Time & players\nGo,2-4 players / 1 h",
        "Spiel;Spieler, Dauer\nGo;2-4 Spieler, 60 Min",
        "Go - 2-4 players, 60 min",
        "名称，人数，时长\nGo，2-4，60",
        "Name,Go\nPlayers,2-4\nOwner,Ann\nTime,60",
    ],
)
def test_facts_in_other_places(imported, text):
    name = "list.csv" if "\n" in text else "list.txt"
    assert imported(text, name).games == [{"name": "Go", "players": "2-4", "minutes": 60}]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Party,Strategy\nMao,Go\n,Hex", "list.csv"),
        ('{"party": ["Mao"], "strategy": ["Go", "Hex"], "wishlist": ["Uno"]}', "list.json"),
    ],
)
def test_names_under_their_kinds(imported, text, name):
    result = imported(text, name)
    assert result.column("name") == ["Mao", "Go", "Hex"]
    assert result.column("kind") == ["Party", "Strategy", "Strategy"]


def test_names_under_a_key_for_what_is_owned(imported):
    assert imported('{"owned": ["Go"], "wishlist": ["Uno"]}', "a.json").games == [{"name": "Go"}]


def test_names_under_another_key_may_be_people(imported):
    with pytest.raises(InputError, match="several lists"):
        imported('{"party": ["Mao"], "friends": ["Ann"]}', "list.json")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Rocks &amp; Rivers\nFool&#039;s Gold\n", "list.txt"),
        ("Name\nRocks &amp; Rivers\nFool&#039;s Gold", "list.csv"),
        ("Name;Players\nRocks &amp;amp; Rivers;2\nFool&#039;s Gold;3", "list.csv"),
    ],
)
def test_an_entity_is_not_cut_at_its_semicolon(imported, text, name):
    assert imported(text, name).column("name") == ["Rocks & Rivers", "Fool's Gold"]


def test_bare_hours_beside_times_with_a_unit(imported):
    result = imported("Spiel;Dauer\nMao;0,5\nGo;3\nHex;45 min\nSkat;1h30")
    assert result.column("minutes") == [30, 180, 45, 90]


@pytest.mark.parametrize("last", ["", "Players"])
def test_a_cut_note_is_not_published_from_a_row_of_the_right_length(imported, last):
    result = imported(f"Name,Notes,Text,{last}\nMao,lent, phone 555,Cards\nGo,mine,Stones,")
    assert result.games == [{"name": "Go", "text": "Stones"}]
    assert result.skipped == {"too many cells": [2]}


def test_an_open_quote_swallows_no_game(imported):
    with pytest.raises(InputError, match="not closed"):
        imported('- name: Go\n  text: "Stones\n- name: Hex\n  text: Paths"', "list.yaml")


@pytest.mark.parametrize("mark", ["- ", "  – ", "+ ", "↳", "└─ ", "> "])
def test_a_marked_row_below_a_game_is_its_expansion(imported, mark):
    rows = f"Name,Players\nMills,3-4\n{mark}Boats,3-4\n{mark}Mills: Sails,\nGo,2\n{mark}Stones,2\n"
    result = imported(rows)
    assert result.column("name") == ["Mills", "Go"]
    assert result.column("expansions") == [["Boats", "Sails"], ["Stones"]]
    assert result.skipped == {"an expansion": [3, 4, 6]}


@pytest.mark.parametrize(
    "rows",
    [
        "Name,Players\n- Mills,2\n- Go,2\n",
        "Name,Players\nParty:,\n- Mills,2\n- Go,2\n",
        "Party:\n- Mills\n\nTwo of us:\n- Go\n",
    ],
)
def test_a_mark_below_no_game_is_only_a_bullet(imported, rows):
    result = imported(rows, "list.csv" if "," in rows else "list.txt")
    assert result.column("name") == ["Mills", "Go"]
    assert result.column("expansions") == [None, None]


def test_a_sign_that_is_part_of_a_name_stays(imported):
    assert imported("Name\nGo\n-1\n-273\n* Up\n").column("name") == ["Go", "-1", "-273", "* Up"]


def test_a_link_on_its_own_line_belongs_to_the_name_above(imported):
    text = "Mills\nhttps://example.org/mills\nDoodle\nhttps://example.org/doodle\nGo\n"
    result = imported(text, "list.txt")
    assert result.column("name") == ["Mills", "Doodle", "Go"]
    assert result.column("url") == ["https://example.org/mills", "https://example.org/doodle", None]
    assert result.skipped == {"the link of the game above": [2, 4]}


@pytest.mark.parametrize("before", ["", "Go\nLudo\nMills\nChess\nPoker\n", "Name\n"])
def test_a_link_with_no_name_is_a_game_named_after_it(imported, before):
    result = imported(f"{before}https://www.example.org/\nhttps://example.org/doodle\n", "list.txt")
    assert result.games[-2:] == [
        {"name": "example.org", "url": "https://www.example.org/"},
        {"name": "example.org/doodle", "url": "https://example.org/doodle"},
    ]


def test_games_to_buy_are_not_owned(imported):
    result = imported("## Party\n- Mills\n## Want to buy\n- Go\n", "list.md")
    assert result.column("name") == ["Mills"]


def test_a_link_below_the_header_is_not_the_headers(imported):
    result = imported("Name\nhttps://example.org/\n", "list.txt")
    assert result.games == [{"name": "example.org", "url": "https://example.org/"}]
