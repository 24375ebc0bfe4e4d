import pytest

from gamereel.importing.online.address import is_address, sheet_exports, whole_address

SHEETS = "https://docs.google.com/spreadsheets"
WHOLE = ["d/K-1_x/export?format=xlsx"]
NAMED = ["d/K-1_x/export?format=xlsx&gid=7", "d/K-1_x/export?format=csv&gid=7"]


@pytest.mark.parametrize(
    ("copied", "exports"),
    [
        (f"{SHEETS}/d/K-1_x/edit?gid=7#gid=7", NAMED),
        (f"{SHEETS}/d/K-1_x/edit#gid=7&range=A1:B2", NAMED),
        (f"{SHEETS}/d/K-1_x/edit?gid=0#gid=7", NAMED),
        (f"{SHEETS}/u/1/d/K-1_x/htmlview?gid=7", NAMED),
        (" <docs.google.com/a/example.org/spreadsheets/d/K-1_x/edit?gid=7>\n", NAMED),
        (f"{SHEETS}/d/K-1_x/edit?usp=sharing", WHOLE),
        (f"{SHEETS}/d/K-1_x", WHOLE),
        (f"{SHEETS}/d/K-1_x/?resourcekey=0-r", [f"{WHOLE[0]}&resourcekey=0-r"]),
        (f"{SHEETS}/d/e/2P/pubhtml", ["d/e/2P/pub?output=xlsx"]),
        (
            f"{SHEETS}/d/e/2P/pubhtml?gid=7&single=true",
            [f"d/e/2P/pub?output={form}&gid=7&single=true" for form in ("xlsx", "csv")],
        ),
        (f"{SHEETS}/d/e/2P/pub?output=csv", []),
        (f"{SHEETS}/d/K-1_x/export?format=ods", []),
        (f"{SHEETS}/d/K-1_x/gviz/tq?tqx=out:csv&sheet=Games", []),
        ("https://example.org/spreadsheets/d/K-1_x/edit", []),
    ],
)
def test_a_link_to_google_sheets_leads_to_the_sheet_that_it_names(copied, exports):
    assert is_address(copied)
    assert sheet_exports(whole_address(copied)) == tuple(f"{SHEETS}/{one}" for one in exports)


@pytest.mark.parametrize("typed", ["list.csv", "C://lists/a.csv", "http-games.md", "a.org/b.csv"])
def test_a_file_is_no_address(typed):
    assert not is_address(typed)
