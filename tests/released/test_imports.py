"""Catalogues with a version 1 import record open whole, and go on following their lists."""

import pytest

import gamereel
from gamereel.editing.catalogue import CatalogueText
from support.clubs import ids_in
from support.sites import RELEASED

pytestmark = pytest.mark.usefixtures("quick_brotli")

IMPORTS = RELEASED / "imports"
CASES = sorted(folder.name for folder in IMPORTS.iterdir())


def stored(case):
    return (IMPORTS / case / "games.yaml").read_text("utf-8")


def updated(case, *edits, **options):
    listed = (IMPORTS / case / "list.csv").read_text("utf-8")
    for old, new in edits:
        assert old in listed
        listed = listed.replace(old, new)
    options.setdefault("trial", False)
    return gamereel.update_list(stored(case), data=listed.encode(), name="list.csv", **options)


def values(result, *keys):
    return [tuple(map(game.get, keys)) for game in CatalogueText(result.text).games]


@pytest.mark.parametrize("case", CASES)
def test_it_builds_with_its_ids(case):
    """Pages have grown, so a long list takes the changelog's step: an update raises its budget."""
    text = updated(case, trial=True).text if case == "long" else stored(case)
    built = gamereel.build(text=text)
    assert built.ok, built.problems
    ids = (IMPORTS / case / "ids.txt").read_text("utf-8").split()
    assert [game["id"] for game in built.report["games"]] == ids


@pytest.mark.parametrize("case", CASES)
def test_the_same_list_changes_nothing(case):
    listed = next((IMPORTS / case).glob("list.*"))
    result = gamereel.update_list(stored(case), listed, prune=True, trial=False)
    assert result.text == stored(case), result.problems


def test_the_owners_edits_are_told_from_the_lists():
    edits = [("3-4,60", "3-4,75"), ("30-45", "35"), ("Charades,3+", "Charades,2+")]
    result = updated("edited", *edits, ("Uno,2-10,15,7,Cards,,,,,,yes,C3,\n", ""), prune=True)
    assert values(result, "name", "players", "minutes") == [
        ("Azul", "2-4", "40"),
        ("Settlers", "3-4", "75"),
        ("Go", "2", "45+"),
        ("Werewolf", "8-18", "30"),
        ("Werewolf", "3-10", "10"),
        ("Charades", "4+", None),
        ("Skat", None, None),
    ]
    assert result.report["deleted"] == ["Mühle"]


@pytest.mark.parametrize("case", ["columns", "numbers"])
def test_the_columns_are_remembered(case):
    result = updated(case, ("yes,A1", "yes,D4"))
    assert values(result, "where", "age")[0] == ("D4", None)
    assert "bought" not in result.text


def test_a_remembered_number_that_leads_elsewhere_stops():
    assert updated("numbers", ("Shelf,Notes", "Notes,Shelf")).report["needs"] == "columns"


def test_a_version_1_record_becomes_todays_with_all_that_it_knew():
    first = updated("edited", ("Uno,2-10", "Uno,2-8"))
    assert "version: 2" in first.text
    rows = (IMPORTS / "edited" / "list.csv").read_text("utf-8")
    rows = rows.replace("3-4,60", "3-4,75").replace("8-18,30", "8-20,30").replace("30-45", "35")
    second = gamereel.update_list(first.text, data=rows.encode(), name="a.csv", trial=False)
    changed = [(one["name"], one["list"]) for one in second.report["changed"]]
    assert changed == [("Settlers", "75"), ("Werewolf", "8-20"), ("Uno", "2-10")]
    assert second.report["deleted"] == ["Mühle"]
    assert ids_in(second.text) == ids_in(stored("edited"))


@pytest.mark.parametrize(
    ("case", "edits", "code"),
    [
        ("plain", [(",Own,", ",Zzz,")], "filter-gone"),
        ("no-header", [("\n", ",new\n")], "columns-moved"),
        (
            "no-header",
            [("2-4,bought used", "1,2-4"), ("Go,2,", "Go,1,2"), ("3-4,lid is torn", "2,3-4")],
            "columns-moved",
        ),
    ],
)
def test_what_version_1_did_not_note_is_noticed_all_the_same(case, edits, code):
    assert code in [one["code"] for one in updated(case, *edits).report["questions"]]
