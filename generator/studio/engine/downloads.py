"""What a person takes away."""

import base64
from collections.abc import Iterable, Mapping

import gamereel
from gamereel.api.paper import PrintResult
from gamereel.api.sizing import NO_BUDGET_BYTES
from gamereel.base.command import CATALOGUE, DONE
from gamereel.base.problems import Problem
from gamereel.base.site import EXTRAS, Site
from gamereel.base.theme import TABLE
from gamereel.editing.catalogue import CatalogueText
from studio.engine.archives import with_archive, zipped
from studio.engine.forms import Plain
from studio.engine.origins import followed
from studio.engine.project import Project, project_of
from studio.engine.published import published
from studio.engine.standalone import for_memory_stick
from studio.engine.wording import plain

PICKER_FILE = "index.html"


def site(text: str, files: Mapping[str, str]) -> Plain:
    """All that `gamereel build` writes, and what reopens it, as a zip."""
    project = project_of(text, files)
    outcome = project.outcome
    if outcome.exit_code != DONE or outcome.bundle is None or outcome.site is None:
        return _refusal(project.problems)
    reopens = _for_reopening(project, outcome.site)
    return _file(zipped({**outcome.bundle.files, **reopens}, CATALOGUE.name))


def page(text: str, files: Mapping[str, str]) -> Plain:
    """The picker alone. Whatever is a page of its own is left out."""
    project = project_of(text, files)
    outcome = project.outcome
    if outcome.exit_code != DONE or outcome.site is None:
        return _refusal(project.problems)
    alone = CatalogueText(text)
    for index in reversed([at for at, game in enumerate(outcome.site.games) if game.builtin]):
        alone.remove_game(index)
    extras = EXTRAS if outcome.site.extras is None else outcome.site.extras
    alone.set_setting("extras", [extra for extra in extras if extra != TABLE])
    result = gamereel.build(project.catalogue, text=alone.text, budget=NO_BUDGET_BYTES)
    if not result.ok:
        return _refusal(result.problems)
    html = for_memory_stick(result.files[PICKER_FILE].decode(), result.files)
    archive = zipped(_for_reopening(project, outcome.site), CATALOGUE.name)
    return _file(with_archive(html, archive).encode())


def work(text: str, files: Mapping[str, str], typed_over: str | None = None) -> Plain:
    """The catalogue as it is, even with mistakes, where `gamereel build` looks for it."""
    project = project_of(text, files)
    beside = {CATALOGUE.name: followed(project.fitted_text, typed_over).encode(), **project.files}
    placed = {(CATALOGUE.parent / name).as_posix(): data for name, data in beside.items()}
    return _file(zipped(placed, CATALOGUE.as_posix()))


def catalogue(text: str, files: Mapping[str, str], typed_over: str | None = None) -> Plain:
    return _file(followed(project_of(text, files).fitted_text, typed_over).encode())


def cards(text: str, files: Mapping[str, str]) -> Plain:
    return _printed(gamereel.qr_cards(project_of(text, files).catalogue, text=text))


def booklet(text: str, files: Mapping[str, str]) -> Plain:
    return _printed(gamereel.booklet(project_of(text, files).catalogue, text=text))


def deck(text: str, files: Mapping[str, str]) -> Plain:
    """Cards to cut out and draw from a box."""
    return _printed(gamereel.booklet(project_of(text, files).catalogue, text=text, cards=True))


def _printed(result: PrintResult) -> Plain:
    return _file(result.html.encode()) if result.ok else _refusal(result.problems)


def _for_reopening(project: Project, built: Site) -> dict[str, bytes]:
    logo = {built.logo.file: built.logo.data} if built.logo else {}
    return {CATALOGUE.name: published(CatalogueText(project.text), built).encode(), **logo}


def _file(data: bytes) -> Plain:
    return {"data": base64.b64encode(data).decode(), "problems": []}


def _refusal(problems: Iterable[Problem]) -> Plain:
    return {"data": None, "problems": [plain(one) for one in problems if one.severity == "error"]}
