"""The manual's examples build, and its links lead somewhere."""

import re

import pytest

from support.sites import ROOT, gamereel, write

pytestmark = pytest.mark.usefixtures("quick_brotli")

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def fenced(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.M)


EXAMPLES = [
    pytest.param(text, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, text in enumerate(fenced(page, "yaml"))
    if re.search("^games:", text, re.M)
]


@pytest.mark.parametrize("catalogue", EXAMPLES)
def test_an_example_catalogue_builds_without_a_warning(tmp_path, catalogue):
    run = gamereel("check", write(tmp_path / "games.yaml", catalogue), "--json")
    assert (run.code, run.report["problems"]) == (0, [])


def test_the_examples_of_a_mark_a_locale_and_a_template_work_together(tmp_path):
    page = ROOT / "docs/themes.md"
    write(tmp_path / "marks/flag.svg", fenced(page, "svg")[0])
    write(tmp_path / "locales/en.yaml", fenced(page, "yaml")[1])
    write(tmp_path / "mine/templates/picker.html", fenced(page, "jinja")[0])
    path = write(tmp_path / "games.yaml", "site: {theme: mine}\ngames: [{name: A, mark: flag}]")
    assert gamereel("build", path, "--out", tmp_path / "dist").err == ""
    html = (tmp_path / "dist/index.html").read_text("utf-8")
    assert all(part in html for part in ("M14 38V11", "Spin the reel!", "Every Friday"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_python_example_writes_a_site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(fenced(ROOT / "docs/python.md", "python")[0], {})
    assert b"Azul" in (tmp_path / "dist/index.html").read_bytes()
