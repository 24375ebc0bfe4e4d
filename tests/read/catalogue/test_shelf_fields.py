"""What a guest needs to know: whether a game is there, whether it is new, and how it plays."""

from datetime import date

import pytest

from gamereel.editing.catalogue import CatalogueText
from gamereel.read.catalogue.days import parse_day
from support.catalogues import game_of, problem_of
from support.sites import gamereel, write


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("available: no", False),
        ("available: Nein", False),
        ("available: true", True),
        ("available:", True),
        ("added: 2027-01-05", date(2027, 1, 5)),
        ("added: 2027/1/5", date(2027, 1, 5)),
        ("added: 2027年1月5日", date(2027, 1, 5)),
        ("added: 2027-01-05T23:30:00.000Z", date(2027, 1, 5)),
        ("added: 5.1.2027", date(2027, 1, 5)),
        ("added: 25/01/2027 9:30 PM", date(2027, 1, 25)),
        ("added: 01/25/2027", date(2027, 1, 25)),
        ("added: 2/2/2027", date(2027, 2, 2)),
        ("video: youtu.be/abc", "https://youtu.be/abc"),
    ],
)
def test_a_value_is_read_as_typed(tmp_path, line, expected):
    assert getattr(game_of(tmp_path, line), line.partition(":")[0]) == expected


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("available: perhaps", "Write yes or no"),
        ("added: last week", "is not a date"),
        ("added: 2027", "is not a date"),
        ("added: 2027-02-30", "no such day"),
        ("added: 5/1/2027", "2027-01-05 or 2027-05-01"),
        ("video: javascript:play()", "are not allowed"),
        ("video: none", "Leave it out"),
    ],
)
def test_a_wrong_value_has_its_place_and_its_fix(tmp_path, line, said):
    problem = problem_of(tmp_path, f"games:\n  - name: A\n    {line}\n")
    assert problem.place.line == 3
    assert said in f"{problem.message} {problem.hint}"


def test_a_caller_can_say_which_comes_first():
    assert [parse_day("5/1/2027", first).month for first in (True, False)] == [1, 5]


def test_what_is_written_is_reported(tmp_path):
    catalogue = CatalogueText("games:\n  - B\n")
    given = {"available": False, "added": date(2027, 1, 5), "video": "https://example.org/v"}
    catalogue.add_game({"name": "A", **given})
    run = gamereel("check", write(tmp_path / "games.yaml", catalogue.text), "--json")
    assert [[game[key] for key in given] for game in run.report["games"]] == [
        [True, None, None],
        [False, "2027-01-05", "https://example.org/v"],
    ]
