import pytest

from gamereel.base.problems import InputError
from gamereel.importing.formats.registry import read_list

GAMES = [{"name": "Ja, Herr; ja", "players": "2-4"}, {"name": "Mühle", "players": 2}]


@pytest.mark.parametrize(
    "text",
    [
        'Name,Players\n"Ja, Herr; ja",2-4\nMühle,2\n',
        'SPIEL;Spieleranzahl\r\n"Ja, Herr; ja";2 bis 4\r\nMühle;2',
        "title\tplayer count\nJa, Herr; ja\t2–4\nMühle\t2\n",
        "Game | Players\nJa, Herr; ja | 2-4\nMühle | 2\n",
        'sep=;\nName;Players\n"Ja, Herr; ja";2-4\nMühle;2\n',
        'Games\n\nAs of May, by the club\nName, Players,\n\n"Ja, Herr; ja", 2-4,\nMühle, 2,\n,,\n',
        'Games,\n,\nName,Players\n"Ja, Herr; ja",2-4\nName,Players\nMühle,2.0\nTotal,6\n',
        '```csv\nPlayers,Name\n2-4,"Ja, Herr; ja"\n2,Mu\u0308hle\n```\n',
        'Name,Players,\n,min,max\n"Ja, Herr; ja",2,4\nMühle,2,2\n',
        ',Spieler,\nName,von,bis\n"Ja, Herr; ja",2,4\nMühle,2,2\n',
        'Name,Spieler von,bis\n"Ja, Herr; ja",2,4\nMühle,2,2\n',
        'Name,Players,Max. players\n"Ja, Herr; ja",2,4\nMühle,2,2\n',
    ],
)
def test_one_list_however_it_was_saved(imported, text):
    result = imported(text)
    assert (result.games, result.warnings) == (GAMES, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_of_spreadsheets(imported, encoding):
    text = "Name\tPlayers\r\nJa, Herr; ja\t2-4\r\nMühle\t2\r\n"
    assert imported(text.encode(encoding), "list.txt").games == GAMES


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.txt", "Ja, Herr\n\n*Go* &copy\nGame\n"),
        ("list.txt", "Spiele\nJa, Herr\n*Go* &copy\nGame\n"),
        ("list.csv", "Name\nJa, Herr\n*Go* &copy\nGame\n"),
        ("list.csv", '"Ja, Herr"\n*Go* &copy\nGame\n'),
    ],
)
def test_one_name_a_line(imported, name, text):
    assert imported(text, name).column("name") == ["Ja, Herr", "*Go* &copy", "Game"]


def test_names_typed_in_one_line(imported):
    assert imported("Chess, Go, Ludo\n", "list.txt").column("name") == ["Chess", "Go", "Ludo"]
    assert imported("Ja, Herr\n", "list.txt").column("name") == ["Ja, Herr"]


def test_a_text_file_with_a_link_after_each_name(imported):
    assert imported("Go - https://a.example/\nUno: https://b.example/\n", "list.txt").games == [
        {"name": "Go", "url": "https://a.example/"},
        {"name": "Uno", "url": "https://b.example/"},
    ]


def test_a_line_with_far_too_many_cells(imported):
    with pytest.raises(InputError, match="over 500 cells"):
        imported("Name,Age\n" + "Go,6," * 300)


def test_a_text_file_with_groups_and_bullets(imported):
    assert imported("Party:\n•\tUno\n\nCalm:\n• Go\n", "list.txt").games == [
        {"name": "Uno", "kind": "Party"},
        {"name": "Go", "kind": "Calm"},
    ]


def test_a_line_with_a_stray_separator_is_not_shifted_into_other_columns(imported):
    result = imported("Name,Owner,Text\nJa, Herr,secret,Fun\nGo,secret,Old\n")
    assert result.games == [{"name": "Go", "text": "Old"}]
    assert result.skipped == {"too many cells": [2]}
    assert result.warnings.startswith("2: ")


def test_a_stray_quote_does_not_swallow_rows(imported):
    with pytest.raises(InputError, match="quotation mark") as caught:
        imported('Name,Players\nGo,2\n"Chess,2\nUno,4\n"Risk",5\n')
    assert caught.value.problem.place.line == 3


def test_pasted_cells_keep_their_quotes(imported):
    assert imported('Name\tAge\n"Go" Fish\t4\n', "list.tsv").column("name") == ['"Go" Fish']


@pytest.mark.parametrize(
    "rows",
    [
        "Catan,lent out, phone secret,Trade\nAzul,left at, 12 secret St,Lay tiles",
        "Catan,lent out,secret,Trade\nAzul,left at,secret,Lay tiles",
        "Catan,lent out, secret,\nAzul,left at,secret,",
        "Catan,lent,secret, Trade\nAzul,a,secret,b,c,d",
    ],
)
@pytest.mark.parametrize(
    ("header", "columns"), [("Name,Notes,Description", ""), ("Aa1,Bb1,Cc1", "name=Aa1,text=Cc1")]
)
def test_no_shifted_cell_is_published_however_many_rows_have_one(imported, header, columns, rows):
    result = imported(f"{header}\n{rows}\nGo,mine,Place stones\n", columns=columns)
    assert result.games == [{"name": "Go", "text": "Place stones"}]
    assert result.skipped == {"too many cells": [2, 3]}


def test_separators_at_the_end_of_every_row_shift_nothing(imported):
    result = imported("Name,Notes,Description\nGo,mine,Old,\nUno,mine,Loud,\n")
    assert (result.column("text"), result.warnings) == (["Old", "Loud"], "")


def test_texts_with_bare_commas_stay_whole_where_nothing_is_private(imported):
    result = imported("Name,Description\nCatan,Trade, build, win\nGo,Place, surround\nAzul,Lay\n")
    assert result.column("text") == ["Trade, build, win", "Place, surround", "Lay"]
    assert "2 in all" in result.warnings


@pytest.mark.parametrize("separator", ["\t", ",", ";"])
def test_quoting_is_decided_cell_by_cell(imported, separator):
    text = 'Name|Description\nCatan|"Trade" and build\nGo|"Place stones.\nSurround ""more"""\n'
    assert imported(text.replace("|", separator), "list.tsv").games == [
        {"name": "Catan", "text": '"Trade" and build'},
        {"name": "Go", "text": 'Place stones. Surround "more"'},
    ]


def test_quotes_on_two_pasted_rows_are_no_pair(imported):
    text = 'Name\tText\n"Go" Fish\t"Cast\nDarts\tThrow 5"\n'
    assert imported(text, "list.tsv").column("name") == ['"Go" Fish', "Darts"]


def test_a_link_formula_in_a_csv(imported):
    text = 'Name,Age\n"=HYPERLINK(""https://example.org/"",""Go"")",6\n'
    assert imported(text).games == [{"name": "Go", "url": "https://example.org/", "age": 6}]


@pytest.mark.parametrize(
    ("encoding", "called", "text"),
    [
        ("cp1250", "Windows-1250", "Nazwa;Gracze\nKości;2-4\nSzachy;2"),
        ("cp1250", "Windows-1250", "Młynek\nWarcaby"),
        ("cp1250", "Windows-1250", "Název;Počet hráčů\nČlověče, nezlob se;2-4\nŠachy;2"),
        ("cp1250", "Windows-1250", "Hra;Hráči\nPrší;2-4"),
        ("cp1254", "Windows-1254", "Oyun;Oyuncu\nBeş Taş;2\nTavla;2"),
        ("cp1251", "Windows-1251", "Игра;Игроки\nУно;2-10"),
        ("cp1251", "Windows-1251", "Name;Players\nШахматы;2"),
        ("cp1256", "Windows-1256", "الاسم;اللاعبون\nشطرنج;2"),
        ("cp932", "Shift_JIS", "名前;人数\n将棋;2\nオセロ①;2"),
        ("cp932", "Shift_JIS", "将棋\n囲碁"),
        ("gbk", "GB18030", "名称;人数\n围棋;2\n麻将;4"),
        ("gbk", "GB18030", "围棋\n象棋"),
        ("cp950", "Big5", "名稱;人數\n圍棋;2\n麻將;4"),
        ("cp1252", "Windows-1252", "Name;Players\nChâteau;2\nChess;2"),
        ("utf-16", "", "Name;Players\nKości;2"),
    ],
)
def test_a_list_as_excel_saves_it_in_each_country(encoding, called, text):
    source = read_list(f"{text}\n".replace("\n", "\r\n").encode(encoding), "list.csv")
    assert "\n".join(";".join(row.texts) for row in source.tables[0].rows) == text
    assert source.encoding == called


def test_an_encoding_can_be_named_but_unicode_stays_unicode():
    for data in ("König".encode("mac_roman"), "König".encode(), "König".encode("utf-16")):
        assert read_list(data, "a.txt", encoding="Macintosh").tables[0].rows[0].texts == ["König"]
    for encoding, words in (("base64", "no encoding"), ("pl", "no encoding"), ("ascii", "ASCII")):
        with pytest.raises(InputError, match=words):
            read_list("König".encode("cp1252"), "a.txt", encoding=encoding)


@pytest.mark.parametrize(
    ("name", "text", "separator"),
    [
        ("a.csv", "Peli;Tyypit\nGo;a,b,c\nUno;d,e,f", ";"),
        ("a.csv", "Peli, Tyypit\nGo, a;b\nUno, c;d", ","),
        ("a.csv", "Pelit, 2026\nPeli;Paino\nGo;3,5\nUno;1,2", ";"),
        ("a.txt", "Name, Players\nGo\nChess\nLudo\nUno, 2", ","),
        ("a.csv", 'Peli; Kuvaus; Paino\nUno\nGo; a, b; 2\nHex; "c; d"; 3,5', ";"),
        ("a.txt", "Peli\tPaino\tIkä\nGo\t3,5\nYes, Sir\nHex\t2,5\t8", "\t"),
        ("a.txt", "Spiel,Spieler\nAzul\nGo", ","),
        ("a.txt", "Yes, Sir\nGo\nUno\nChess\nWarhammer 40,000", ""),
        ("a.txt", "你好，世界\n再见，朋友", ""),
        ("a.csv", "Go\nUno,2-10\nChess\nLudo", ","),
        ("a.txt", "名称，人数\n围棋，2", "，"),
        ("a.csv", "Name\nJa; Nein\nChess\nWarhammer 40,000\nYes, Sir\nGo\nUno", ""),
        ("a.txt", "Go\nYes,Sir\nUno", ""),
    ],
)
def test_the_separator_is_told_from_those_in_names(name, text, separator):
    assert read_list(text.encode(), name).tables[0].separator == separator


def test_tabs_inside_a_cell_part_it(imported):
    assert imported('Name,Genres\n"Go\tFish","Cards\tKids\tQuick"\nUno,Cards\n').games[0] == {
        "name": "Go Fish",
        "kind": "Cards",
        "tags": ["Kids", "Quick"],
    }


def test_commas_in_brackets_make_no_columns_of_a_typed_list(imported):
    assert imported("Uno (2-10, 15 min)\nCatan (3-4, 60 min)\n", "games.txt").games == [
        {"name": "Uno", "players": "2-10", "minutes": 15},
        {"name": "Catan", "players": "3-4", "minutes": 60},
    ]
