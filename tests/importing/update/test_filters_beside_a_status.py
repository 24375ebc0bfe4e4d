"""A Status column could keep rows out too, but does not stand in for the column that did."""

import pytest

import gamereel

LISTS = {
    "Private": "Name,Players,Status,Private\nAzul,2-4,On loan,\nGo,2,Available,\nRisk,2-6,,yes\n",
    "Own": "Name,Players,Own,Status\nAzul,2-4,yes,On loan\nGo,2,yes,Available\nRisk,2-6,no,\n",
}


def asked(before, after):
    text = gamereel.import_list(data=before.encode(), trial=False).text
    report = gamereel.update_list(text, data=after.encode(), trial=False).report
    return [question["code"] for question in report["questions"]]


@pytest.mark.parametrize("heading", LISTS)
@pytest.mark.parametrize("status", ["Available", "Wishlist", "Draft"])
def test_a_filter_that_loses_its_heading_stops_the_update(heading, status):
    listed = LISTS[heading].replace("Available", status)
    assert asked(listed, listed) == []
    assert asked(listed, listed.replace(heading, "Zzz")) == ["filter-gone"]
