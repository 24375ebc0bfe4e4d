"""The reference for theme authors names all that the code offers and looks for, and no more."""

import re

from gamereel import pipeline
from gamereel.base.problems import Problems
from gamereel.render.pages import page_context
from gamereel.render.parts import SLOTS
from support.sites import ROOT, SAMPLE

REFERENCE = (ROOT / "docs/theme-reference.md").read_text("utf-8")
THEME = ROOT / "themes/default"
HOOK = r"#[a-z][a-z-]*|(?<=\[)data-[a-z]+"


def first_column(title):
    """The code in the first column of the table with this title."""
    table = REFERENCE.partition(f"\n| {title} |")[2].partition("\n\n")[0]
    cells = re.findall(r"^\| ([^|]*)", table, re.M)
    return {re.match(r"\w+", code)[0] for code in re.findall("`(.*?)`", " ".join(cells))}


def text_of(*patterns):
    paths = (path for pattern in patterns for path in THEME.glob(pattern))
    return "\n".join(path.read_text("utf-8") for path in paths)


def test_every_template_variable_is_listed():
    draft = pipeline.draft(SAMPLE, Problems())
    context = page_context(draft.theme.pages["picker"], draft.site, draft.theme, draft.tiles)
    assert first_column("In a template") == set(context)


def test_every_slot_is_listed_and_in_a_template():
    in_templates = set(re.findall(r'slot\("(\w+)"\)', text_of("features/*/*.html")))
    assert first_column("Slot") == set(SLOTS) == in_templates


def test_all_that_the_script_looks_for_is_listed():
    """Parts with a template of their own find their own markup."""
    folders = [
        "picker",
        "cards",
        "reel",
        "filters",
        "questions",
        "not-today",
        "daily",
        "app-menu",
        "links",
    ]
    folders += ["early", "catch-up", "install", "resume", "dots", "long-list"]
    code = re.sub(
        r"(?m)^\s*(//|/\*\*).*", "", text_of(*(f"features/{one}/*.ts" for one in folders))
    )
    selectors = " ".join(re.findall(r'"([^"\n]*)"', code))
    assert set(re.findall(HOOK, selectors)) - set(re.findall(HOOK, REFERENCE)) == set()
