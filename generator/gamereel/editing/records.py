"""Reads and sets a record's fields under whichever spelling the catalogue uses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gamereel.editing.mappings import MappingText, require_unshared
from gamereel.editing.spans import Span
from gamereel.editing.yaml_text import inline
from gamereel.read.catalogue.fields import GAME_KEYS, TILE_KEYS
from gamereel.read.catalogue.settings import SITE_KEYS
from gamereel.read.yaml.shapes import Field


@dataclass(frozen=True, slots=True)
class Spelling:
    keys: Mapping[str, str] = field(default_factory=dict)  # each spelling's proper key
    alone: str | None = None  # the field that a single value stands for
    inner: Mapping[str, "Spelling"] = field(default_factory=dict)

    def key(self, typed: str) -> str:
        word = typed.strip().casefold()
        return self.keys.get(word, word if not self.keys else typed)

    def under(self, key: str) -> "Spelling":
        return self.inner.get(key) or Spelling()

    def fields(self, value: Any) -> dict[str, Any]:
        """A record's fields by their proper keys, without the blank ones."""
        if not isinstance(value, dict):
            return {self.alone: value} if self.alone and value else {}
        found: dict[str, Any] = {}
        for typed, one in value.items():
            key = self.key(typed)
            found.setdefault(key, self.inner[key].fields(one) if key in self.inner else one)
        return {key: one for key, one in found.items() if one not in ("", {})}


def _keys(fields: Sequence[Field]) -> dict[str, str]:
    return {key: one.name for one in fields for key in (one.name, *one.aliases)}


GAME = Spelling(_keys(GAME_KEYS), "name", {"tile": Spelling(_keys(TILE_KEYS), "mark")})
TOP = Spelling(inner={"site": Spelling(_keys(SITE_KEYS), "title")})


def with_value(
    text: str, record: Span, spelling: Spelling, path: Sequence[str], value: object, newline: str
) -> str:
    """`text` with the value at `path` set, or removed where it is None."""
    written, *deeper = path
    key = spelling.key(written)
    mapping, inner = MappingText(text, record, newline), spelling.under(key)
    pair = mapping.find(lambda typed: spelling.key(typed) == key)
    if deeper and pair and pair[1].is_mapping:
        if value is not None or inner.fields(pair[1].value).keys() - deeper[:1]:
            return with_value(text, pair[1], inner, deeper, value, newline)
        require_unshared(pair[1])
    old = spelling.fields(record.value).get(key)
    value = _nested(old, inner, deeper, value)
    if pair and value is None:
        return mapping.remove(*pair)
    if pair:
        return mapping.replace(*pair, value)
    if value is None:  # a merge may bring it, and only a blank overrides that
        return text if old is None else mapping.append(written, None)
    return mapping.append(written, value)


def _nested(old: Any, spelling: Spelling, path: Sequence[str], value: object) -> object:
    if not path:
        return value
    fields = spelling.fields(old)
    fields[path[0]] = _nested(fields.get(path[0]), spelling.under(path[0]), path[1:], value)
    return {key: one for key, one in fields.items() if one is not None} or None


def path_at(record: Span, spelling: Spelling, at: int) -> list[str]:
    """The keys that lead to the place `at` in the text."""
    for key, value in reversed(record.pairs):
        if key.start <= at:
            name = spelling.key(str(key.value))
            return [name, *path_at(value, spelling.under(name), at)]
    return []


def as_read(value: object) -> Any:
    """A value as it is read back once written: text, lists and dicts."""
    if isinstance(value, list | tuple):
        return [as_read(item) for item in value]
    if isinstance(value, Mapping):
        return {key: as_read(item) for key, item in value.items()}
    return value if isinstance(value, str) else inline(value)
