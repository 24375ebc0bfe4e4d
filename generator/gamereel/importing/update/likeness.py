"""What speaks for two fingerprints being one game."""

import re
from dataclasses import replace
from functools import lru_cache
from os.path import commonprefix
from string import ascii_lowercase

from gamereel.base.words import words
from gamereel.importing.update.fingerprints import Fingerprint, field_of, name_key
from gamereel.read.vocabulary.known import is_everyday_word, is_known_game

EQUAL = 1.5  # what an equal value counts for; one that is only close counts up to 1
SHORTEST_SLIP = 3  # letters of a name in which a slip is told from another name
SHORTEST_UNBACKED_SLIP = 5  # the same, where the other values do not all agree
LEAST_RESEMBLANCE = 0.6
COMPARED_LETTERS = 200

_SAY_NOTHING = ("name", "added", "available")  # beside the name, about which game it is
_NUMBERING = re.compile(r"[0-9]+|\b(?:[ivx]+|[a-z])\b")  # Season 2, Part III, Set B
_SUBTITLE = re.compile(r"[:：]| [-–—] ")
_FRONT_PAGE = re.compile(
    r"(?:/[a-z]{2}(?:[-_][a-z]{2})?)?"
    r"(?:/(?:index|home|main|start|welcome|games?|gamelist|play|lobby)(?:\.\w+)?)?/?"
)
_LINK = re.compile(r"https?://[^/?#]*([^#]*)")


def telling_hashes(game: Fingerprint) -> dict[str, str]:
    return {slot: one for slot, one in game.hashes.items() if field_of(slot) not in _SAY_NOTHING}


def are_other_editions(one: Fingerprint, other: Fingerprint) -> bool:
    return bool(one.bgg and other.bgg) and one.bgg != other.bgg


def are_of_one_series(one: Fingerprint, other: Fingerprint) -> bool:
    """Such as "Pebbles: Myths" and "Pebbles: Ghosts", which may share a page."""
    first, second = (_SUBTITLE.split(game.name.casefold(), 1) for game in (one, other))
    has_subtitles = len(first) == len(second) == 2 and first[0] == second[0]
    return has_subtitles or _is_sequel(one, other)


def closeness(one: Fingerprint, other: Fingerprint) -> float:
    """For choosing among namesakes. It rises with each value that is equal, or nearly so."""
    total = 0.0
    for slot in one.hashes.keys() & other.hashes.keys() - {"available"}:
        if one.hashes[slot] == other.hashes[slot]:
            total += EQUAL
        elif slot in one.values and slot in other.values:
            total += _nearness(str(one.values[slot]), str(other.values[slot]))
    return total


def link_joins(one: Fingerprint, other: Fingerprint) -> bool:
    """Whether a link that both have outweighs their names. A portal's front page does not."""
    link = str(one.values.get("url") or other.values.get("url") or "").casefold()
    page = found[1] if (found := _LINK.match(link)) else link
    is_own_page = not _FRONT_PAGE.fullmatch(page)
    name_words = (word for word in words(f"{one.name} {other.name}") if len(word) > 1)
    names_it = not set(words(link)).isdisjoint(name_words) or bool(re.search("[0-9]{3}", page))
    agreeing, differing = _agreement(one, other, but="url")
    return sum([is_own_page, names_it, agreeing > 0 and not differing]) >= 2


def slip_keys(name: str) -> set[str]:
    """Two names that are one slip apart have one of these in common."""
    letters = _letters(name)
    return {letters, *(letters[:at] + letters[at + 1 :] for at in range(len(letters)))} - {""}


def is_slip(one: Fingerprint, other: Fingerprint, backing: int = 0) -> bool:
    """Whether one name is the other with a letter added, lost, mistyped or out of turn.

    `backing` is how many other values must agree.
    """
    length = max(len(_letters(one.name)), len(_letters(other.name)))
    agreeing, differing = _agreement(one, other)
    shortest = SHORTEST_SLIP if agreeing and not differing else SHORTEST_UNBACKED_SLIP
    is_backed = length >= shortest and agreeing >= max(differing, backing)
    is_close = is_backed and _one_letter_apart(one.name, other.name)
    is_same = is_close and _numbering(one) == _numbering(other)
    return is_same and not _is_another_word(one.name, other.name)


def is_slip_of_unknown(recorded: Fingerprint, other: Fingerprint) -> bool:
    """The same, where only the key of the first name is left, as of a game that was deleted."""
    name = None if recorded.name else _slips_by_key(other.name).get(recorded.key)
    return name is not None and is_slip(replace(recorded, name=name), other, backing=1)


def may_be_renamed(one: Fingerprint, other: Fingerprint) -> bool:
    """Too little to call them one game, and too much to call them two."""
    first, second = (set(words(game.name)) for game in (one, other))
    is_within = bool(first and second) and (first <= second or second <= first)
    is_alike = is_within or _resemblance(one.name, other.name) >= LEAST_RESEMBLANCE
    is_alike = is_alike or _one_letter_apart(one.name, other.name)
    agreeing, differing = _agreement(one, other)
    is_other = _is_sequel(one, other) or are_other_editions(one, other)
    return is_alike and not is_other and (differing <= 1 or agreeing > 0)


def _is_another_word(old: str, new: str) -> bool:
    """Titles are often a letter apart too: "Hive" and "Hike", or "Mancala" and "Mandala"."""
    first, second = _letters(old), _letters(new)
    was_right, is_right = (is_known_game(one) + _is_spelled(one) / 2 for one in (old, new))
    if sorted(first) == sorted(second):
        return first != second and min(was_right, is_right) >= 1
    is_replaced = len(first) == len(second)
    if is_right > was_right and not (was_right and is_replaced):  # a correction
        return is_replaced and len(second) < SHORTEST_UNBACKED_SLIP and first[0] != second[0]
    return first[0] != second[0] or bool(is_replaced and was_right) or is_right >= 1


def _is_spelled(name: str) -> bool:
    return all(map(is_everyday_word, words(name)))


def _one_letter_apart(one: str, other: str) -> bool:
    first, second = _letters(one), _letters(other)
    for _ in ("from the start", "from the end"):
        shared = len(commonprefix([first, second]))  # noqa: RUF071 (these are no paths)
        first, second = first[shared:][::-1], second[shared:][::-1]
    return max(len(first), len(second)) <= 1 or (len(first) == 2 and first == second[::-1])


@lru_cache(maxsize=128)
def _slips_by_key(name: str) -> dict[str, str]:
    text = " ".join(words(name[:COMPARED_LETTERS]))
    slips = set()
    for at in range(len(text) + 1):
        before, after = text[:at], text[at:]
        slips.add(before + after[1:2] + after[:1] + after[2:])
        for letter in ("", *ascii_lowercase):
            slips |= {before + letter + after, before + letter + after[1:]}
    return {name_key(one): one for one in slips}


def _agreement(one: Fingerprint, other: Fingerprint, but: str = "") -> tuple[int, int]:
    """How many of the values that both have are equal, and how many differ."""
    slots = (telling_hashes(one).keys() & other.hashes.keys()) - {but}
    agreeing = sum(one.hashes[slot] == other.hashes[slot] for slot in slots)
    return agreeing, len(slots) - agreeing


def _numbering(game: Fingerprint) -> list[str]:
    return _NUMBERING.findall(" ".join(words(game.name)))


def _is_sequel(one: Fingerprint, other: Fingerprint) -> bool:
    return bool(_numbering(one) and _numbering(other)) and _numbering(one) != _numbering(other)


def _letters(name: str) -> str:
    return "".join(words(name[:COMPARED_LETTERS]))


def _nearness(one: str, other: str) -> float:
    """From 0 to 1. Figures are compared by their ends, and texts by their letters."""
    if re.search(r"[^\W\d]", one + other):
        return _resemblance(one, other)
    first, second = ([*map(float, re.findall(r"\d+(?:\.\d+)?", text))] for text in (one, other))
    if not first or not second:
        return 0
    ends = [sorted((first[at], second[at])) for at in (0, -1)]
    return sum(low / high if high else 1 for low, high in ends) / len(ends)


def _resemblance(one: str, other: str) -> float:
    """The share of pairs of letters that two texts have in common."""
    first, second = (
        {text[at : at + 2] for at in range(len(text) - 1)} for text in map(_letters, (one, other))
    )
    return 2 * len(first & second) / (len(first) + len(second) or 1)
