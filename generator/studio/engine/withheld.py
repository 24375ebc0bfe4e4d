"""Remembers the columns that the person made private, so that no later list publishes them.

The import record does so for updates alone. This also holds for a list that is added, or that
takes the games' place. docs/stored-formats.md describes the section.
"""

import hashlib
from collections.abc import Iterable

from gamereel.base.site import GAME_FIELDS
from gamereel.base.words import words
from studio.engine.forms import Plain, opened

SECTION = "x-studio"
COMMENT = "The columns that you made private in the studio, as hashes of their headings."
VERSION = 1
HASH_DIGITS = 8
_OPTIONAL = {one.key for one in GAME_FIELDS} - {"name"}


def as_option(text: str, columns: Iterable[Plain], option: str | None) -> str | None:
    """The `columns` option that keeps them private, if the reading with `option` took any."""
    hashes = _stored(text)
    fields = {field for one in columns if (field := _published(one)) and _hash(one) in hashes}
    if not fields:
        return None
    wishes = (option or "").lstrip("+").split(",")
    others = [wish for wish in wishes if wish and wish.partition("=")[0] not in fields]
    sign = "" if option and not option.startswith("+") else "+"
    return sign + ",".join([*others, *(f"{field}=" for field in sorted(fields))])


def not_proposed(text: str, columns: Iterable[Plain]) -> list[Plain]:
    """The columns of a question, with the private ones shown as private."""
    hashes = _stored(text)
    return [
        one | {"field": None, "guess": None} if _hash(one) in hashes else one for one in columns
    ]


def noted(text: str, draft: str, earlier: Plain | None, columns: list[Plain]) -> str:
    """`text` with the draft's private columns, and those that only `earlier` took."""
    before = {_hash(one) for one in earlier["columns"] if _published(one)} if earlier else set()
    hashes = (_stored(draft) | before) - {_hash(one) for one in columns if one["field"]} - {""}
    if hashes == _stored(text) or not (catalogue := opened(text)):
        return text
    if hashes:
        catalogue.set_section(SECTION, {"version": VERSION, "private": sorted(hashes)}, COMMENT)
    else:
        catalogue.remove_section(SECTION, COMMENT)
    return catalogue.text


def _published(column: Plain) -> str | None:
    field: str | None = column["field"]
    return field if field and field.partition(".")[0] in _OPTIONAL else None


def _hash(column: Plain) -> str:
    heading = " ".join(words(column["heading"]))
    return heading and hashlib.sha256(heading.encode()).hexdigest()[:HASH_DIGITS]


def _stored(text: str) -> set[str]:
    """Later versions keep the key `private`, so it is read whatever the version."""
    catalogue = opened(text) if SECTION in text else None
    section = catalogue.section(SECTION) if catalogue else None
    hashes = section.get("private") if isinstance(section, dict) else None
    return set(map(str, hashes)) if isinstance(hashes, list) else set()
