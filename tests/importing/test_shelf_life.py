"""What a guest needs to know: whether a game is in, when it came, and a video on it."""

import pytest

# A heading, and a cell for a game that is in and for one that is out.
LOANS = [
    "Status|Available|On loan",
    "Status||lent to secret",
    "Status|not on loan|Missing",
    "Available|yes|no",
    "Available|x|",
    "In stock|2|0",
    "On loan||yes",
    "Checked out|no|secret",
    "Borrower|-|secret",
    "Status|verfügbar|verliehen an secret",
    "Ausgeliehen|nein|ja",
    "Statut|en rayon|Prêté",
    "Estado|disponible|prestado",
    "Disponibile|sì|no",
    "Situação|disponível|emprestado",
    "Uitgeleend aan||secret",
    "Status|dostępna|wypożyczona",
    "Статус|в наличии|выдана",
    "状態|在庫あり|貸出中（secret）",
    "状态|可借|已借出",
    "الحالة|متاحة|معارة",
]


@pytest.mark.parametrize("cells", LOANS)
def test_only_yes_or_no_is_published_of_a_loan(imported, cells):
    heading, there, away = cells.split("|")
    result = imported(f"Game,{heading}\nGo,{there}\nHex,{away}\n")
    assert result.games == [{"name": "Go"}, {"name": "Hex", "available": False}]
    assert "secret" not in result.text


@pytest.mark.parametrize(
    "text",
    [
        "Game,Borrower,Returned\nGo,Ana,yes\nHex,,",
        "Game,Borrower\nGo,Ana\nHex,Ben",
        "Game,Available\nGo,Steam\nHex,Switch",
        "Game,Status\nGo,Worn\nHex,out of print",
        "Game,Status\nGo,On loan\nGo,Available\nHex,",
    ],
)
def test_what_does_not_put_a_game_out(imported, text):
    assert imported(text).games == [{"name": "Go"}, {"name": "Hex"}]


def test_games_under_a_heading_for_loans_are_out(imported):
    games = imported("## Party\n- Mao\n## On loan\n- Go\n", "a.md").games
    assert games[1] == {"name": "Go", "available": False}
    assert imported("## In\n- Mao\n## Out\n- Tag\n", "a.md").column("kind") == ["In", "Out"]


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Game;Date added", "2027-01-05", "2027-01-13"),
        ("Game;Added", "5/1/2027", "13/1/2027"),
        ("Game;Added on", "1/5/2027", "1/13/2027"),
        ("Game;Added", "1/5/27", "1/13/27"),
        ("Game;Added", "5-Jan-27", "January 13, 2027"),
        ("Game;Added", "46392", "46400.5"),
        ("Spiel;Neu seit", "5.1.2027", "13.1.2027"),
    ],
)
def test_a_column_of_days(imported, header, first, second):
    days = imported(f"{header}\nGo;{first}\nHex;{second}").column("added")
    assert list(map(str, days)) == ["2027-01-05", "2027-01-13"]


def test_days_that_may_be_months_are_left_out(imported):
    result = imported("Game,Added\nGo,5/1/2027\nHex,6/1/2027")
    assert result.column("added") == [None, None]
    assert "start with the day" in result.warnings


def test_a_video_is_a_link_of_its_own(imported):
    games = imported("Game,Link,How to play video\nGo,https://a.example,https://b.example").games
    assert games == [{"name": "Go", "url": "https://a.example", "video": "https://b.example"}]
    assert imported("Game,Video\nGo,yes").games == [{"name": "Go"}]


def test_a_game_with_no_copy_in_is_out(imported):
    assert imported("Name,Copies available\nGo,0\nHex,2").column("available") == [False, None]


def test_a_status_is_read_on_a_day_when_all_games_are_in(imported):
    assert "left out" not in imported("Name,Status\nGo,In\nHex,In").account


@pytest.mark.parametrize("heading", ["Loan status", "In/Out"])
def test_a_status_may_go_on_with_a_name(imported, heading):
    result = imported(f"Name,{heading}\nGo,In\nHex,Out - Qel")
    assert result.games == [{"name": "Go"}, {"name": "Hex", "available": False}]
