"""What the studio shows of a draft: first its pages, then what the slow checks found."""

from collections.abc import Mapping

from gamereel.base.problems import Problem
from gamereel.base.site import Site
from gamereel.pack.bundle import assemble
from gamereel.pipeline import Draft
from gamereel.render.icons import app_tile
from studio.engine.forms import Plain
from studio.engine.pictures import picture
from studio.engine.project import project_of
from studio.engine.standalone import for_preview
from studio.engine.wording import located


def preview(text: str, files: Mapping[str, str]) -> Plain:
    """`site` leaves out the values that are wrong. It is None where that does not help."""
    project = project_of(text, files)
    sketch = project.sketch
    return {"site": sketch and _shown(sketch), "problems": located(project.problems, text)}


def check(text: str, files: Mapping[str, str]) -> Plain:
    """The meter speaks for the budget, so that is not among the problems."""
    project = project_of(text, files)
    draft, outcome = project.draft, project.outcome
    if draft is None or outcome.bundle is None:
        return {"problems": located(project.problems, text), "size": None}
    of_budget = [problem for problem in project.problems if _is_of_budget(problem, draft.site)]
    others = [problem for problem in project.problems if problem not in of_budget]
    return {
        "problems": located(others, text),
        "pages": _pages(outcome.bundle.files, draft),
        "size": {
            "weight": project.weight,
            "budget": draft.site.budget if project.has_own_budget else None,
        },
    }


def _is_of_budget(problem: Problem, site: Site) -> bool:
    return problem.place == (site.budget_place or site.place) and "budget" in problem.message


def _shown(draft: Draft) -> Plain:
    site = draft.site
    return {
        "pages": _pages(assemble(draft.rendered, site, draft.theme).files, draft),
        "title": site.title,
        "description": site.description,
        "languages": site.languages,
        "icon": picture(app_tile(site, draft.theme)),
        "tiles": [picture(tile) for tile in draft.tiles],
    }


def _pages(files: Mapping[str, bytes], draft: Draft) -> dict[str, str]:
    """By their paths from the site's root."""
    return {
        page.path: for_preview(files[page.file].decode(), files, draft.site)
        for page in draft.theme.pages.values()
    }
