"""People who import never meet the budget by surprise, and an owner's budget is the owner's."""

import random
import re

import pytest

import gamereel
from gamereel.api.sizing import follow_budget, is_budget_ours
from gamereel.editing.catalogue import CatalogueText
from gamereel.starter.files import starter_catalogue
from support.sites import RELEASED

pytestmark = pytest.mark.usefixtures("quick_brotli")

LONG = RELEASED / "imports" / "long"


def heavy(count):
    """Rows of about a kilobyte of gzip each."""
    rows = (f"Game {n},2-4,{random.Random(n).randbytes(900).hex(' ', 30)}\n" for n in range(count))
    return "".join(rows)


def listed(count, head="Name,Players,Rules\n"):
    return {"data": (head + heavy(count)).encode(), "name": "list.csv"}


def budget(text):
    return CatalogueText(text).settings.get("budget")


@pytest.fixture(scope="module")
def imported():
    text = gamereel.import_list(**listed(15)).text
    assert budget(text)
    return text


def assert_raised(before, result):
    assert budget(before) != budget(result.text) == result.report["budget"]
    assert f"budget: {result.report['budget']}" in " ".join(result.report["summary"])
    assert f"\n  budget: {result.report['budget']}\n" in result.text
    assert gamereel.build(text=result.text).ok


def test_a_budget_that_an_import_wrote_grows_again_and_again(imported):
    first = gamereel.update_list(imported, **listed(30))
    assert_raised(imported, first)
    assert_raised(first.text, gamereel.update_list(first.text, **listed(50)))
    assert gamereel.update_list(first.text, **listed(30)).text == first.text


@pytest.mark.parametrize(
    "text",
    ["games: [Go]\n", starter_catalogue().replace("Game Night", "Ours")],
    ids=["", "starter"],
)
def test_the_default_grows_too(text):
    assert_raised(text, gamereel.update_list(text, **listed(15)))


@pytest.mark.parametrize("own", ["30 KB", "60 KB", "41000"])
def test_an_owners_budget_is_never_touched(imported, own):
    assert own != budget(imported)
    text = imported.replace(budget(imported), own)
    result = gamereel.update_list(text, **listed(40))
    assert (budget(result.text), result.report["budget"]) == (own, None)
    assert re.match(r'Write "budget: \d+ KB"', result.problems[0].hint)


@pytest.mark.parametrize(
    ("line", "is_ours"),
    [("40 KB", True), ("40 KB  # our limit", False), ("39 KB", False), ("60 KB", False)],
)
def test_a_version_1_budget_is_ours_if_an_import_would_have_written_it(line, is_ours):
    text = (LONG / "games.yaml").read_text("utf-8").replace("budget: 40 KB", f"budget: {line}")
    rows = (LONG / "list.csv").read_text("utf-8")
    text = gamereel.update_list(text, **listed(1, rows), trial=False).text
    result = gamereel.update_list(text, **listed(35, rows))
    assert (f"budget: {line}\n" in result.text) != is_ours


def test_a_catalogue_without_a_record_can_follow_its_weight():
    edited = CatalogueText("games: [Go]\n")
    assert [follow_budget(edited, one) for one in (30_000, 30_001, 40_000)] == [
        None,
        "35 KB",
        "50 KB",
    ]
    assert not gamereel.update_list(edited.text, **listed(1), trial=False).report["had_record"]
    edited.set_setting("budget", "55 KB")
    assert (is_budget_ours(edited), follow_budget(edited, 60_000)) == (False, None)
