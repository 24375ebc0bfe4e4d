"""Nobody's data is published, and a list of games is not taken for one of people."""

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamereel
from gamereel.base.problems import InputError

# No vocabulary knows these names or these titles, so the headings have to tell.
ONE, TWO = "Qel Varo", "Zuvi Tarn"


def filled(header, *rows):
    return "\n".join([header, *rows]).replace("ONE", ONE).replace("TWO", TWO)


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Timestamp,Email Address,Name,Age,Favourite game", "2027-01-01,a@example.org,{},9,{}"),
        ("Name,Board game brought,Players", "{},{},2-4"),
        ("Name,Phone,Borrowed,Players", "{},555-0100,{},2-4"),
        ("Name,Bringing,About", "{},{},secret"),
        ("Name,Borrowed,Due", "{},{},2027-01-01"),
        ("Name,Game,Age", "{},{},9"),
        ("Name,Games owned,Location", "{},{},Leeds"),
        ("Name,Game for tonight", "{},{}"),
        ("Your name,Which game will you bring?", "{},{}"),
        ("Name;Lieblingsspiel;Alter", "{};{};9"),
        ("Nom;Jeu préféré;Âge", "{};{};9"),
        ("Nombre;Juego favorito;Edad", "{};{};9"),
        ("Имя,Любимая игра,Возраст", "{},{},9"),
        ("名前,年齢,好きなゲーム", "{},9,{}"),
        ("名字,年龄,最喜欢的游戏", "{},9,{}"),
        ("الاسم,العمر,اللعبة المفضلة", "{},9,{}"),
    ],
)
def test_a_forms_answers_ask_and_propose_the_games(imported, asked, header, rows):
    text = filled(header, rows.format(ONE, "Pebbles"), rows.format(TWO, "Towers"))
    question = asked(text)
    assert (question.needs, question.names) == ("columns", ["Pebbles", "Towers"])
    accepted = imported(text, yes=True)
    assert accepted.column("name") == ["Pebbles", "Towers"]
    assert [word for word in (ONE, TWO, "age:", "secret", "555") if word in accepted.text] == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (filled("Name,Email", "ONE,a@example.org"), "a.csv"),
        (filled("Name,Reach", "ONE,+49 171 1234567", "TWO,0171 7654321"), "a.csv"),
        (filled("Nombre;Teléfono", "ONE;612345678"), "a.csv"),
        (filled("Name,Age", "ONE,34", "TWO,41"), "a.csv"),
        (filled("Name,Wins,Losses", "ONE,3,1", "TWO,1,3"), "a.csv"),
        (filled("Name,Discord,Wins,Time", "qel_v,qel#1,3,30", "zuvi,zuvi#2,1,45"), "a.csv"),
        (filled("Name,Games owned,Location", "ONE,12,Leeds", "TWO,40,York"), "a.csv"),
        (filled("Members", "ONE", "TWO"), "a.txt"),
        ("Name,Players,Table\nAna,4,1\nBen,6,2", "a.csv"),
        ("Ana\nBen K.\nQel", "a.txt"),
        ("Person A\nPerson B", "a.txt"),
        ("\n".join(f"Qel Var{letter}" for letter in "abcdefgh"), "a.txt"),
        ("名前\n田中 太郎\n鈴木花子", "a.csv"),
        ("Name,Score,Date\nQel,42,2027-01-03\nZuvi,37,2027-01-03", "a.csv"),
        ("Naam;Leeftijd\nQel;8\nZuvi;9\nOrvo;8", "a.csv"),
        ("Name,Players,Time\nVaro,4,19:00\nTarn,2,19:30\nOrvo,3,20:00", "a.csv"),
        (filled("Name,Date,People,Duration", "ONE,1/2/27,4,120", "TWO,1/2/27,2,60"), "a.csv"),
        (filled("Name,Plays,Players", "ONE,Tall Towers,2-4", "TWO,Pebbles,2-5"), "a.csv"),
        ("Name,Link\nQel,https://example.org/user/q\nZuvi,https://github.com/z", "a.csv"),
        ("Players:\nQel\nZuvi", "a.txt"),
        (filled("- ONE", "- TWO", "- Orvo Zint", "- Yul Vesk"), "a.md"),
        ("# Thursday\n- Ana\n- Ben", "a.md"),
        ('[{"name": "Qel", "phone": "555-0100"}]', "a.json"),
    ],
)
def test_a_list_of_people_asks(imported, asked, text, name):
    question = asked(text, name)
    assert (question.needs, question.codes) == ("confirm", ["people"])
    assert imported(text, name, yes=True).column("name") == question.names


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Name,Players,Borrower,Phone", "2-4,Ana,555-0100", "2,,"),
        ("Name,Players,Owner email", "2-4,a@example.org", "2,b@example.org"),
        ("Title,Owner,Email", "Ana,a@example.org", "Ben,b@example.org"),
        ("Name,Link,Phone", "https://a.example,yes", "https://b.example,no"),
        ("Name,Game designer,Game style,Game focus", "Ana,Calm,Hands", "Ben,Loud,Eyes"),
        ("Name,Game highlight", "Stones", "Height"),
        ("Name,Similar to", "Catan", "Azul"),
        ("Name,Barcode", "0 29877 03071 2", "0 29877 03072 9"),
        ("Name,Grade,Teacher,Age", "3,Ana,8", "4,Ben,9"),
        ("Name,Favourite,Favourite of", "yes,Ana", "no,Ben"),
        ("Name,Timestamp,Players", "2027-01-01,2-4", "2027-01-02,2"),
        ("Name;Art des Spiels;Spielort", "Kreis;Halle", "Lauf;Hof"),
    ],
)
def test_a_list_of_games_that_mentions_people_does_not_ask(imported, header, first, second):
    gap = header[4 if header[4] in ",;" else 5]
    result = imported(f"{header}\nPebbles{gap}{first}\nTowers{gap}{second}")
    assert result.column("name") == ["Pebbles", "Towers"]
    assert "Ana" not in result.text


@pytest.mark.parametrize(
    "text",
    [
        "Marco Polo\nSimon Says\nLeo\nMr. Jack\nAna's Garden",
        "Max Mümmelmann\nLeo muss zum Friseur\nLorenzo il Magnifico",
        "Name,Class\nSharks and Minnows,PE\nFour Corners,Art\nHeads Up Seven Up,Art",
        "Name,Score,Date\nTall Towers,8,2027-01-03\nQel,7,2027-01-03\nZuvi,6,2027-01-03",
        "Name,Paid,Wins\nPebbles,30,1\nTowers,25,2",
        "Name,Year\nQel,1990\nZuvi,1985\nOrvo,1981\nVesk,1988",
        "Name,Author,Email\nTall Towers,Qel,a@example.org\nRiver Towns,Zuvi,b@example.org",
        "\n".join(
            f"{one} {two}" for one in ("Sky", "Dice", "Old") for two in ("Qel", "Varo", "Zint")
        ),
        "Name\nGuests: A Hotel Game\nEurope 1939-1945",
        "Name,Age\nRiver Towns,8\nTall Towers,4\nGrey Pebbles,6",
    ],
)
def test_games_with_peoples_names_stay_games(imported, text):
    assert imported(text).report["skipped"] == 0


def test_well_known_titles_outweigh_a_column_of_addresses(imported):
    assert imported("Name,Email\nCatan,a@example.org").games == [{"name": "Catan"}]


@pytest.mark.parametrize(
    "text",
    ["Name,Game name,Age\nAna,Go,9", "Game,Age\nGo,34", "Game,,Borrower,Age\nGo,,Ana,9"],
)
def test_a_persons_age_is_not_the_games(imported, text):
    result = imported(text)
    assert result.games == [{"name": "Go"}]
    assert '"Age" seems to be about people' in result.account


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


@pytest.mark.parametrize(
    ("title", "people"),
    [
        ("Members", [["Name", "Phone"], [ONE, "555-0100"]]),
        ("Sheet1", [["Name"], [ONE], [TWO]]),
        ("Rota", [["Name", "Hours"], ["Qel", 2], ["Zuvi", 1.5]]),
    ],
)
def test_a_sheet_with_a_header_is_not_the_list_for_that_alone(imported, asked, title, people):
    book = workbook(**{title: people}, Games=[["Pebbles"], ["Towers"]])
    question = asked(book)
    assert (question.needs, question.names) == ("sheet", ["Pebbles", "Towers"])
    assert imported(book, yes=True).report["options"]["sheet"] == "Games"


def test_columns_are_offered_with_the_sheet_that_they_are_for(asked):
    book = workbook(Members=[["Name", "Phone"], [ONE, "555-0100"]], Games=[["Go", "2-4"]])
    choice = asked(book).report["questions"][1]["choices"][0]
    assert (choice["sheet"], choice["columns"]) == ("Games", "name=1,players=2")


def test_a_clear_sheet_is_taken_beside_one_without_a_header(imported):
    book = workbook(Shelf=[["Name", "Players"], ["Pebbles", "2-4"]], Best=[["Catan"]])
    assert imported(book).column("name") == ["Pebbles"]


@pytest.mark.parametrize(
    "below",
    [
        "\nBorrower,Phone\nONE,555-0100",
        "\nLoans\nWho,What\nONE,Uno",
        "Name,Email\nONE,a@example.org",
        "\nBorrower,Age\nONE,9\n\nTWO,10",
        "\nBorrower,Phone,Due\nONE,555-0100,Monday\nTWO",
        "\nKeyholder,Since\nONE,2019",
        "\nONE,555-0100",
        "\nMembers\nONE\nTWO",
        "\nWho,Drinks\nONE,5\nTWO,3",
        "\nDate,Who,Game\n2027-01-01,ONE,Uno",
        "\nKeys:\nONE,Monday\nTWO,Friday",
        "\nPlayers\nQel\nZuvi",
        "\nWinner,Points\nQel,51",
        "\nQuestions? Call ONE on 555-0100,",
        "\nKept by ONE (a@example.org),",
    ],
)
def test_the_list_ends_at_a_second_table(imported, below):
    result = imported(filled("Game,Players", "Uno,2-10", below))
    assert result.games == [{"name": "Uno", "players": "2-10"}]
    assert (list(result.skipped), result.warnings) == (["a second table"], "")


def test_a_second_table_of_games_is_read_by_its_own_header(imported):
    result = imported("Game,Players,\nUno,2-10,\n,,\nOwner,Players,Game\nAna,2,Go\n")
    assert result.games == [{"name": "Uno", "players": "2-10"}, {"name": "Go", "players": 2}]


def test_a_game_that_sounds_like_a_header_ends_nothing(imported):
    text = "Name,Players,Type\nGo,2,Old\n\nContact,many,Online\nBig Hex,2-4,Old\n\nHost,,Party"
    assert imported(text).column("name") == ["Go", "Contact", "Big Hex", "Host"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Name,Private\nGo,\nsecret,yes", "a.csv"),
        ("Name,Publish\nGo,yes\nsecret,no", "a.csv"),
        ("Name,Publish\nGo,x\nsecret,", "a.csv"),
        ("Name,Private\nGo,\nsecret,yes (Ana's own)", "a.csv"),
        ("Name,Private\nGo,no\nsecret,for now", "a.csv"),
        ("Name,Publish\nGo,yes please\nsecret,ask Ana", "a.csv"),
        ("Name,Internal only\nGo,FALSE\nsecret,TRUE", "a.csv"),
        ("Name,Visibility\nGo,Everyone\nsecret,Private", "a.csv"),
        ("## Alt\n- Go\n## Unsere Mitglieder 2027\n- secret", "a.md"),
        ("## Old\n- Go\n## Who's coming?\n- secret", "a.md"),
        ("## Old\n- Go\n\nMembers:\n- secret", "a.md"),
        ("Go\nPlayers:\nsecret", "a.txt"),
        ("Go\nPlayers: Qel, Zuvi\nCall secret on 555-0100", "a.txt"),
        ("- Go\n\nPlayers:\n- secret", "a.md"),
        ("## Old\n- Go\n## Borrowed by\n- secret", "a.md"),
        ("## Old\n- Go\n## Private - do not share\n- secret", "a.md"),
        ("Name,Show\nGo,yes\nsecret,no", "a.csv"),
        ("Name,Status\nGo,\nsecret,Draft", "a.csv"),
        ("Spiel;Öffentlich\nGo;ja\nsecret;nein", "a.csv"),
        ("Name,Players\nGo,2\nPrivate,\nsecret,2", "a.csv"),
        ('[{"name": "Go", "draft": false}, {"name": "secret", "hidden": true}]', "a.json"),
        ("- name: Go\n- name: secret\n  draft: true", "a.yaml"),
        ("## Old\n- Go\n## Private\n### New\n- secret", "a.md"),
        ("## Old\n- Go\n## Members\n- secret", "a.md"),
        ("## Old\n- Go\n## Thursday\n- Ana\n- Ben", "a.md"),
        ("|Game|Age|\n|-|-|\n|Go|6|\n\n|Name|Phone|\n|-|-|\n|secret|555-0100|", "a.md"),
    ],
)
def test_private_rows_are_skipped_and_only_counted(imported, text, name):
    result = imported(text, name)
    assert result.column("name") == ["Go"]
    assert "private" in [row["skipped"] for row in result.report["rows"]]
    assert "secret" not in result.text + result.account


@pytest.mark.parametrize(
    "text",
    [
        "Name,Published\nGo,2014\nHex,",
        "Name,Published\nGo,2014-01-01\nHex,yes",
        "Name,Private\nGo,a gift\nHex,",
        "Name,Private\nGo,public\nHex,no",
    ],
)
def test_a_year_or_a_note_is_no_flag(imported, text):
    assert imported(text).games == [{"name": "Go"}, {"name": "Hex"}]


def test_a_flag_outlasts_columns_until_it_is_turned_off(imported):
    text = "Name,Private\nGo,\nHex,yes"
    assert len(imported(text, columns="name=1").games) == 1
    assert len(imported(text, columns="+private=").games) == 2


def with_hidden_parts(*columns):
    rows = [["Name", "Description", "Own"], ["Go", "secret", 1], ["Hex", "", 1], ["Uno", "", 0]]
    book = workbook(Shelf=rows)
    book.active.row_dimensions[3].hidden = True
    for column in columns:
        book.active.column_dimensions[column].hidden = True
    return book


def test_hidden_rows_and_columns_are_left_out_and_named(imported):
    result = imported(with_hidden_parts("B", "C"))
    assert result.games == [{"name": "Go"}]
    assert "Left out as hidden: Hex (row 3)" in result.account
    assert 'Hidden columns, and not published: "Description"' in result.account
    assert "secret" not in imported(with_hidden_parts("B"), columns="name=1,text=2").text
    everything = imported(with_hidden_parts("B", "C"), hidden=True)
    assert everything.games == [{"name": "Go", "text": "secret"}, {"name": "Hex"}]


def test_hidden_names_are_not_published_by_a_yes(imported):
    with pytest.raises(InputError, match="hidden column"):
        imported(with_hidden_parts("A"), yes=True)


def test_no_cells_text_goes_into_a_comment(imported):
    result = imported("Name,Players,Link\nGo,login@example.org / secret,secret\nHex,2 (secret),")
    assert result.text.count("# Check") == 3
    assert "secret" not in result.text


def test_a_yes_to_one_table_publishes_no_table_with_other_headings(imported):
    games = "|Peli|Pelaajat|\n|-|-|\n|Pebbles|2-4|\n"
    text = f"{games}\n{games.replace('Pebbles', 'Towers')}\n|Nimi|Osasto|\n|-|-|\n|{ONE}|3|"
    assert imported(text, "a.md", yes=True).column("name") == ["Pebbles", "Towers"]


def test_a_heading_can_say_that_names_are_games(imported):
    text = "## Old\n- Go\n## Singing games\n- Peter Rabbit\n- Mary Mack"
    assert len(imported(text, "a.md").games) == 3


def test_a_first_game_with_the_words_of_a_form_is_no_header(asked):
    assert asked("The Name Game,Board game\nUno,Card game").codes == ["no-header"]


_HEADINGS = ["Name", "Game", "Favourite game", "Players", "Age", "Status", "Name (DE)", "Peli", ""]
_CELLS = [
    "Ana",
    "Ben",
    "Go",
    "Pebbles",
    "2",
    "8",
    "2-4",
    "yes",
    "On loan",
    "555-0100",
    "Party:",
    "",
]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.sampled_from(_HEADINGS), min_size=3, max_size=3),
    st.lists(st.lists(st.sampled_from(_CELLS), min_size=3, max_size=3), min_size=1, max_size=6),
)
def test_a_yes_gives_what_was_shown_and_a_private_column_is_never_in_it(header, rows):
    lines = [",".join([*header, "Notes"]), *(",".join([*row, "secret"]) for row in rows)]
    data = "\n".join(lines).encode()
    shown = gamereel.import_list(data=data, name="a.csv", trial=False)
    taken = gamereel.import_list(data=data, name="a.csv", trial=False, yes=True)
    assert (taken.games, taken.report["questions"]) == (shown.games, [])
    assert "secret" not in shown.text
