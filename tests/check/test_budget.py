import re

import pytest

from gamereel import build
from gamereel.base.output import PageSize
from gamereel.check.budget import breakdown
from support.sites import gamereel, write


@pytest.fixture
def catalogue(tmp_path):
    return write(tmp_path / "games.yaml", "games: [Chess, Go]")


def test_a_page_must_fit_as_gzip_too_and_to_the_byte(catalogue):
    page = gamereel("check", catalogue, "--json").report["pages"][0]
    assert page["brotli"] < page["gzip"] - 1
    assert gamereel("check", catalogue, "--budget", page["gzip"]).code == 0
    run = gamereel("check", catalogue, "--budget", page["gzip"] - 1)
    assert run.code == 1
    assert f"is 1 byte over its budget of {page['gzip'] - 1:,} (set by --budget)" in run.err
    fitting = re.search(r'pass --budget "(\d+ KB)"', run.err)[1]
    assert gamereel("check", catalogue, "--budget", fitting).code == 0


def test_a_budget_never_changes_what_a_page_holds(catalogue):
    whole = build(catalogue)
    over = build(catalogue, budget=whole.report["pages"][0]["gzip"] - 1)
    assert (over.ok, over.files) == (False, whole.files)


def test_over_budget_says_where_the_limit_is_and_a_budget_that_fits(tmp_path):
    path = write(tmp_path / "games.yaml", "site:\n  budget: 5 KB\ngames: [Chess]")
    run = gamereel("build", path, "--out", tmp_path / "dist")
    assert run.code == 1
    assert f"{path}:2:11: index.html is " in run.err
    assert "(set here)" in run.err
    assert not (tmp_path / "dist").exists()
    fitting = re.search(r'"(budget: \d+ KB)"', run.err)[1]
    assert gamereel("check", write(path, f"site:\n  {fitting}\ngames: [Chess]")).code == 0


@pytest.mark.parametrize(
    ("typed", "size"), [("30 KB", 30_000), ("30kb", 30_000), ("30 KiB", 30_720), ("30000", 30_000)]
)
def test_sizes_are_read(catalogue, typed, size):
    run = gamereel("check", catalogue, "--budget", typed, "--json")
    assert run.report["pages"][0]["budget"] == size


def test_the_breakdown_adds_up_and_points_at_what_is_heavy():
    noise = " ".join(str(n**7) for n in range(400))
    html = f"<style>a{{}}</style><svg></svg><p>{noise}</p><script>1</script>".encode()
    parts = breakdown(PageSize("index.html", len(html), 3300, 3000, 30_000), html)
    assert sum(parts.values()) == 3000
    assert parts["text"] > 2800
