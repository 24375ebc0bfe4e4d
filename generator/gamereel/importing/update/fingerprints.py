"""A game reduced to a short hash of each value, which is all that a record keeps of it."""

import base64
import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import lru_cache
from typing import Any

from gamereel.base.words import words

HASH_LETTERS = 4
KEY_LETTERS = 8  # a name's key has to differ from 20,000 others, and a value's hash from one
_BGG_LINK = re.compile(r"https?://(?:www\.)?(?:boardgamegeek\.com|bgg\.cc)/\w+/0*([0-9]+)\b")


class Standing(Enum):
    """Where a recorded game was after the last update. The values are the record's signs."""

    PRESENT = ""
    DELETED = "!"  # by the owner
    PRUNED = "~"


@dataclass(frozen=True, slots=True)
class Fingerprint:
    """A slot is a field, as in "rules", or one language of it, as in "rules.de"."""

    key: str  # of its name, whatever the case and punctuation; from version 1, only its start
    hashes: Mapping[str, str]  # by slot
    bgg: str = ""  # the hash of its id at BoardGameGeek
    handle: str = ""  # the key of its id in the catalogue, where the name does not give that
    is_owners: bool = False  # the owner had added the game before the list had it
    standing: Standing = Standing.PRESENT
    # The rest is never stored. For a recorded game it is what can be found again.
    values: Mapping[str, Any] = field(default_factory=dict, compare=False)  # by slot
    name: str = field(default="", compare=False)
    aliases: tuple[str, ...] = field(default=(), compare=False)  # other names that it goes by


def hash_of(value: Any) -> str | None:
    """Of text, or a list or dict of it. Records store these, so the method must never change."""
    return None if value is None else _digest(_flat(value))[:HASH_LETTERS]


@lru_cache(maxsize=2**15)  # the list and the catalogue have mostly the same names
def name_key(name: str) -> str:
    return _digest(" ".join(words(name)) or name)


def field_of(slot: str) -> str:
    return slot.partition(".")[0]


def fingerprint(name: str, values: Mapping[str, Any], bgg: object = None) -> Fingerprint:
    hashes = {slot: _digest(_flat(value))[:HASH_LETTERS] for slot, value in values.items()}
    names = (str(value) for slot, value in values.items() if field_of(slot) == "name")
    return Fingerprint(
        name_key(name),
        hashes,
        hash_of(str(bgg)) or "" if bgg else _bgg_in(values),
        values=values,
        name=name,
        aliases=tuple(one for one in names if one != name),
    )


def restored(recorded: Fingerprint, others: Sequence[Fingerprint]) -> Fingerprint:
    """With those of its values in plain that one of the `others` still has."""
    for other in others:
        if (other.key, other.bgg, other.hashes) == (recorded.key, recorded.bgg, recorded.hashes):
            return replace(recorded, values=other.values, name=other.name)
    plain = {
        (field_of(slot), other.hashes[slot]): value
        for other in others
        for slot, value in other.values.items()
    }
    found = ((slot, plain.get((field_of(slot), one))) for slot, one in recorded.hashes.items())
    values = {**recorded.values, **{slot: value for slot, value in found if value is not None}}
    names = (str(value) for slot, value in values.items() if field_of(slot) == "name")
    return named(replace(recorded, values=values, bgg=recorded.bgg or _bgg_in(values)), names)


def named(recorded: Fingerprint, names: Iterable[str]) -> Fingerprint:
    """With its name in plain and its whole key, if that is among `names`."""
    for name in () if recorded.name else names:
        if (key := name_key(name)).startswith(recorded.key):
            return replace(recorded, key=key, name=name)
    return recorded


def _bgg_in(values: Mapping[str, Any]) -> str:
    link = _BGG_LINK.match(str(values.get("url", "")))
    return _digest(link[1])[:HASH_LETTERS] if link else ""


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        value = [part for pair in value.items() for part in pair]
    return value if isinstance(value, str) else "\0".join(map(_flat, value))


@lru_cache(maxsize=1024)
def _digest(text: str) -> str:
    digest = hashlib.sha256(text.encode(errors="replace")).digest()
    return base64.urlsafe_b64encode(digest).decode()[:KEY_LETTERS]
