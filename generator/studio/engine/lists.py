"""What a list would make of the draft. The importer reads it, asks about it and merges it."""

import base64
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from gamereel.api.importing import ImportResult, import_list
from gamereel.api.updating import update_list
from gamereel.base.problems import InputError, Place, Problem
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.comparing import Game, same_games, texts_in
from gamereel.importing.joining import add_new, new_names, remove_unlisted, take_returns
from gamereel.importing.options import Options
from gamereel.importing.rereading import Reading, corrected
from gamereel.importing.update.record import SECTION as RECORD
from gamereel.importing.update.record import read_record
from studio.engine import origins, withheld
from studio.engine.comments import without_quotes
from studio.engine.disclosures import disclosures
from studio.engine.forms import Plain, opened
from studio.engine.listing import listing_of, without_list
from studio.engine.losses import losses
from studio.engine.opening import bare_site, own_work
from studio.engine.project import Source, project_of
from studio.engine.replacing import own_part, with_own_part

REMEMBERED = ("columns", "sheet", "hidden", "encoding")


@dataclass(frozen=True, slots=True)
class _Brought:
    """A list, with the answers that the person has given on it."""

    options: Plain  # of `import_list`
    draft: Source
    language: str  # the studio's
    pointed: bool  # whether the person has chosen each column
    dates: bool = True  # whether the games that it adds count as new

    def imported(self) -> ImportResult:
        return self._read(import_list)

    def merged(self, prune: bool = False) -> ImportResult:
        text, path = self.draft.text, project_of(*self.draft).catalogue
        update = partial(update_list, catalogue=path, prune=prune, dates=self.dates)
        result = self._read(partial(update, text))
        has_loans = any(one["field"] == "available" for one in result.report["columns"])
        if not result.ok or not has_loans or result.report["had_record"]:
            return result
        # Otherwise a reopened site's loans would count as the owner's edits, and stay.
        catalogue = CatalogueText(text)
        take_returns(catalogue, result.games)
        return result if catalogue.text == text else self._read(partial(update, catalogue.text))

    def answered(self) -> "_Brought":
        return replace(self, options=self.options | {"yes": True})

    def as_remembered(self) -> "_Brought":
        """So that an import reads it as an update would, without the work of merging."""
        given = {key: one for key, one in self.options.items() if key in REMEMBERED}
        try:
            section = (opened(self.draft.text) or CatalogueText("")).section(RECORD)
            options = Options(**given).over(read_record(section, Place(RECORD)).options)
        except InputError:
            return self  # the update says what is wrong with the record
        return replace(
            self, options=self.options | {key: getattr(options, key) for key in REMEMBERED}
        )

    def _read(self, function: Callable[..., ImportResult]) -> ImportResult:
        result = function(**self.options, trial=False)
        if self.pointed or not result.ok:
            return result
        columns = withheld.as_option(
            self.draft.text, result.report["columns"], self.options.get("columns")
        )
        return function(**self.options | {"columns": columns}, trial=False) if columns else result


def bring(
    text: str,
    files: Mapping[str, str],
    sample: bool,
    language: str,
    name: str,
    data: str | Mapping[str, str],
    way: str,
    earlier: Plain | None = None,
    pointed: bool = False,
    typed_over: str | None = None,
    **answers: Any,
) -> Plain:
    """page/answers.ts describes the arguments, and the listing that this gives."""
    text = origins.followed(text, typed_over)
    draft = Source(own_part(text) if sample else text, files)
    content = _decoded(data)
    try:
        own = own_work(content, name)
        work = own or bare_site(content, name)
    except InputError as error:
        return without_list(error.problem)
    if work:
        found = {"losses": losses(draft, work), "isReadBack": not own}
        return without_list() | work._asdict() | found

    if way != "replace" and not opened(draft.text):
        message = "The catalogue is not valid YAML."
        return without_list(Problem("error", Place(name), message, code="catalogue"))

    brought = _Brought({"data": content, "name": name, **answers}, draft, language, pointed)
    if earlier and way != "replace":
        brought = _read_again(brought, earlier, way)
    result, way = _taken(brought, way)
    listing: Plain = listing_of(result, way, earlier) | {"files": files}
    if not result.ok:
        return listing | {"columns": withheld.not_proposed(text, listing["columns"])}
    after = withheld.noted(origins.tidied(result.text), text, earlier, result.report["columns"])
    lost = losses(draft, Source(after, files))
    if (old := opened(draft.text)) and (new := opened(after)):
        chosen = _chosen(earlier["columns"], result.report["columns"]) if earlier else set()
        lost[:0] = disclosures(result.games, old, new, chosen)
    return listing | {"text": after, "losses": lost}


def _chosen(proposed: origins.Columns, read: origins.Columns) -> set[str]:
    """The fields to which the person has just given a column."""
    before = {(one["number"], one["field"]) for one in proposed}
    return {one["field"] for one in read if (one["number"], one["field"]) not in before}


def _decoded(data: str | Mapping[str, str]) -> bytes | dict[str, bytes]:
    if isinstance(data, str):
        return base64.b64decode(data)
    return {path: base64.b64decode(one) for path, one in data.items()}


def _read_again(brought: _Brought, earlier: Plain, way: str) -> _Brought:
    """With a draft from which all is gone that only the earlier reading brought."""
    result = (brought if way == "add" else brought.as_remembered()).answered().imported()
    if not result.ok:
        return brought
    old, new = Reading.of(earlier["games"], earlier), Reading.of(result.games, result.report)
    met = opened(earlier["met"]) or CatalogueText("")
    text, traced = brought.draft.text, {}
    if old.sheet == new.sheet and (before := opened(text)):
        traced = origins.texts_of_changed(before, earlier["columns"], result.report["columns"])
    text = corrected(text, old, new, met, traced)
    text = without_quotes(text, {*_cells(old.games)} - {*_cells(new.games)})
    # Games that were there before the list came are not new, whatever their names are now.
    dates = _known(met, text) >= max(1, _known(met, brought.draft.text))
    return replace(brought, draft=brought.draft._replace(text=text), dates=dates)


def _cells(games: Sequence[Game]) -> Iterator[str]:
    return texts_in([game.get(key) for game in games for key in origins.FREE_TEXTS])


def _known(met: CatalogueText, text: str) -> int:
    catalogue = opened(text)
    return len(same_games(met.games, catalogue.games)) if catalogue else 0


def _taken(brought: _Brought, way: str) -> tuple[ImportResult, str]:
    """The result, and the way in which it came about."""
    draft = opened(brought.draft.text)
    if way == "replace" or not draft or not draft.games:
        return _replaced(brought), "replace"
    if way == "add":
        return _added(brought.imported(), brought), way
    if way in ("prune", "trim"):  # the studio itself asks before anything is removed
        result = brought.answered().merged(prune=True)
        return (_trimmed(result) if way == "trim" and result.ok else result), "prune"
    result = brought.merged()
    if result.report["needs"] and (alone := _as_another_list(result, brought, draft)):
        return _added(alone, brought), "add"
    return result, "update"


def _as_another_list(
    stopped: ImportResult, brought: _Brought, draft: CatalogueText
) -> ImportResult | None:
    """The list by itself, if the import is sure of it and it has only other games."""
    if [one["code"] for one in stopped.report["questions"]] == ["other-list"]:
        brought = replace(brought, options=brought.options | stopped.report["options"])
    alone = brought.imported()
    return alone if alone.ok and not same_games(alone.games, draft.games) else None


def _replaced(brought: _Brought) -> ImportResult:
    result = brought.imported()
    if not result.ok:
        return result
    language = None if result.report["language"] else brought.language
    text = with_own_part(result.text, brought.draft.text, language)
    draft = opened(brought.draft.text)
    added = new_names(result.games, draft.games) if draft and draft.games else []
    return replace(result, text=text, report=result.report | {"added": added})


def _added(result: ImportResult, brought: _Brought) -> ImportResult:
    if not result.ok:
        return result
    catalogue = CatalogueText(brought.draft.text)
    added, known = add_new(catalogue, result.games, brought.dates)
    origins.note_added(catalogue, result.games, result.report["columns"])
    report = result.report | {"added": added, "known": known}
    return replace(result, text=catalogue.text, report=report)


def _trimmed(result: ImportResult) -> ImportResult:
    catalogue = CatalogueText(result.text)
    pruned = [*result.report["pruned"], *remove_unlisted(catalogue, result.games)]
    report = result.report | {"pruned": pruned, "left": []}
    return replace(result, text=catalogue.text, report=report)
