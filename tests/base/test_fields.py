"""The architecture page's recipe for a new field works, on a copy of the package."""

import json
import re
import subprocess
import sys

from support.disks import copy_sources
from support.sites import ROOT, write


def test_one_declaration_reaches_reader_schema_report_and_importer(tmp_path):
    copy_sources(["generator", "themes"], tmp_path)
    manual = (ROOT / "docs/architecture.md").read_text("utf-8")
    declaration = re.search(r"^ *(year: .*declared.*)$", manual, re.M)[1]
    site = tmp_path / "generator/gamereel/base/site.py"
    end = "\n\n\nGAME_FIELDS"
    write(site, site.read_text("utf-8").replace(end, f"\n    {declaration}{end}"))

    def run(*args):
        command = [sys.executable, "-m", "gamereel", *args]
        return subprocess.check_output(command, cwd=tmp_path / "generator", text=True)

    run("import", write(tmp_path / "list.csv", "Name,Year\nCatan,1995\nGo,"))
    assert "    year: 1995\n" in (tmp_path / "generator/content/games.yaml").read_text("utf-8")
    assert [game["year"] for game in json.loads(run("check", "--json"))["games"]] == [1995, None]
    assert "When it came out." in run("schema")
