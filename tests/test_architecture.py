import re

import pytest

from support.sites import ROOT


@pytest.mark.parametrize("stage", ["base", "read", "render", "pack", "check", "write"])
def test_a_stage_imports_only_the_base_and_itself(stage):
    for module in (ROOT / "generator/gamereel" / stage).rglob("*.py"):
        imported = re.findall(
            r"^ *(?:from|import) gamereel\.(\w+)", module.read_text("utf-8"), re.M
        )
        assert set(imported) <= {"base", stage}, module
