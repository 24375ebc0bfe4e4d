"""A draft as gamereel builds it: the catalogue's text, and the files that lie beside it."""

import base64
import contextlib
import re
import tempfile
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from gamereel import pipeline
from gamereel.api.sizing import NO_BUDGET_BYTES, follow_budget, is_budget_ours
from gamereel.base.command import BAD_INPUT, CATALOGUE
from gamereel.base.problems import BadValueError, Problems, quoted
from gamereel.base.site import Game
from gamereel.editing.catalogue import CatalogueText
from studio.engine.forms import Plain, opened
from studio.engine.wording import path_of

NO_NAME = "?"


class Source(NamedTuple):
    text: str
    files: Mapping[str, str]  # as base64


class Project:
    """Each half of the build runs once, when it is first needed."""

    def __init__(self, text: str, files: Mapping[str, str]) -> None:
        self.text = text
        self.problems = Problems()
        self.files = {
            path.as_posix(): base64.b64decode(data)
            for name, data in files.items()
            if _is_beside(path := PurePosixPath(name.replace("\\", "/")))
        }
        self._folder = tempfile.TemporaryDirectory()
        self.catalogue = Path(self._folder.name, CATALOGUE.name)
        for name, content in self.files.items():
            file = self.catalogue.parent / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)

    @cached_property
    def draft(self) -> pipeline.Draft | None:
        draft = pipeline.draft(self.catalogue, self.problems, text=self.text)
        for game in draft.site.games if draft else ():
            _check_links(game, self.problems)
        return draft

    @cached_property
    def sketch(self) -> pipeline.Draft | None:
        """The draft, or else what it would be without the values that are wrong."""
        if self.draft or not (written := opened(self.text)):
            return self.draft
        mended, games = CatalogueText(self.text), written.games
        for problem in self.problems:
            if problem.severity == "error":
                with contextlib.suppress(BadValueError):  # other games share the value
                    _leave_out(path_of(problem, written), mended, games)
        return pipeline.draft(self.catalogue, Problems(), text=mended.text)

    @cached_property
    def has_own_budget(self) -> bool:
        """One that the person wrote is a limit. Any other follows the list."""
        catalogue = opened(self.text)
        return catalogue is not None and not is_budget_ours(catalogue)

    @cached_property
    def outcome(self) -> pipeline.Outcome:
        if self.draft is None:
            return pipeline.Outcome(BAD_INPUT)
        budget = None if self.has_own_budget else NO_BUDGET_BYTES
        return pipeline.finish(self.draft, self.problems, budget)

    @property
    def weight(self) -> int:
        return max((page.weight for page in self.outcome.pages), default=0)

    @cached_property
    def fitted_text(self) -> str:
        """With the budget that the command line needs in order to build it."""
        if not self.draft or self.has_own_budget or self.weight <= self.draft.site.budget:
            return self.text
        catalogue = CatalogueText(self.text)
        follow_budget(catalogue, self.weight)
        return catalogue.text


def _check_links(game: Game, problems: Problems) -> None:
    """A word is a valid link to a file beside the page, but a site from the studio has none."""
    for key, place in game.link_places.items():
        if (link := getattr(game, key)) and not re.search(r"[/.#?]", link):
            hint = "Write it like https://example.org/game."
            problems.warn(place, f"{quoted(link)} leads to no web page.", hint, "link")


def _is_beside(path: PurePosixPath) -> bool:
    return bool(path.name) and not path.is_absolute() and ".." not in path.parts


def _leave_out(path: list[str | int], catalogue: CatalogueText, games: list[Plain]) -> None:
    match path:
        case ["site", str(key), *_]:
            catalogue.set_setting(key, None)
        case ["games", int(index), *keys]:
            key = str(keys[0]) if keys and {"name", "builtin"} & games[index].keys() else "name"
            catalogue.set_field(index, key, NO_NAME if key == "name" else None)


def project_of(text: str, files: Mapping[str, str]) -> Project:
    return _latest(text, tuple(files.items()))


@lru_cache(maxsize=1)
def _latest(text: str, files: tuple[tuple[str, str], ...]) -> Project:
    return Project(text, dict(files))
