"""Every hook that the reference for theme authors promises is in a built page."""

import re

from support.sites import ROOT, build

REFERENCE = (ROOT / "docs/theme-reference.md").read_text("utf-8")
CATALOGUE = """
site: {languages: [en, de], budget: 99 KB}
games:
  - &rich {name: Azul, url: example.org, text: Lay tiles., kind: Tiles, mode: teams, account: yes,
           players: 2-4, minutes: 30, age: 8, tags: Fast, best: 3, weight: 2, where: A3,
           expansions: [{name: Mosaic, players: 5}],
           added: 2027-01-05, video: example.org/azul}
  - {<<: *rich, name: {en: Chess, de: Schach}}
  - {<<: *rich, name: Uno, available: no}
  - builtin: tenzies
"""
# For each page, its address and the presses that bring out what is not there from the start.
PAGES = {
    "Picker": ("", ["#draw", "#three"]),
    "Tenzies": ("tenzies/", []),
    "Table": ("table/", ["#add-names", "#make-teams"]),
}
THEMES_OWN = {"[data-name]"}  # the default cards have a heading instead


def listed_hooks():
    """Pairs of a page and a selector. A value in capitals stands for any."""
    page = "Picker"
    tables = re.findall(r"(?ms)^\| (?:Page|In a card|In the page) \|.*?\n(?=\n|\Z)", REFERENCE)
    for table in tables:
        for row in table.splitlines()[2:]:
            first, second, *_ = (cell.strip() for cell in row.strip("|").split("|"))
            is_by_page = table.startswith("| Page")
            page = (first or page) if is_by_page else "Picker"
            for hook in re.findall("`(.*?)`", second if is_by_page else first):
                yield page, re.sub(r"=[A-Z]+\]", "]", hook)


def test_every_listed_hook_exists(tmp_path, host, visit):
    url = host(build(tmp_path, CATALOGUE))
    lacking = set(listed_hooks()) - {("Picker", hook) for hook in THEMES_OWN}
    assert {("Picker", "#draw"), ("Picker", "#stage"), ("Tenzies", "#roll")} <= lacking
    for name, (address, presses) in PAGES.items():
        page = visit(url + address, reduced_motion="reduce")
        if name == "Table":
            page.fill("#names", "Ana, Ben, Cem, Dee")
        for press in [None, *presses]:
            if press:
                page.click(press)
            lacking -= {one for one in lacking if one[0] == name and page.locator(one[1]).count()}
    assert lacking == set()
