import hashlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import gamereel
from gamereel.api.sizing import ESTIMATED_FROM_BYTES

pytestmark = pytest.mark.usefixtures("quick_brotli")

SHELF = (
    "Our games,,,,\n"
    "Game,Players,Own,Shelf,Owner\n"
    "Go,2,yes,A1,Ana\nUno,2-8,no,A2,Ben\nGo,2,yes,A1,Ana\n,3,yes,,\n"
)


def listed(text, name="list.csv", **options):
    result = gamereel.import_list(data=text.encode(), name=name, **options)
    assert json.loads(json.dumps(result.report)) == result.report
    return result


def test_the_report_tells_what_became_of_each_row_and_column():
    result = listed(SHELF)
    assert result.ok
    assert "name: Go" in result.text
    report = result.report
    assert (report["imported"], report["skipped"], report["needs"]) == (1, 4, None)
    assert [(row["number"], row["name"], row["skipped"]) for row in report["rows"]] == [
        (1, "", "header"),
        (3, "Go", None),
        (4, "Uno", "not-owned"),
        (5, "Go", "repeat"),
        (6, "", "no-name"),
    ]
    assert [tuple(column.values()) for column in report["columns"]] == [
        (1, "Game", ["Go", "Uno"], "name", None),
        (2, "Players", ["2", "2-8", "3"], "players", None),
        (3, "Own", ["yes", "no"], "own", None),
        (4, "Shelf", ["A1", "A2"], None, "where"),
        (5, "Owner", ["Ana", "Ben"], None, None),
    ]


def test_unclear_columns_come_with_a_guess_that_can_be_passed_back():
    text = "Go,Ana,https://example.org/go\nUno,Ana,https://example.org/uno\n"
    report = listed(text).report
    assert (report["ok"], report["needs"]) == (False, "columns")
    guesses = {one["guess"]: one["number"] for one in report["columns"] if one["guess"]}
    assert guesses == {"name": 1, "url": 3}
    result = listed(text, columns=",".join(f"{key}={at}" for key, at in guesses.items()))
    assert result.report["imported"] == 2
    assert "Ana" not in result.text


def test_a_list_without_games_still_accounts_for_its_rows():
    report = listed("Name,Own\nGo,no\n").report
    assert not report["ok"]
    assert [row["skipped"] for row in report["rows"]] == ["not-owned"]


def test_the_language_of_the_header_is_reported():
    assert listed("Spiel;Spieler\nGo;2\n").report["language"] == "de"


@pytest.mark.parametrize(
    "options",
    [
        {"data": b""},
        {"data": b"\x89PNG"},
        {"data": b"PK\x03\x04"},
        {"data": b"[{", "name": "list.json"},
        {"data": b"Name\nGo", "columns": "name=7"},
        {"data": b"Name\nGo", "columns": "="},
        {"data": b"Name\nGo", "language": "?"},
        {"file": "no/such/list.csv"},
    ],
)
def test_bad_input_neither_raises_nor_prints(capsys, options):
    result = gamereel.import_list(**options)
    assert (result.ok, result.text) == (False, "")
    assert result.report["problems"][0]["severity"] == "error"
    assert result.report.keys() == listed("Name\nGo").report.keys()
    assert capsys.readouterr() == ("", "")


def test_sheets_are_offered_and_the_chosen_one_is_named():
    text = '{"party": [{"name": "Uno"}], "quiet": [{"name": "Go"}]}'
    report = listed(text, "list.json", sheet="quiet").report
    assert (report["sheets"], report["sheet"]) == (["party", "quiet"], "quiet")
    refused = listed(text, "list.json", sheet="loud").report
    assert (refused["needs"], refused["sheets"]) == ("sheet", ["party", "quiet"])


def test_a_list_too_long_to_pack_on_trial_builds_within_its_budget():
    noise = [hashlib.sha512(str(number).encode()).hexdigest() for number in range(2_000)]
    rows = "".join(f"Game {at},{' '.join(noise[at::100])}\n" for at in range(100))
    steps = []
    result = listed(f"Name,Text\n{rows}", progress=steps.append)
    page = gamereel.build(text=result.text).report["pages"][0]
    assert ESTIMATED_FROM_BYTES < page["gzip"] < page["budget"] < page["gzip"] * 1.3
    assert steps == ["Reading list.csv", "Building the catalogue on trial"]
    assert "budget" not in listed(f"Name,Text\n{rows}", trial=False).text


def test_a_catalogue_that_would_be_too_large_is_named_as_the_cause(monkeypatch):
    monkeypatch.setattr("gamereel.importing.update.limits.MAX_FILE_BYTES", 1_000)
    assert "catalogue made from this list" in listed("Name\nGo").problems[0].message


def test_imports_in_several_threads_stay_apart():
    lists = [f"{heading}\nGame {at}\n" for at, heading in enumerate(["Name", "Spiel"] * 2)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(listed, lists))
    assert together == [listed(text) for text in lists]
