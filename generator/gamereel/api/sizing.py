"""The budget that a catalogue needs, found by building it on trial, and whose it is to raise."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from gamereel import pipeline
from gamereel.base.problems import BadValueError, Problems
from gamereel.base.site import DEFAULT_BUDGET_BYTES
from gamereel.check.budget import fitting_budget
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.update.record import COMMENT, LIMIT, SECTION, VERSION
from gamereel.pack.compress import to_gzip
from gamereel.read.catalogue.values import parse_size

NO_BUDGET_BYTES = 10**9
# Above this, what packing adds to a page or saves is small beside a budget's headroom.
ESTIMATED_FROM_BYTES = 100_000
PACKING_BYTES = 1_000  # more than the policy and the stamp add
# By how much a page can be heavier today, and lighter, than when a version 1 record was written.
GROWN_BYTES, GROWN_SHARE, SHRUNK_BYTES = 7_000, 0.06, 1_000

_STARTERS = re.compile(r"# The build fails if a page grows larger than this\.\s+budget: 30 KB\s*\n")
_AS_IMPORTED = re.compile(r"^  budget: (?![1-3]0 |[12]?5 )[0-9]*[05] KB\r?$", re.MULTILINE)


def page_weight(text: str, catalogue: Path, problems: Problems, fine: int = 0) -> int | None:
    """The most that the largest page weighs, or None if `text` has errors.

    `fitting_budget` makes a budget of it. Marks and a theme are looked for beside `catalogue`.
    A page that is clearly lighter than `fine` gets only an estimate, and so does a very large one.
    """
    drafted = pipeline.draft(catalogue, problems, text=text)
    if drafted is None:
        return None
    pages = [page.encode() for page in drafted.rendered.pages.values()]
    estimate = max(len(to_gzip(page)) for page in pages) + PACKING_BYTES
    if estimate > ESTIMATED_FROM_BYTES or estimate < fine:
        return estimate
    return max(page.weight for page in pipeline.finish(drafted, problems, NO_BUDGET_BYTES).pages)


def budget_of(edited: CatalogueText) -> int:
    """In bytes. One that cannot be read is the reader's to report."""
    with suppress(BadValueError):
        return parse_size(str(edited.settings.get("budget", DEFAULT_BUDGET_BYTES)))
    return NO_BUDGET_BYTES


def is_budget_ours(edited: CatalogueText, catalogue: Path | None = None) -> bool:
    """Whether it is the default, the starter's, or as an import wrote it: not the owner's choice.

    A version 1 record does not say. There it is ours if it is written as an import wrote one, and,
    where the `catalogue`'s place is given, is what an import would have set for these games.
    """
    record = _record(edited)
    if "budget" not in edited.settings or _STARTERS.search(edited.text):
        return True
    if LIMIT in record:
        return bool(record[LIMIT] == str(budget_of(edited)))
    if record.get("version") != "1" or not _AS_IMPORTED.search(edited.text):
        return False
    weight = catalogue and page_weight(edited.text, catalogue, Problems())
    if not weight:
        return catalogue is None
    grown = max(GROWN_BYTES, round(weight * GROWN_SHARE))
    least, most = fitting_budget(weight - grown), fitting_budget(weight + SHRUNK_BYTES)
    return parse_size(least) <= budget_of(edited) <= parse_size(most)


def follow_budget(edited: CatalogueText, weight: int) -> str | None:
    """Raises a budget that is ours and too small for `weight`, and returns the new one."""
    if weight <= budget_of(edited) or not is_budget_ours(edited):
        return None
    budget = fitting_budget(weight)
    edited.set_setting("budget", budget)
    record = {"version": VERSION, **_record(edited), LIMIT: parse_size(budget)}
    edited.set_section(SECTION, record, COMMENT)
    return budget


def _record(edited: CatalogueText) -> dict[str, Any]:
    section = edited.section(SECTION)
    return section if isinstance(section, dict) else {}
