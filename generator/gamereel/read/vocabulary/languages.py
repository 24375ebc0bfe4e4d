"""The data files, each read when it is first needed. en.toml explains their keys."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

ENGLISH = "en"
LANGUAGES = (ENGLISH, "de", "fr", "es", "it", "pt", "nl", "pl", "ru", "ja", "zh", "ar")
FURTHER = "further"  # stands for a code: the main headings of languages without a file

_SAME_LETTERS = str.maketrans("ł’´٫،、", "l''.,,")


@cache
def vocabulary(code: str) -> Mapping[str, Any]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name(f"{code}.toml").read_text("utf-8"))


def listed(words: str) -> list[str]:
    return [word.strip() for word in words.split(",") if word.strip()]


def words_of(code: str, section: str) -> Iterator[tuple[str, list[str]]]:
    """Each key of a section, with its words."""
    return ((key, listed(words)) for key, words in vocabulary(code)[section].items())


def folded(text: str) -> str:
    """Text without case, accents and marks of direction, and with every digit as 0 to 9."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_SAME_LETTERS)).casefold()
    return " ".join("".join(map(_plain_letter, letters)).split())


@lru_cache(maxsize=8192)
def _plain_letter(letter: str) -> str:
    is_mark = unicodedata.category(letter) in ("Mn", "Cf")
    return "" if is_mark else str(unicodedata.decimal(letter, letter))


def english_name(code: str) -> str:
    return listed(vocabulary(code)["names"])[0]


def language_named(name: str) -> str | None:
    """The code of a language, from one of its names."""
    return _codes().get(folded(name))


@cache
def _codes() -> Mapping[str, str]:
    return {folded(name): code for code in LANGUAGES for name in listed(vocabulary(code)["names"])}
