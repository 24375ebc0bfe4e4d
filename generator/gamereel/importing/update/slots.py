"""A game's values by slot, so that each language of a text is merged by itself."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gamereel.base.fields import Value
from gamereel.base.problems import BadValueError
from gamereel.base.site import GAME_FIELDS
from gamereel.importing.update.fingerprints import Fingerprint, field_of, hash_of
from gamereel.read.catalogue.texts import parse_language
from gamereel.read.catalogue.values import parse_flag

KEYS = tuple(one.key for one in GAME_FIELDS)
_TEXTS = {one.key for one in GAME_FIELDS if one.value in (Value.TEXT, Value.PROSE, Value.KIND)}


class Slots:
    """`filled` are those that the list has a column for. `language` is the site's default."""

    def __init__(self, filled: Collection[str], language: str) -> None:
        self.filled = frozenset(one if field_of(one) in _TEXTS else field_of(one) for one in filled)
        self._language = language
        self._languages: dict[str, list[str]] = defaultdict(list)
        for key, _, code in sorted(slot.partition(".") for slot in self.filled):
            if code:
                self._languages[key].append(code)

    def split(self, game: Mapping[str, Any]) -> dict[str, Any]:
        """One text for all languages stands in each that the list has a column for."""
        values: dict[str, Any] = {}
        for key in filter(game.__contains__, KEYS):
            value = game[key]
            if isinstance(value, dict):
                values |= {
                    f"{key}.{language_code(code)}": text for code, text in value.items() if text
                }
            elif key == "available":  # yes goes without saying, and no has many spellings
                values |= {} if _is_yes(value) else {key: "false"}
            elif key in self._languages:
                values |= {f"{key}.{code}": value for code in self._languages[key]}
            else:
                values[key] = value
        return values

    def as_today(self, recorded: Fingerprint) -> Fingerprint:
        """A column may have gained its language in the heading since, or lost it."""

        def today(slot: str) -> str:
            key = field_of(slot)
            main = f"{key}.{self._main(key)}"
            if slot == key and key in self._languages and main not in recorded.hashes:
                return main
            is_plain_now = key in self.filled and key not in self._languages
            return key if slot == main and is_plain_now and key not in recorded.hashes else slot

        hashes = {today(slot): one for slot, one in recorded.hashes.items()}
        return recorded if hashes == recorded.hashes else replace(recorded, hashes=hashes)

    def spread(self, key: str, own: Any, before: Mapping[str, str]) -> dict[str, Any]:
        """The catalogue's value of a field, by the slots that the list and the record use."""
        if isinstance(own, dict):
            texts = {f"{key}.{language_code(code)}": text for code, text in own.items() if text}
            if key not in self._languages:  # the owner translated what the list has in one language
                same = (slot for slot, text in texts.items() if hash_of(text) == before.get(key))
                if (slot := next(same, f"{key}.{self._language}")) in texts:
                    texts = {key if one == slot else one: text for one, text in texts.items()}
            return texts
        values = self.split({} if own is None else {key: own})
        recorded = [slot for slot in before if slot.startswith(f"{key}.")]
        if values and (recorded or key in self._languages):
            return dict.fromkeys(recorded or [f"{key}.{self._main(key)}"], own)
        return values

    def joined(self, key: str, own: Any, old: Mapping[str, Any], new: Mapping[str, Any]) -> Any:
        """The field's value once its slots went from `old`, as `spread` gave them, to `new`."""
        if not new or (len(new) == 1 and not isinstance(own, dict)):
            return next(iter(new.values()), None)
        typed = {language_code(code): code for code in own} if isinstance(own, dict) else {}
        plain = next((code for code in typed if f"{key}.{code}" not in old), self._language)
        codes = {slot: slot.partition(".")[2] or plain for slot in new}
        return {typed.get(codes[slot], codes[slot]): text for slot, text in new.items()}

    def _main(self, key: str) -> str:
        codes = self._languages.get(key) or [self._language]
        return self._language if self._language in codes else codes[0]


def language_code(typed: str) -> str:
    with suppress(BadValueError):  # the reader reports it
        return parse_language(typed)
    return typed


def _is_yes(value: Any) -> bool:
    with suppress(BadValueError):
        return parse_flag(str(value))
    return False
