import ast
from importlib.util import resolve_name

import pytest

from support.sites import ROOT

PACKAGE = ROOT / "generator" / "gamereel"
STAGES = {name: {"base", name} for name in ("base", "read", "render", "pack", "check", "write")}
STAGES["editing"] = {"base", "read", "editing"}
STAGES["importing"] = {"base", "read", "editing", "importing"}


def names_imported(source, package):
    """All that a module in `package` imports, in whatever form."""
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            home = resolve_name("." * node.level + (node.module or ""), package)
            names += [f"{home}.{alias.name}" for alias in node.names]
    return names


def parts_imported(source, package):
    paths = (f"{name}.*".split(".") for name in names_imported(source, package))
    return {path[1] for path in paths if path[0] == "gamereel"} - {"__version__"}


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_imports_only_what_lies_below_it(stage):
    for module in (PACKAGE / stage).rglob("*.py"):
        package = ".".join(module.parent.relative_to(PACKAGE.parent).parts)
        assert parts_imported(module.read_text("utf-8"), package) <= STAGES[stage], module


FORMATS = PACKAGE / "importing" / "formats"
# A catalogue's reader is there to tell a catalogue from a list.
KNOWN_TO_READERS = tuple(
    f"gamereel.{name}."
    for name in ("base", "read.text", "read.yaml", "read.catalogue.reader", "importing.table")
)


def test_only_prose_knows_what_words_mean():
    readers = set(FORMATS.rglob("*.py")) - set(FORMATS.glob("prose/*"))
    for module in readers - {FORMATS / "registry.py"}:
        package = ".".join(module.parent.relative_to(PACKAGE.parent).parts)
        for name in names_imported(module.read_text("utf-8"), package):
            is_reader = name.startswith("gamereel.importing.formats.") and ".prose" not in name
            is_foreign = not name.startswith("gamereel.")
            assert is_reader or is_foreign or name.startswith(KNOWN_TO_READERS), (module, name)


@pytest.mark.parametrize(
    "source",
    [
        "import os, gamereel.pack.csp",
        "from gamereel import pack",
        "from ...pack.csp import integrity",
        "def late():\n    from ... import pack",
    ],
)
def test_every_form_of_import_is_seen(source):
    assert parts_imported(source, "gamereel.read.yaml") == {"pack"}
