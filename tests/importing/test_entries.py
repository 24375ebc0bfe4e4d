import openpyxl
import pytest

import gamereel
from gamereel.base.problems import InputError

BGG = """\
objectname,objectid,own,comment,minplayers,maxplayers,playingtime,maxplaytime,minplaytime,\
bggrecagerange,itemtype,originalname,pricepaid,privatecomment
Harbour,11,1,"secret
on two lines",2,4,60,60,30,10+,standalone,Hafen,secret,secret
Harbour: Ships,12,1,,2,4,60,60,30,10+,expansion,,,
Wished For,13,0,,2,4,60,60,30,,standalone,,,
Hafen,11,1,,2,4,60,60,30,10+,standalone,,,
Harbour,14,0,,2,0,0,0,20,6–16,standalone,,,
Harbour,14,1,,2,0,0,0,20,6–16,standalone,,,
Unknown,15,1,,0,0,0,0,0,,standalone,,,
"""
PAGE = "https://boardgamegeek.com/boardgame/"


def test_a_boardgamegeek_export(imported):
    result = imported(BGG)
    assert result.games == [
        {"name": "Harbour", "url": f"{PAGE}11", "players": "2-4", "minutes": "30-60", "age": 10},
        {"name": "Harbour", "url": f"{PAGE}14", "players": "2+", "minutes": 20, "age": 6},
        {"name": "Unknown", "url": f"{PAGE}15"},
    ]
    assert result.skipped == {"an expansion": [4], "not owned": [5, 7], "a repeat": [6]}
    assert "Read 7 lines: 3 imported, 4 skipped." in result.account
    assert "secret" not in result.text


def test_filters_outlast_columns_until_they_are_turned_off(imported):
    assert "Wished For" not in imported(BGG, columns="name=1").column("name")
    assert "Wished For" in imported(BGG, columns="name=1,own=").column("name")


def test_repeats_and_namesakes(imported):
    result = imported(
        "Name,Players,Link\nGo,2,\nGO,2,\nGo,,\nGo,3,\nGo,2,a.example\nGo,4,a.example/\n,2,\n"
    )
    assert result.column("players") == [2, 3, 2]
    assert result.skipped == {"a repeat": [3, 4, 7], "no name": [8]}


@pytest.mark.parametrize(
    "cell", ["6-Feb", "02. Jun", "Feb-06", "2026-02-06", "02.06.2026", "2/6/26", "46059"]
)
def test_a_range_that_became_a_date_is_recovered_and_reported(imported, cell):
    result = imported(f"Name;Players\nGo;{cell}\n")
    assert result.column("players") == ["2-6"]
    assert "read as 2-6" in result.warnings


@pytest.mark.parametrize(
    ("heading", "cell", "minutes"),
    [
        ("Dauer", "Okt 15", "10-15"),
        ("Dauer", "0:45", 45),
        ("Dauer", "01:30:00", 90),
        ("Dauer", "'5-10", "5-10"),
        ("Dauer (min)", "20", 20),
        ("Dauer (Std.)", "1,5", 90),
        ("Hours", "1-2", "60-120"),
    ],
)
def test_playing_times(imported, heading, cell, minutes):
    assert imported(f"Name;{heading}\nGo;{cell}\n").column("minutes") == [minutes]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Players", "many"),
        ("Players", "6-2"),
        ("Players", "2026-04-01"),
        ("Min players;Max players", "20;2"),
        ("Min players;Max players", "few;4"),
        ("Minutes", "1,5"),
        ("Age", "1ß"),
        ("Link", "upstairs"),
        ("Link", "javascript:alert(1)"),
        ("Link", "https://me:secret@example.org/"),
        ("Kind", "#REF!"),
    ],
)
def test_an_unreadable_cell_is_reported_and_the_game_kept(imported, heading, cell):
    result = imported(f"Name;{heading}\nGo;{cell}\n")
    assert result.games == [{"name": "Go"}]
    assert result.warnings.startswith("2: Go: ")
    assert "# Check " in result.text
    assert "secret" not in result.text


def test_a_column_of_something_else_is_left_out_whole(imported):
    result = imported("Name,Players\nGo,secret a\nUno,secret b\nRisk,secret c\n")
    assert "secret" not in result.text
    assert 'not published: "Players"' in result.account


def test_damaged_letters_are_pointed_out(imported):
    assert imported("Name\nM\ufffdhle\nMÃ¼hle\nMühle\n").warnings.count("damaged") == 2


def test_names_stay_text_for_any_yaml_parser(imported):
    names = ["1830", "011", "No", "y", "7:30", "null", "~", "A: B", "Quiz #2", "[x]", "*", "A:"]
    names += ["1e3", "2026-01-01", "<<", "=", "'", '"\\', "- a", "围棋", "🎲 Go"]
    result = imported("Name\n" + "\n".join(names), "list.txt")
    assert result.column("name") == names
    assert "🎲" in result.text


def test_too_long_a_list(imported):
    with pytest.raises(InputError, match="20,000"):
        imported("\n".join(f"G{number}" for number in range(20_001)), "list.txt")


@pytest.mark.parametrize("header", ["Name,BGG ID", "objectname,objectid"])
def test_one_id_may_cover_a_series(imported, header):
    result = imported(f"{header}\nPebbles: Myths,1\nPebbles: Ghosts,1\nPebbles: Myths,1\n")
    assert result.column("name") == ["Pebbles: Myths", "Pebbles: Ghosts"]


def test_a_column_of_hours(imported):
    result = imported("Game,Play time\nPebbles,0.5\nLong March,3\nTowers,1\n")
    assert result.column("minutes") == [30, 180, 60]
    assert '"Play time" (in hours)' in result.account


def test_small_whole_numbers_need_their_unit(imported):
    text = "Game,Play time\nPebbles,2\nLong March,3\nTowers,1\n"
    assert imported(text).column("minutes") == [None] * 3
    assert "hours or minutes" in imported(text).warnings
    assert imported(text, columns="+hours=2").column("minutes") == [120, 180, 60]
    assert imported(text, columns="+minutes=2").column("minutes") == [2, 3, 1]


def test_hours_with_a_point(imported):
    result = imported("Game,Hours\nGo,1.30\nUno,1.3\n")
    assert result.column("minutes") == [90, 78]
    assert result.warnings == '3: Uno: "1.3" was read as 78 minutes.'


@pytest.mark.parametrize(
    ("row", "game"),
    [
        ("Towers (3–5);", {"name": "Towers", "players": "3-5"}),
        ("Towers (2 joueurs, 15 mn);", {"name": "Towers", "players": 2, "minutes": 15}),
        ("Towers (1939-1945);", {"name": "Towers (1939-1945)"}),
        ("Towers (2);", {"name": "Towers (2)"}),
        ("Towers (5-6 players);3-6", {"name": "Towers (5-6 players)", "players": "3-6"}),
        ("Towers;2-5 (best with 4)", {"name": "Towers", "players": "2-5", "best": 4}),
        ("Towers;2-4 (6 in pairs)", {"name": "Towers", "players": "2-4"}),
        ("Towers;3-any", {"name": "Towers", "players": "3+"}),
    ],
)
def test_counts_in_brackets_and_in_words(imported, row, game):
    assert imported(f"Name;Players\n{row}\n").games == [game]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("game;hours;last_played\nA1x;28.15;2027-01-02\nBx;0.36666;2027-01-02\nCx;;", "a.csv"),
        ("game;hours\nA1x;28.15\nBx;0.36666\nCx;3.21666", "a.csv"),
        ("Name;Playtime;Last played\nA1x;12.5 h;today\nBx;41 h;today", "a.csv"),
        ('[{"name": "Bx", "gameMins": 1689, "lastPlayed": "2027-01-02"}]', "a.json"),
    ],
)
def test_time_played_is_left_out_and_offered(imported, text, name):
    result = imported(text, name)
    assert set(result.column("minutes")) == {None}
    assert "time spent playing" in result.account
    assert [one["guess"] for one in result.report["columns"]][1] == "minutes"


def test_a_boxs_time_stays_beside_the_last_play(imported):
    result = imported("Game,Time,Last played\nGo,45,2027-01-02\nMao,7,\n")
    assert result.column("minutes") == [45, 7]


@pytest.mark.parametrize(
    ("cell", "minutes"), [("54572", None), ("45601", None), ("45580", "10-15")]
)
def test_a_long_number_of_minutes_is_a_date_only_if_it_makes_a_usual_range(imported, cell, minutes):
    result = imported(f"Name,Minutes\nGo,{cell}\n")
    assert result.column("minutes") == [minutes]
    assert ("date" in result.warnings) == bool(minutes)


def test_lone_numbers_of_players_ask_whether_they_are_the_most(imported, asked):
    text = "Name,Players\nAx,2\nBx,4\nCx,8\nDx,50\n"
    question = asked(text)
    assert question.needs == "confirm"
    choices = question.report["questions"][0]["choices"]
    readings = [imported(text, columns=one["columns"]).games[2]["players"] for one in choices]
    assert readings == ["1-8", 8, "8+"]
    assert imported(text, yes=True).games[2]["players"] == "1-8"
    assert imported("Name,Players\nGo,2\nBridge,4\nSkat,3\nTreaties,7\n").games[3]["players"] == 7


def test_a_number_merged_across_both_ends_is_exact(imported):
    book = openpyxl.Workbook()
    for row in (["Name", "Min players", "Max players"], ["Go", 2], ["Mao", 2]):
        book.active.append(row)
    book.active.merge_cells("B2:C2")
    assert imported(book).column("players") == [2, "2+"]


def test_genres_parted_by_tabs(imported):
    games = imported('Name,Genres\nGo,"Old\tCalm\tStones"').games
    assert games == [{"name": "Go", "kind": "Old", "tags": ["Calm", "Stones"]}]


@pytest.mark.parametrize(
    "kinds", ["Base game|Accessory", "Cards|Zubehör", "boardgame|boardgameaccessory"]
)
def test_an_accessory_is_no_game(imported, kinds):
    result = imported("Name,Type\nGo,{}\nSleeves,{}\n".format(*kinds.split("|")))
    assert (result.column("name"), result.skipped) == (["Go"], {"an accessory": [3]})


@pytest.mark.parametrize("rows", [1, 3])
def test_a_link_into_an_app_gets_a_hint_that_helps(imported, rows):
    text = "Name,Link\n" + "".join(f"Game {at},steam://run/1\n" for at in range(rows))
    assert "https://store.steampowered.com/app/1" in imported(text).report["problems"][0]["hint"]


def test_the_summary_names_an_encoding_with_a_name_as_it_was_read(imported):
    text = "Nazwa;Liczba graczy\nGo;2\nKości i źródła;2\n".encode("cp1250")
    assert 'Windows-1250, as in "Kości i źródła"' in imported(text).account
    assert "Koœci" in imported(text, encoding="cp1252").account
    assert "read as" not in imported("Name\nKości").account


@pytest.mark.parametrize("error", ["#¡REF!", "#ССЫЛКА!", "#N/D", "Err:502", "Loading..."])
def test_any_spreadsheets_error_is_no_name(imported, error):
    assert imported(f"Name,Players\nGo,2\n{error},2\n#1 Fan!,2").column("name") == ["Go", "#1 Fan!"]


@pytest.mark.parametrize(
    ("count", "spared"),
    [(50_000, "formats.prose.name_lines.text_row"), (20_001, "rows.games.read_entry")],
)
def test_too_many_names_are_refused_before_they_are_read(monkeypatch, count, spared):
    monkeypatch.setattr(f"gamereel.importing.{spared}", None)
    data = "\n".join(f"Game {number}" for number in range(count)).encode()
    result = gamereel.import_list(data=data, name="list.txt", trial=False)
    assert [problem.code for problem in result.problems] == ["too-large"]


def test_brackets_hold_the_same_facts_in_every_format(imported):
    game = {"name": "Towers", "players": "2-5", "minutes": 35, "age": 7}
    for name in ("a.txt", "a.md"):
        assert imported("Go\nTowers (2-5, 35 min, 7+)", name).games[1] == game
