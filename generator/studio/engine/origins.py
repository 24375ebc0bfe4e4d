"""Which column a text came from, so that it can leave with that column.

The import record knows this of the texts that an update brought, until they are edited. The
section kept here knows it of edited texts, and of lists that were only added.
docs/stored-formats.md describes it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from gamereel.base.problems import BadValueError, InputError, Place
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.comparing import Game, same_games, texts_in
from gamereel.importing.meanings import compact
from gamereel.importing.rereading import TELLING_LETTERS, is_made_of
from gamereel.importing.update.fingerprints import field_of, hash_of
from gamereel.importing.update.record import SECTION as RECORD
from gamereel.importing.update.record import ImportRecord, read_record

SECTION = "x-origins"
COMMENT = "Which texts came from which column, as hashes, in case you make it private."
FREE_TEXTS = ("text", "rules", "where", "tags", "kind", "url", "video")

Columns = Sequence[Mapping[str, Any]]  # as the import reports them


class Origin(NamedTuple):
    field: str
    heading: str  # its hash as in the record, or "" where there is none or it is forgotten


Hashes = dict[Origin, set[str]]


@contextmanager
def following(catalogue: CatalogueText, index: int, field: str) -> Iterator[None]:
    """A text that the edit within makes of a column's text comes from that column too."""
    if field not in FREE_TEXTS:
        yield
        return
    before = catalogue.games[index].get(field)
    yield
    typed = set(texts_in(catalogue.games[index].get(field)))
    if not before or not typed:
        return
    noted = _noted(catalogue)
    for origin, old in [*_traced([{field: before}], _recorded(catalogue), noted)]:
        noted[origin] |= {_hash(text) for text in typed if is_made_of(text, old)}
    _write(catalogue, noted)


def followed(text: str, typed_over: str | None) -> str:
    """The same for edits of the YAML, which began at `typed_over`.

    They are followed only when the origins are needed, or the text would change under the caret.
    """
    if not typed_over or typed_over == text:
        return text
    try:
        old, new = CatalogueText(typed_over), CatalogueText(text)
    except (InputError, BadValueError):
        return text
    before, now, known = old.games, new.games, (_recorded(old), _noted(old))
    pairs, noted = same_games(now, before), _noted(new)
    paired = set(pairs.values())
    # A game that was renamed may be any of those that seem to be gone.
    gone: dict[Origin, set[str]] = defaultdict(set)
    for origin, cell in _traced((one for at, one in enumerate(before) if at not in paired), *known):
        gone[origin] |= _runs(cell)
    for at, game in enumerate(now):
        if at not in pairs:
            for origin, runs in gone.items():
                noted[origin] |= {_hash(t) for t in _texts(game, origin) if runs & _runs(t)}
        elif any(game.get(key) != before[pairs[at]].get(key) for key in FREE_TEXTS):
            for origin, cell in _traced([before[pairs[at]]], *known):
                noted[origin] |= {_hash(t) for t in _texts(game, origin) if is_made_of(t, cell)}
    _write(new, noted)
    return new.text


def _texts(game: Game, origin: Origin) -> Iterator[str]:
    return texts_in(game.get(origin.field))


def _runs(text: str) -> set[str]:
    starts = range(max(1, len(text) - TELLING_LETTERS + 1))
    return {text[at : at + TELLING_LETTERS].casefold() for at in starts}


def note_added(catalogue: CatalogueText, listed: Iterable[Game], columns: Columns) -> None:
    noted, headings = _noted(catalogue), _headings(columns)
    for slot, value in _by_slot(listed):
        noted[_origin(slot, headings)].update(map(_hash, texts_in(value)))
    _write(catalogue, noted)


def tidied(text: str) -> str:
    """Without the hashes of texts that are gone."""
    if SECTION not in text:
        return text
    catalogue = CatalogueText(text)
    _write(catalogue, _noted(catalogue))
    return catalogue.text


def texts_of_changed(catalogue: CatalogueText, old: Columns, new: Columns) -> dict[str, set[str]]:
    """By field, the texts from columns that `new` does not read for it, whichever list had them."""
    still = {(one["number"], field_of(one["field"])) for one in new if one["field"]}
    headings = _headings(old)
    changed = {
        _origin(one["field"], headings)
        for one in old
        if one["field"] and (one["number"], field_of(one["field"])) not in still
    }
    changed |= {origin._replace(heading="") for origin in changed}
    texts = defaultdict(set)
    for origin, text in _traced(catalogue.games, _recorded(catalogue), _noted(catalogue)):
        if origin in changed:
            texts[origin.field].add(text)
    return texts


def _traced(games: Iterable[Game], *known: Hashes) -> Iterator[tuple[Origin, str]]:
    """The record has one hash for all of a game's tags, and the section has one for each."""
    sources = [source for hashes in known for source in hashes.items()]
    for slot, value in _by_slot(games):
        for origin, hashes in sources:
            if origin.field == field_of(slot):
                is_whole = hash_of(value) in hashes
                yield from ((origin, t) for t in texts_in(value) if is_whole or _hash(t) in hashes)


def _by_slot(games: Iterable[Game]) -> Iterator[tuple[str, Any]]:
    for game in games:
        for field in filter(game.get, FREE_TEXTS):
            if isinstance(value := game[field], dict):
                yield from ((f"{field}.{code}", one) for code, one in value.items() if one)
            else:
                yield field, value


def _headings(columns: Columns) -> dict[str, str]:
    labels = defaultdict(set)
    for one in columns:
        if one["field"] and one["heading"]:
            labels[one["field"]].add(compact(one["heading"]))
    return {slot: hash_of(sorted(each)) or "" for slot, each in labels.items()}


def _origin(slot: str, headings: Mapping[str, str]) -> Origin:
    field = field_of(slot)
    return Origin(field, headings.get(slot) or headings.get(field, ""))


def _hash(text: str) -> str:
    return hash_of(text) or ""


def _recorded(catalogue: CatalogueText) -> Hashes:
    try:
        record = read_record(catalogue.section(RECORD), Place(RECORD))
    except InputError:
        record = ImportRecord()  # the next update says what is wrong with it
    hashes = defaultdict(set)
    for game in record.games:
        for slot, one in game.hashes.items():
            hashes[_origin(slot, record.layout.headings)].add(one)
    return hashes


def _noted(catalogue: CatalogueText) -> Hashes:
    section = catalogue.section(SECTION)
    hashes = defaultdict(set)
    for key, words in section.items() if isinstance(section, dict) else ():
        field, _, heading = key.partition(".")
        hashes[Origin(field, heading)] = set(str(words).split())
    return hashes


def _write(catalogue: CatalogueText, noted: Hashes) -> None:
    present = defaultdict(set)
    for origin, text in _traced(catalogue.games, noted) if any(noted.values()) else ():
        present[origin].add(_hash(text))
    if present == _noted(catalogue):
        return
    if fields := {".".join(key): " ".join(sorted(present[key])) for key in sorted(present)}:
        catalogue.set_section(SECTION, fields, COMMENT)
    else:
        catalogue.remove_section(SECTION, COMMENT)
