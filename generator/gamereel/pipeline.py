"""A build, from the catalogue to checked files in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from gamereel.base.command import BAD_INPUT, CHECK_FAILED, DONE
from gamereel.base.output import Bundle, PageSize, Rendered
from gamereel.base.problems import InputError, Problems
from gamereel.base.site import Site, Tile
from gamereel.base.theme import Theme
from gamereel.check.budget import check_budget
from gamereel.check.contrast import check_contrast
from gamereel.check.hooks import check_hooks
from gamereel.pack.bundle import pack
from gamereel.read.catalogue.reader import read_catalogue
from gamereel.render.paint import tiles_for
from gamereel.render.site import render_site, with_preview


@dataclass(frozen=True, slots=True)
class Outcome:
    exit_code: int
    site: Site | None = None
    bundle: Bundle | None = None
    folders: tuple[Path, ...] = ()  # those that the site was read from

    @property
    def pages(self) -> tuple[PageSize, ...]:
        return self.bundle.pages if self.bundle else ()


@dataclass(frozen=True, slots=True)
class Draft:
    """The quick half of a build, which is enough for a preview to show."""

    site: Site
    theme: Theme
    tiles: Sequence[Tile]
    rendered: Rendered
    folders: tuple[Path, ...]


def build(
    catalogue: Path,
    problems: Problems,
    budget: int | None = None,
    progress: Callable[[str], None] = lambda step: None,
    text: str | None = None,
) -> Outcome:
    """Builds and checks a site. Writes nothing, and reports bad input instead of raising."""
    drafted = draft(catalogue, problems, progress, text)
    if drafted is None:
        return Outcome(BAD_INPUT)
    progress("Minifying and compressing")
    return finish(drafted, problems, budget)


def draft(
    catalogue: Path,
    problems: Problems,
    progress: Callable[[str], None] = lambda step: None,
    text: str | None = None,
) -> Draft | None:
    """`text` stands in for what the file holds."""
    try:
        progress(f"Reading {catalogue}")
        reading = read_catalogue(catalogue, problems, text)
        if reading is None:
            return None
        site, theme = reading.site, reading.theme

        progress(f"Drawing {len(site.games):,} games")
        tiles = tiles_for(site, theme)
        rendered = render_site(site, theme, tiles)
        check_hooks(rendered, theme, problems)
        return Draft(site, theme, tiles, rendered, reading.folders)
    except InputError as error:
        problems.add(error.problem)
        return None


def finish(drafted: Draft, problems: Problems, budget: int | None = None) -> Outcome:
    """The slow half: the picture for link previews, compression and the checks."""
    site, theme, tiles = drafted.site, drafted.theme, drafted.tiles
    if budget:
        site = replace(site, budget=budget, budget_place=None)
    bundle = pack(with_preview(drafted.rendered, site, theme, tiles), site, theme)

    passed = [
        check_budget(bundle, site, budget is not None, problems),
        check_contrast(site, theme, tiles, problems),
    ]
    return Outcome(DONE if all(passed) else CHECK_FAILED, site, bundle, drafted.folders)
