"""The import record: what the last import brought, kept in the catalogue under `x-import`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gamereel.base.problems import InputError, Place
from gamereel.editing.yaml_text import INDENT, field_lines
from gamereel.importing.collect import Collection
from gamereel.importing.options import Options
from gamereel.importing.update.fingerprints import HASH_LETTERS, Fingerprint, Standing, name_key
from gamereel.importing.update.layout import Layout, layout_of
from gamereel.importing.update.listing import listing_of
from gamereel.read.catalogue.ids import slug

SECTION = "x-import"
COMMENT = 'What the last import brought, for "gamereel import --update". Leave it as it is.'
VERSION = 2
LIMIT = "limit"  # neither its key nor its form is the setting's, so that no search replaces both

_ABSENT, _OWNERS, _BGG = ".", "+", "bgg"
_TEXT_OPTIONS = ("columns", "sheet", "encoding", "language")
_HASH = re.compile(r"[\w-]{4}|\.", re.ASCII)
_WORD = re.compile(
    r"(?P<owners>\+?)(?P<standing>[!~]?)(?P<key>[\w-]{4}(?:[\w-]{4}(?=[:=]))?)"
    r"(?:=(?P<handle>[\w-]{8}))?:?(?P<hashes>(?:[\w-]{4}|\.)*)",
    re.ASCII,
)


@dataclass(frozen=True, slots=True)
class ImportRecord:
    games: Sequence[Fingerprint] = ()
    options: Options = field(default_factory=Options)
    layout: Layout = field(default_factory=Layout)
    limit: int | None = None  # the budget that an import wrote, in bytes
    version: int = VERSION
    wished: str | None = None  # in version 1, a hash of the headings that `columns` led to

    def as_fields(self) -> dict[str, object]:
        slots = sorted({slot for game in self.games for slot in _hashes(game)})
        fields = {
            "version": VERSION,
            **{option: getattr(self.options, option) for option in (*_TEXT_OPTIONS, "hidden")},
            "accepted": " ".join(sorted(self.options.accepted)),
            LIMIT: self.limit,
            "headings": " ".join(map("=".join, self.layout.headings.items())),
            "looks": " ".join(self.layout.looks),
            "fields": slots,
            "hashes": " ".join(_word(game, slots) for game in self.games),
        }
        return {key: value for key, value in fields.items() if value}

    def says_the_same(self, newer: "ImportRecord") -> bool:
        """The games' order is no reason to write a record again, and nor is its version."""
        if self.version == VERSION:
            return replace(self, games=()) == replace(newer, games=()) and _bag(self) == _bag(newer)
        return self.options == newer.options and _as_in_version_1(self) == _as_in_version_1(newer)


def record_text(found: Collection) -> str:
    """The section for a new catalogue, to stand above its games."""
    games = [with_handle(game, name_key(slug(game.name))) for game in listing_of(found).games]
    fields = ImportRecord(games, found.answers, layout_of(found)).as_fields()
    lines = "".join(f"{INDENT}{line}\n" for one in fields.items() for line in field_lines(*one))
    return f"# {COMMENT}\n{SECTION}:\n{lines}"


def with_limit(text: str, limit: int) -> str:
    """A new catalogue, whose record notes that its budget is the import's."""
    opening = f"\n{SECTION}:\n{INDENT}version: {VERSION}\n"
    return text.replace(opening, f"{opening}{INDENT}{LIMIT}: {limit}\n", 1)


def with_handle(game: Fingerprint, handle: str, is_written: bool = False) -> Fingerprint:
    """An id is noted if it is written in the catalogue, or is not the one that the name gives."""
    return replace(game, handle=handle if is_written or handle != game.key else "")


def read_record(section: Any, place: Place) -> ImportRecord:
    """An empty one where the catalogue has none."""
    if section is None:
        return ImportRecord()
    version = str(section.get("version")) if isinstance(section, dict) else ""
    if version.isdecimal() and int(version) > VERSION:
        message = f'"{SECTION}" was written by a newer gamereel.'
        raise InputError(place, message, "Update gamereel, and run this again.", code="record")
    try:
        return _read(section, int(version))
    except (AttributeError, KeyError, TypeError, ValueError):
        message = f'The record under "{SECTION}" is damaged.'
        hint = (
            f'Undo the change, or delete "{SECTION}:" and the indented lines below it. '
            "The next update then keeps every value that the catalogue has."
        )
        raise InputError(place, message, hint, code="record") from None


def _read(section: dict[str, Any], version: int) -> ImportRecord:
    def text(key: str) -> str:
        return str(section.get(key, "").strip())

    words, slots = [], []
    if not section.keys().isdisjoint(("fields", "hashes")):
        words, slots = section["hashes"].split(), [slot.strip() for slot in section["fields"]]
    columns, sheet, encoding, language = (text(key) or None for key in _TEXT_OPTIONS)
    accepted = frozenset(text("accepted").split())
    record = ImportRecord(
        games=[_game(word, slots) for word in words],
        options=Options(columns, sheet, text("hidden") == "true", encoding, language, accepted),
        limit=int(text(LIMIT) or 0) or None,
        version=version,
    )
    if version == 1:
        return replace(record, wished=text("headings") or None)
    headings = dict(one.split("=") for one in text("headings").split())
    return replace(record, layout=Layout(headings, text("looks").split()))


def _hashes(game: Fingerprint) -> dict[str, str]:
    return {**game.hashes, _BGG: game.bgg} if game.bgg else dict(game.hashes)


def _word(game: Fingerprint, slots: Sequence[str]) -> str:
    hashes = _hashes(game)
    lead = _OWNERS * game.is_owners + game.standing.value + game.key
    handle = game.handle and f"={game.handle}"
    return f"{lead}{handle}:{''.join(hashes.get(slot, _ABSENT) for slot in slots)}"


def _game(word: str, slots: Sequence[str]) -> Fingerprint:
    if not (parts := _WORD.fullmatch(word)):
        raise ValueError(word)
    by_slot = zip(slots, _HASH.findall(parts["hashes"]), strict=True)
    hashes = {slot: one for slot, one in by_slot if one != _ABSENT}
    bgg, handle = hashes.pop(_BGG, ""), parts["handle"] or ""
    standing = Standing(parts["standing"])
    return Fingerprint(parts["key"], hashes, bgg, handle, bool(parts["owners"]), standing)


def _bag(record: ImportRecord) -> list[str]:
    slots = sorted({slot for game in record.games for slot in _hashes(game)})
    return [*slots, *sorted(_word(game, slots) for game in record.games)]


def _as_in_version_1(record: ImportRecord) -> list[str]:
    games = (
        Fingerprint(one.key[:HASH_LETTERS], one.hashes, "", "", one.is_owners)
        for one in record.games
    )
    return _bag(ImportRecord(list(games)))
