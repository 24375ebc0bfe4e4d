"""A build, from the catalogue to checked files in memory. Only here do the stages meet."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from gamereel.base.output import Bundle, PageSize
from gamereel.base.problems import InputError, Problems
from gamereel.base.site import Site
from gamereel.check.budget import check_budget
from gamereel.check.contrast import check_contrast
from gamereel.pack.bundle import pack
from gamereel.read.catalogue import read_catalogue
from gamereel.render.paint import tiles_for
from gamereel.render.site import render_site

DONE, CHECK_FAILED, BAD_INPUT = 0, 1, 2


@dataclass(frozen=True, slots=True)
class Outcome:
    exit_code: int
    site: Site | None = None
    bundle: Bundle | None = None
    folders: tuple[Path, ...] = ()  # those that the site was read from

    @property
    def pages(self) -> tuple[PageSize, ...]:
        return self.bundle.pages if self.bundle else ()


def build(
    catalogue: Path,
    problems: Problems,
    budget: int | None = None,
    progress: Callable[[str], None] = lambda step: None,
) -> Outcome:
    """Builds and checks a site. Writes nothing, and reports bad input instead of raising."""
    try:
        progress(f"Reading {catalogue}")
        reading = read_catalogue(catalogue, problems)
        if reading is None:
            return Outcome(BAD_INPUT)
        site, theme = reading.site, reading.theme
        if budget:
            site = replace(site, budget=budget, budget_place=None)

        progress(f"Drawing {len(site.games):,} games")
        tiles = tiles_for(site, theme)
        rendered = render_site(site, theme, tiles)

        progress("Minifying and compressing")
        bundle = pack(rendered, site, theme)
    except InputError as error:
        problems.add(error.problem)
        return Outcome(BAD_INPUT)

    set_by = "set by --budget" if budget else "set here" if site.budget_place else "the default"
    passed = [
        check_budget(bundle, site.budget_place or site.place, set_by, problems),
        check_contrast(site, theme, tiles, problems),
    ]
    return Outcome(DONE if all(passed) else CHECK_FAILED, site, bundle, reading.folders)
