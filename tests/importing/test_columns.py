import pytest

from gamereel.base.problems import InputError
from gamereel.importing.meanings import field_of
from gamereel.importing.options import Options

ROWS = "A,Go,2,4,https://example.org/go\nB,Uno,3,8,\n"
ODD_HEADER = "Hylly,Peli,Pelaajat-min,Plafond,Osoite\n"
GAMES = [
    {"name": "Go", "url": "https://example.org/go", "players": "2-4"},
    {"name": "Uno", "players": "3-8"},
]


@pytest.mark.parametrize(
    ("label", "field"),
    [
        ("Spielname", "name"),
        ("# of players", "players"),
        ("Spieler*innen", "players"),
        ("min_players", "min-players"),
        ("Spieler (max.)", "max-players"),
        ("Spieldauer in Minuten", "minutes"),
        ("maxPlayTime", "max-minutes"),
        ("Alter ab", "age"),
        ("Max age", None),
        ("Notes", None),
        ("Bemerkung", None),
        ("Owner name", None),
    ],
)
def test_headings(label, field):
    assert field_of(label) == field


@pytest.mark.parametrize("top", ["", ODD_HEADER, f"Nos jeux,,,,\n\n{ODD_HEADER}"])
@pytest.mark.parametrize(
    "columns",
    [
        "name=2,players=3-4,url=5",
        "name=B, players=c-d, link=E",
        "name=2,min-players=3,maxplayers=4,url=5",
        ",name,min-players,max-players,url",
    ],
)
def test_columns_by_position_with_or_without_a_header(imported, top, columns):
    assert imported(top + ROWS, columns=columns).games == GAMES


def test_columns_by_heading(imported):
    columns = "name=peli,min-players=Pelaajat-min,max-players=Plafond,url=Osoite"
    assert imported(ODD_HEADER + ROWS, columns=columns).games == GAMES


def test_a_column_letter_is_not_mistaken_for_a_cell(imported):
    assert imported(ROWS, columns="name=B,kind=A").column("kind") == ["A", "B"]


def test_only_the_named_columns_are_published(imported):
    result = imported("Name,Description,Age\nGo,secret,6\n", columns="name=1,age=3")
    assert result.games == [{"name": "Go", "age": 6}]
    assert 'not published: "Description"' in result.account


@pytest.mark.parametrize("top", ["", ODD_HEADER])
def test_an_unclear_file_shows_its_cells_and_an_option_to_edit(imported, top):
    with pytest.raises(InputError) as caught:
        imported(top + ROWS)
    assert '"Go"' in caught.value.problem.hint
    assert "--columns name=2,players=3-4,url=5" in caught.value.problem.hint


def test_a_kind_in_the_first_row_is_not_taken_for_a_heading(imported):
    text = "Go,Board game\nUno,Card game\n"
    with pytest.raises(InputError, match="no header"):
        imported(text)
    assert imported(text, columns="name,kind").column("name") == ["Go", "Uno"]


@pytest.mark.parametrize("second", ["", "Players"])
def test_half_a_range_is_not_taken_silently(imported, asked, second):
    text = f"Name,Players,{second}\nGo,2,4\n"
    assert asked(text).codes == ["range-end"]
    assert imported(text, yes=True).column("players") == ["2-4"]


def test_names_of_people_beside_games_are_not_guessed_at(imported):
    with pytest.raises(InputError, match='"Name" and "Spiel" could each'):
        imported("Name,Spiel\nmember,Go\n")


@pytest.mark.parametrize(
    ("columns", "words"),
    [
        ("name=2,plyers=3", '"players"'),
        ("players=3", "which column holds the name"),
        ("name=9", "columns 1 to 5"),
        ("name=0", "no column 0"),
        ("name=Osoit", '"Osoite"'),
        ("name=2,players", 'no "="'),
        ("name,players,players", "twice"),
    ],
)
def test_mistakes_in_the_option(imported, columns, words):
    with pytest.raises(InputError) as caught:
        imported(ODD_HEADER + ROWS, columns=columns)
    assert words in caught.value.problem.message + caught.value.problem.hint


def test_the_name_is_taken_from_the_only_column_that_can_hold_it(imported):
    rows = "".join(f"secret,{name},https://a.example/{name}\n" for name in ("Go", "Uno", "Risk"))
    result = imported(f"kauppa,peli,url\n{rows}")
    assert result.column("name") == ["Go", "Uno", "Risk"]
    assert "secret" not in result.text
    assert 'name from "peli"' in result.account


@pytest.mark.parametrize(
    "text",
    [
        "lainaaja,peli,players\nAna,Go,2\nBen,Uno,2-8\nCy,Risk,2-6\n",
        "Borrower,peli,players\nAna,Go,2\nBen,Go,2\nCy,Go,2\n",
        "lainaaja,peli,päivä\nAna,Go,2026-01-02\nBen,Go,2026-01-03\nCy,Go,2026-01-04\n",
    ],
)
def test_a_column_that_may_hold_people_is_never_guessed_onto_the_site(imported, text):
    with pytest.raises(InputError, match="No column is headed"):
        imported(text)


def test_a_list_without_a_header_gets_a_whole_guess(imported):
    text = "1,Ana,Go,7.5,2,2,30,60,8\n2,Ana,Uno,6.1,2,10,15,15,6\n3,Ana,Risk,5.5,2,6,90,120,10\n"
    with pytest.raises(InputError) as caught:
        imported(text)
    assert "--columns name=3,players=5-6,minutes=7-8,age=9\n" in caught.value.problem.hint


def test_a_vague_heading_counts_if_its_cells_fit_and_an_unknown_one_is_offered(imported):
    text = "Name,Min,Max,{}\nGo,2,4,30\nUno,2,8,15\n"
    assert imported(text.format("Time on the box")).column("minutes") == [30, 15]
    assert imported(text.format("Setup time")).column("minutes") == [None, None]
    unknown = imported(text.format("Kesto"))
    assert unknown.games[1] == {"name": "Uno", "players": "2-8"}
    assert "--columns +minutes=Kesto" in unknown.account


def test_a_plus_adds_to_the_recognised_columns_or_takes_one_away(imported):
    text = "Name,Min players,Max players,Type,Description,Crew\nGo,1,9,A,secret,2\n"
    games = imported(text, columns="+players=Crew,where=Type,+text=").games
    assert games == [{"name": "Go", "players": 2, "where": "A"}]


@pytest.mark.parametrize("first", ["Activity", "Name Game", "The Game"])
def test_a_first_game_that_sounds_like_a_heading_is_kept(imported, first):
    assert imported(f"{first}\nGo\n", "list.txt").column("name") == [first, "Go"]


def test_a_teachers_headings(imported):
    games = imported("Activity,Group size,Time (min)\nTag,5-30,2\nMime,4,3\nHum,2,5\n").games
    assert games[0] == {"name": "Tag", "players": "5-30", "minutes": 2}
    assert len(games) == 3


def test_nested_keys_count_only_in_a_games_own_parts(imported):
    text = "details.name,status.owned,owner.name,stats.minplayers\nGo,1,secret,2\nUno,0,secret,2\n"
    assert imported(text).games == [{"name": "Go", "players": "2+"}]


@pytest.mark.parametrize(
    ("remembered", "given", "merged"),
    [
        ("+text=", "+where=Shelf", "+text=,where=Shelf"),
        ("name=1,min-players=2", "+players=3,where=4", "name=1,players=3,where=4"),
        ("+text=,where=Shelf", "+where=", "+text=,where="),
        ("+text=", "name=2", "name=2"),
        ("+text=", None, "+text="),
    ],
)
def test_a_plus_adds_to_what_is_remembered(remembered, given, merged):
    assert Options(given).over(Options(remembered)).columns == merged
