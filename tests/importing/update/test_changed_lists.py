"""A newer list may differ in more than its games. An update asks before that does harm."""

import io

import openpyxl
import pytest

from gamereel.importing.update import limits
from support.clubs import Draft

SHELF = "Name,Shelf,Text\nGo,with Ann,Stones\nHex,top,Paths\n"
OWNED = "Name,Players,Own\nAzul,2-4,yes\nGo,2,yes\nRisk,2-6,no\nSkat,3,yes\n"
SIX = "Name,Players\nAzul,2-4\nGo,2\nRisk,2-6\nSkat,3\nUno,2-10\nYahtzee,1-6\n"


def without(rows, *names):
    return "".join(row for row in rows.splitlines(True) if not row.startswith(names))


def swapped(rows, one, other):
    cells = [row.split(",") for row in rows.splitlines()]
    for row in cells:
        row[one], row[other] = row[other], row[one]
    return "\n".join(map(",".join, cells))


@pytest.mark.parametrize(
    ("first", "newer"),
    [
        (SHELF, "Name,Price,Shelf,Text\nGo,5,with Ann,Stones\n"),
        ("Go,5,Stones\nHex,6,Paths\n", "Go,5,with Ann,Stones\nHex,6,top,Paths\n"),
    ],
)
def test_a_remembered_number_never_publishes_another_column(first, newer):
    draft = Draft(first, columns="name=1,text=3")
    assert draft.tried(newer).report["needs"] == "columns"
    assert draft.tried(newer, columns="+age=").report["needs"] == "columns"
    assert draft.tried(newer, columns="name=1,text=4").ok
    assert draft.tried(newer, columns="+text=4").ok


@pytest.mark.parametrize(
    "rows",
    [
        "Go,Black stones,Ann Lee\nHex,Two paths,Ben Roe\nUno,Shed cards,Cem Ak\n",
        "Go,Stones,Ann\n",
        "Go,,ann@example.org\nHex,,ben@example.org\nUno,,\n",
        "Go,Stones,\nHex,,Ben\nUno,,\nSkat,,\n",
    ],
)
def test_columns_without_a_header_cannot_change_places_unnoticed(rows):
    draft = Draft(rows, columns="name=1,text=2")
    assert draft.asks(swapped(rows, 1, 2)) == ["columns-moved"]
    assert draft.asks(f"{rows}Mill,Three in a row,Dan Oz\n") == []
    assert not any(word in draft.text for word in ("Ann", "ann@", "Ben"))


def test_people_in_the_place_of_the_names_are_noticed():
    rows = "Ann Lee,Azul,2-4\nBen Roe,Go,2\nCem Ak,Uno,2-10\n"
    assert "other-list" in Draft(rows, columns="name=2,players=3").asks(swapped(rows, 0, 1))


def test_a_remembered_heading_follows_its_column():
    draft = Draft(SHELF, columns="+where=Shelf")
    draft.update("Name,Price,Text,Shelf\nGo,5,Stones,attic\n")
    assert draft.values("where")[0] == "attic"


def test_a_plus_adds_to_what_is_remembered():
    draft = Draft(SHELF, columns="+text=")
    draft.update(SHELF, columns="+where=Shelf")
    draft.update(SHELF.replace("top", "attic"))
    assert draft.values("where", "text") == [("with Ann", None), ("attic", None)]


def test_a_field_is_withdrawn_from_games_that_left_too_but_not_where_it_is_the_owners():
    draft = Draft(f"{SHELF}Uno,box,Cards\n", columns="+where=Shelf")
    draft.set(2, "where", "Mine")
    report = draft.update(without(SHELF, "Go"), columns="+where=")
    assert draft.values("where") == [None, None, "Mine"]
    assert {(one["catalogue"], one["list"]) for one in report["changed"]} == {
        ("with Ann", None),
        ("top", None),
    }


def test_choosing_the_columns_again_changes_only_what_came_from_those_that_differ():
    draft = Draft(SHELF)
    report = draft.update(SHELF, columns="name=1,where=2")
    assert draft.values("where", "text") == [("with Ann", "Stones"), ("top", "Paths")]
    assert report["missing_fields"] == ["text"]


@pytest.mark.parametrize("heading", ["Own", "Publish"])
def test_a_filter_that_is_gone_stops_it_once(heading):
    draft = Draft(OWNED.replace("Own", heading))
    renamed = OWNED.replace("Own", "Zzz")
    assert draft.asks(renamed) == ["filter-gone"]
    assert draft.update(renamed, columns=f"+{heading.lower()}=Zzz")["added"] == []
    assert Draft(OWNED).update(renamed, yes=True)["added"] == ["Risk"]


def test_a_filter_with_another_known_heading_or_nothing_to_do_goes_on():
    assert Draft(OWNED).asks(OWNED.replace("Own", "Owned")) == []
    status = "Name,Players,Status\nAzul,2-4,\nGo,2,\nRisk,2-6,Wishlist\n"
    assert Draft(status).asks(without(status, "Risk")) == []


@pytest.mark.parametrize("prune", [False, True])
@pytest.mark.parametrize(
    "people", ["Name\nAnn\nBen\nCem\n", "Name,Age\nAnn,9\nBen,8\n", "Ann\nBen"]
)
def test_a_list_of_people_stops_it(people, prune):
    assert "other-list" in Draft(SIX).asks(people, prune=prune)


def test_other_games_under_the_same_headings_are_added():
    assert len(Draft(SIX).update("Name,Players\nHex,2\nMill,2\nTichu,4\n")["added"]) == 3


def test_more_than_a_third_goes_only_with_a_yes_which_is_not_remembered():
    draft = Draft(SIX)
    assert draft.asks(without(SIX, "Go", "Uno"), prune=True) == []
    half = without(SIX, "Go", "Uno", "Risk")
    report = draft.tried(half, prune=True).report
    assert (report["needs"], report["pruned"]) == ("confirm", ["Go", "Risk", "Uno"])
    assert draft.asks(half) == []
    draft.update(half, prune=True, yes=True)
    assert draft.asks(without(half, "Azul", "Skat"), prune=True) == ["many-gone"]


def test_a_name_that_became_an_error_prunes_nothing_without_a_yes():
    draft, broken = Draft(SIX), SIX.replace("Risk", "#REF!")
    assert draft.asks(broken, prune=True) == ["name-unread"]
    assert draft.asks(f"{SIX}#N/A,2\n", prune=True) == []
    assert draft.update(broken, prune=True, yes=True)["pruned"] == ["Risk"]


@pytest.mark.parametrize(
    "newer",
    [
        "Name,Private\nGo,\nHex,yes\nSkat,\nsecret,yes",
        "Name,Players\nGo,2\nSkat,3\nPrivate,\nHex,2\nsecret,2",
        "- Go\n- Skat\n## Private\n- Hex\n- secret",
    ],
)
def test_a_game_that_became_private_does_not_stay_unasked(newer):
    draft = Draft("Name\nGo\nHex\nUno\nSkat")
    assert draft.asks(newer, name="list") == ["now-private"]
    report = draft.update(newer, name="list", yes=True)
    assert (report["pruned"], report["left"]) == (["Hex"], ["Uno"])
    assert "secret" not in draft.text + "".join(report["summary"])


def test_a_game_whose_row_cannot_be_read_is_not_pruned():
    result = Draft(SHELF).tried(SHELF.replace("with Ann", "lent, to Ann"), prune=True)
    assert "name: Go" in result.text
    assert any("Nothing was pruned" in one.message for one in result.problems)


def workbook(rows, hidden_rows, hidden_columns=""):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows.splitlines():
        book.active.append(row.split(","))
    for number in hidden_rows:
        book.active.row_dimensions[number].hidden = True
    for letter in hidden_columns:
        book.active.column_dimensions[letter].hidden = True
    book.save(saved)
    return saved.getvalue()


def test_being_hidden_prunes_nothing_and_changes_nothing():
    draft = Draft(SIX)
    rows = without(SIX, "Yahtzee").replace("Go,2", "Go,4") + "Secret,2\n"
    report = draft.update(workbook(rows, [2, 3, 4, 7]), name="a.xlsx", prune=True)
    assert [report[key] for key in ("pruned", "left", "added", "changed")] == [
        ["Yahtzee"],
        [],
        [],
        [],
    ]
    assert draft.update(workbook(rows, [7], "B"), name="a.xlsx")["changed"] == []
    assert draft.update(workbook(rows, [7]), name="a.xlsx", hidden=True)["added"] == ["Secret"]
    assert draft.update(workbook(f"{rows}Hex,2", [8]), name="a.xlsx")["added"] == ["Hex"]


def test_a_yes_to_the_imports_question_is_remembered():
    rows = "Name,Board game brought,Players\nAnn Lee,Azul,2-4\nBen Roe,Go,2\nCem Ak,Uno,2-10\n"
    draft = Draft(rows, yes=True)
    assert draft.update(f"{rows}Dan Oz,Skat,3\n")["added"] == ["Skat"]
    assert draft.update(swapped(rows, 0, 1))["added"] == []


def test_the_encoding_is_remembered():
    draft = Draft("Name,Players\nGo,2\n")
    draft.update("Name,Players\nGo,2\nΣκάκι,2\n".encode("iso8859-7"), encoding="iso8859-7")
    draft.update("Name,Players\nGo,2\nΣκάκι,2\nΆσσος,4\n".encode("iso8859-7"))
    assert draft.values("name") == ["Go", "Σκάκι", "Άσσος"]


@pytest.mark.parametrize(("slack", "words"), [(0, "over 7 games"), (5, "makes 8")])
def test_too_many_games_are_refused_before_any_is_added(monkeypatch, slack, words):
    monkeypatch.setattr(limits, "MAX_GAMES", 7)
    monkeypatch.setattr(limits, "MOST_CORRECTED", slack)
    draft, newer = Draft(SIX), without(SIX, "Go") + "Hex,2\nMill,2\n"
    assert draft.tried(SIX + "Hex,2\n").ok
    (problem,) = draft.tried(newer).problems
    assert (problem.code, problem.place.line, words in problem.message) == ("too-large", None, True)
    assert "--prune" in problem.hint
    assert draft.tried(newer, prune=True).ok
