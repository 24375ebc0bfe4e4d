"""Puts a typed value into the few English words that the readers of values know."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from gamereel.read.vocabulary.languages import (
    ENGLISH,
    LANGUAGES,
    folded,
    listed,
    vocabulary,
    words_of,
)

MAX_ANSWER_LETTERS = 40
MAX_MENTION_LETTERS = 200

_WITHOUT_SPACES = ("ja", "zh")
_LINKS = {
    "to": "to",
    "or": "or",
    "and": "and",
    "from": "from",
    "or_more": "onwards",
    "up_to": "within",
    "under": "under",
    "over": "over",
    "about": "",
}
# By field, since "j" counts years in one language and players in another.
UNITS = {
    "players": {"players": "players"},
    "minutes": {"minutes": "min", "hours": "h", "seconds": "s"},
    "age": {"years": "years"},
}
_LETTER = re.compile(r"[^\W\d]")
_NEEDS_NO_WORDS = re.compile(r"(?:[\W\d]|(?<=[0-9 ])(?:min|h)(?= |[0-9]|$))*")
_SPACED_LETTER = "[a-zа-я]"
_ANY_ENDING = r"(?:[*:_/(·.-]{0,2}[^\W\d]\)?)*,?"  # as in "Spieler*innen" and "joueur(s)"
_FULL_STOP = r"(?:\.(?!\.))?"


@lru_cache(maxsize=4096)
def in_english(text: str, field: str) -> str:
    """Folded text, by the first language that knows all its words. If none does, as it is."""
    if _NEEDS_NO_WORDS.fullmatch(text):
        return text
    for code in LANGUAGES:
        if (translated := _translated(text, *_dictionary(code, field))) is not None:
            return translated
    return text


def _translated(text: str, words: re.Pattern[str], meanings: tuple[str, ...]) -> str | None:
    if _LETTER.search(words.sub("", text)):
        return None
    return " ".join(words.sub(lambda word: f" {meanings[word.lastindex or 0]} ", text).split())


@cache
def _dictionary(code: str, field: str) -> tuple[re.Pattern[str], tuple[str, ...]]:
    """A pattern with a group for each word, and what each group means."""
    meanings: dict[str, str] = {}
    for language in dict.fromkeys((ENGLISH, code)):
        values = dict(words_of(language, "values"))
        for key, meaning in (_LINKS | UNITS[field]).items():
            meanings |= dict.fromkeys(map(folded, values.get(key, ())), meaning)
        meanings |= {folded(word): one for word, one in vocabulary(language)["phrases"].items()}
    words = sorted(meanings, key=len, reverse=True)
    pattern = re.compile(f"(?:{'|'.join(map(_group, words))}){_FULL_STOP}")
    return pattern, ("", *(meanings[word] for word in words))


def _group(word: str) -> str:
    """In scripts with spaces, a word is never part of a longer one."""
    stem = word.rstrip("*")
    start = f"(?<!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, stem) else ""
    end = f"(?!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, stem[-1]) else ""
    return f"({start}{re.escape(stem)}{end if stem == word else _ANY_ENDING})"


def answer(text: str, *choices: str) -> str | None:
    """Which of `choices`, the keys under [answers], a whole cell says in any language."""
    if len(text) > MAX_ANSWER_LETTERS:
        return None
    return _answer(text, choices)


@lru_cache(maxsize=4096)
def _answer(text: str, choices: tuple[str, ...]) -> str | None:
    word = _bare(text)
    for code in LANGUAGES:
        answers = _answers(code)
        if found := next((one for one in choices if word in answers.get(one, ())), None):
            return found
    return None


def mentions(text: str, section: str, key: str) -> bool:
    """Whether one of a key's words, in any language, stands somewhere in a text."""
    spaced = f" {_spaced(text[:MAX_MENTION_LETTERS])} "
    return any(word in spaced for word in _mentioned(section, key))


@lru_cache(maxsize=4096)
def _spaced(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", folded(re.sub("(?<=[a-z])(?=[A-Z])", " ", text))))


@cache
def _mentioned(section: str, key: str) -> tuple[str, ...]:
    """Each word with a space on the sides where it must end."""
    found = []
    for code in LANGUAGES:
        for word in listed(vocabulary(code)[section].get(key, "")):
            gap = "" if code in _WITHOUT_SPACES else " "
            before, after = ("" if end == "*" else gap for end in (word[0], word[-1]))
            found.append(before + _spaced(word) + after)
    return tuple(found)


@cache
def _answers(code: str) -> Mapping[str, frozenset[str]]:
    return {key: frozenset(map(_bare, words)) for key, words in words_of(code, "answers")}


def _bare(text: str) -> str:
    """Spaces, hyphens and full stops after a letter make no difference."""
    return re.sub(r"(?<=[^\W\d])[ _.-]+", "", folded(text))
