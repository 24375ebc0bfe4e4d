"""Whether words are a well-known game's title, or read like a person's name."""

import re
from functools import cache, lru_cache

from gamereel.read.vocabulary.languages import folded, listed, vocabulary

MAX_LETTERS = 60
MAX_NAME_WORDS = 4

_SUBTITLE = re.compile(r"[:：(]| [-–—] ")
_TITLE_WORDS = {"and", "in", "of", "the"}
_PARTICLES = {"al", "bin", "da", "de", "del", "den", "der", "di", "dos", "el", "la", "van", "von"}
_PARTICLES |= {"das", "do", "du", "le", "ter", "y"}


@lru_cache(maxsize=4096)
def is_known_game(text: str) -> bool:
    return _bare(_SUBTITLE.split(text[:MAX_LETTERS])[0]) in _games()


@lru_cache(maxsize=4096)
def is_like_a_title(text: str) -> bool:
    """Whether it is a well-known game, or has an everyday word, as "Tall Towers" does."""
    words = re.findall(r"\w+", folded(text[:MAX_LETTERS].partition("(")[0]))
    return is_known_game(text) or any(map(is_everyday_word, words))


def is_everyday_word(word: str) -> bool:
    return not _words().isdisjoint((word, word.removesuffix("s"), re.sub("ies$", "y", word)))


@lru_cache(maxsize=4096)
def is_like_a_person(text: str) -> bool:
    """As "Ana", "Ana K." and "Silva, Ana" are, but not "Ana's Garden" or "Ana in the Attic"."""
    name = folded(text[:MAX_LETTERS].partition("(")[0])
    words = [word for word in re.split(r"[ ,._-]+", name) if word and word not in _PARTICLES]
    if not 0 < len(words) <= MAX_NAME_WORDS or is_known_game(text):
        return False
    may_be_given = words[:2] if "," in name or len(words) == 2 else words[:1]
    if not _people().isdisjoint(may_be_given):
        small = {folded(word) for word in text.partition("(")[0].split()[1:-1] if word.islower()}
        return _TITLE_WORDS.isdisjoint(words) and (text.islower() or small <= _PARTICLES)
    return bool(_family_first().fullmatch("".join(words)))


def _bare(text: str) -> str:
    return re.sub(r"[\W_]+", "", folded(text))


@cache
def _games() -> frozenset[str]:
    return frozenset(map(_bare, listed(vocabulary("known")["games"])))


@cache
def _words() -> frozenset[str]:
    return frozenset(folded(vocabulary("known")["words"]).split())


@cache
def _people() -> frozenset[str]:
    return frozenset(folded(vocabulary("known")["people"]).split())


@cache
def _family_first() -> re.Pattern[str]:
    families = folded(vocabulary("known")["families"]).split()
    return re.compile("|".join(f"{one}.{{0,{len(one) + 1}}}" for one in families))
