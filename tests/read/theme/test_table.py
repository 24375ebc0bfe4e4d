"""The table page as an extra, and beside what a site's own theme already has."""

import re

import pytest

import gamereel
from support.sites import write

pytestmark = pytest.mark.usefixtures("quick_brotli")

PAGE = "table/index.html"
LEAGUE = '{% extends "base.html" %}{% block body %}<h1>League</h1>{% endblock %}'


def built(tmp_path, site="", files=None):
    for name, text in (files or {}).items():
        write(tmp_path / "mine" / name, text)
    settings = ", ".join(filter(None, [site, files and "theme: mine"]))
    result = gamereel.build(write(tmp_path / "games.yaml", f"site: {{{settings}}}\ngames: [A, B]"))
    assert result.files, result.problems
    return result


def has_table(result):
    return any(b"make-teams" in data for data in result.files.values())


@pytest.mark.parametrize(
    ("site", "is_there"),
    [("", True), ("extras: [table]", True), ("extras: [three]", False), ("extras: []", False)],
)
def test_it_is_built_and_stored_for_offline_use_unless_extras_leaves_it_out(
    tmp_path, site, is_there
):
    result = built(tmp_path, site)
    assert result.problems == ()
    assert (PAGE in result.files) == (b'"./table/"' in result.files["sw.js"]) == is_there


@pytest.mark.parametrize(
    ("files", "path"),
    [
        ({"pages/table.yaml": "path: table/", "templates/table.html": LEAGUE}, PAGE),
        ({"pages/table.yaml": "template: league.html", "templates/league.html": LEAGUE}, PAGE),
        ({"pages/table.yaml": "path: top/", "templates/table.html": LEAGUE}, "top/index.html"),
        ({"pages/league.yaml": "path: table/", "templates/league.html": LEAGUE}, PAGE),
        ({"pages/league.yaml": "template: table.html", "templates/table.html": LEAGUE}, None),
        (
            {
                "pages/league.yaml": "styles: [base, table]",
                "templates/league.html": LEAGUE,
                "styles/table.css": "h1{color:red}",
            },
            None,
        ),
    ],
)
def test_it_gives_way_to_a_themes_own_page_and_says_so(tmp_path, files, path):
    result = built(tmp_path, files=files)
    html = result.files[path or "league/index.html"].decode()
    assert "<h1>League</h1>" in html
    assert ".stepper" not in html
    assert not has_table(result)
    (warning,) = result.problems
    assert "teams and the timer is left out" in warning.message

    advised = re.search(r"extras: \[.*?\]", warning.hint)[0]
    quiet = built(tmp_path, advised, files)
    assert (quiet.problems, quiet.files.keys()) == ((), result.files.keys())


@pytest.mark.parametrize(
    ("files", "sign"),
    [
        ({"pages/table.yaml": "colors: {well: '#eeeedd'}"}, "--well:#eed"),
        ({"pages/picker.yaml": "colors: {accent: '#d2002e'}"}, "--accent:#d2002e"),
        (
            {
                "pages/table.yaml": "path: table/",
                "templates/table.html": '{% extends "default/table.html" %}'
                "{% block body %}{{ super() }}Be nice{% endblock %}",
            },
            "Be nice",
        ),
    ],
)
def test_a_theme_can_change_it(tmp_path, files, sign):
    result = built(tmp_path, files=files)
    assert result.problems == ()
    assert has_table(result)
    assert sign in result.files[PAGE].decode()


def test_it_has_the_colours_that_were_derived_for_the_picker(tmp_path):
    result = built(tmp_path, "colors: {page: navy}")
    picker, table = (
        set(re.findall(r"--[a-z-]+:#\w+", result.files[name].decode()))
        for name in ("index.html", PAGE)
    )
    assert "--page:#000080" in table
    assert table <= picker


@pytest.mark.parametrize("languages", ["en", "en, de, fr, es, it, pt, nl, pl, ru, ja, zh, ar"])
def test_a_budget_that_the_smallest_picker_meets_is_enough_for_it(tmp_path, languages):
    files = built(tmp_path, f"languages: [{languages}], budget: 99 KB").files
    assert len(files[f"{PAGE}.gz"]) < len(files["index.html.gz"])


def test_an_owners_own_language_shows_english_where_it_has_no_words(tmp_path):
    locale = "table: Tabulka\ntable_page: {teams: Týmy}"
    result = built(tmp_path, "languages: [cs]", {"locales/cs.yaml": locale})
    assert [problem.severity for problem in result.problems] == ["warning"]
    assert all(word in result.files[PAGE].decode() for word in ("Týmy", "Make teams"))
