"""What a heading means, from the words that it is made of in one of the vocabularies."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from gamereel.importing.entry import IMPORTED_FIELDS, TRANSLATABLE
from gamereel.read.vocabulary.languages import (
    ENGLISH,
    FURTHER,
    LANGUAGES,
    folded,
    language_named,
    vocabulary,
    words_of,
)
from gamereel.read.vocabulary.wording import answer

MAX_HEADING_LETTERS = 100
MAX_WORDS = 7

UNPUBLISHED, ASPECT = "unpublished", "aspect"
# These say something about a column, but are no field.
NO_FIELDS = (UNPUBLISHED, ASPECT, "box", "low", "high")
FILTERS = ("own", "private", "publish", "expansion", "base")  # they skip rows, and are not shown
PEOPLE_ROLES = frozenset({"person", "borrower", "contact", "stamp"})
# Where several columns could hold the name, only those of the best rank do.
CERTAIN, PLAIN, TRANSLATED = range(3)
LESSER = 100  # is added to a rank for each word that makes a heading less direct

_SCALE = re.compile(r"\b[01] ?(?:[-–]|to) ?5\b|(?:/|out of) ?5\b")  # as in "Complexity (1-5)"
# What exports nest a game's own fields in. Not "owner.name".
_WRAPPER = re.compile(r"^(?:(?:attributes|data|details|fields|info|meta|stats|status)\.)+(?=\w)")
_AFTER_A_HEADING = (
    re.compile(r"(.+?)[\W_]+(?P<word>[A-Za-z]{2})[-_](?P<region>[A-Za-z]{2})\W*"),
    re.compile(r"(.+?)(?:[\W_]+|(?<=[a-z])(?=[A-Z]))(?P<word>[^\W\d_]{2,})\W*"),
)
# Besides the vocabularies'. Not those that are also words in headings: id, no, is, uk.
_OTHER_LANGUAGE = re.compile("bg|cs|cy|da|e[ltu]|f[ai]|h[eru]|ko|l[tv]|nb|ro|s[klrv]|t[hr]|vi")
_LINKING_WORD = re.compile(r"^(?:de |d['’]|di |da |para |pour |per |for )", re.IGNORECASE)
_AROUND_A_GROUP = re.compile(  # of people, as in "Our members 2027"
    r"^(?:our|the|all|current|club|list of|unsere|alle|nos|les|nuestros|onze|nossos|наши) "
    r"|[\d /–-]+$",
    re.IGNORECASE,
)
_NEVER_PUBLISHED = {"private", "person", "contact", "stamp", "played", "returned"}
_ENDS = {"low", "high"}
_QUALIFIERS = {*_ENDS, "count", "hours", "minutes", "years", "detail", "version", "digit"}
# By a heading's nouns: its field, and the other words that it may have.
_FIELDS: dict[frozenset[str], tuple[str, set[str]]] = {
    frozenset(nouns.split()): (field, set(qualifiers.split()))
    for choices, field, qualifiers in (
        ("name, game", "name", "version"),
        ("activity", "name", ""),
        ("url", "url", "detail version"),
        ("online, online url", "url", ""),
        ("bgg", "bgg", "count"),
        ("bgg id, bgg url", "bgg", ""),
        ("text", "text", "detail version"),
        ("kind", "kind", "detail digit"),
        ("tags", "tags", "detail digit"),
        ("mode", "mode", "detail"),
        ("players", "players", "low high count detail"),
        ("best", "best", "count"),
        ("best players", "best", "count detail"),
        ("time", "minutes", "low high count hours minutes detail"),
        ("length", "minutes", "low high hours minutes detail"),
        ("age", "age", "low count years detail"),
        ("age players", "age", "low detail"),
        ("complexity, weight, complexity weight", "weight", "detail"),
        ("rules", "rules", "detail version"),
        ("rules url", "rules", "version"),
        ("expansion, base expansion", "expansion", ""),
        ("own, status", "own", ""),
        ("where", "where", "count"),
        ("available, available status, lent, lent status", "available", ""),
        ("borrower, borrower name", "available", ""),
        ("video, video url, video rules", "video", "version"),
        ("secret", "private", ""),
        *((one, one, "") for one in ("coop", "account", "expansions", "base", "added", "publish")),
        ("box", "box", ""),
    )
    for nouns in choices.split(",")
}
_VAGUE_NOUNS = {"online", "length", "weight", "status", "bgg"}


@dataclass(frozen=True, slots=True)
class Heading:
    field: str
    rank: int  # the lowest wins among the columns for one field
    roles: frozenset[str] = frozenset()  # of its words: keys under [headings]
    language: str = ""  # that is named after it, as in "Rules (DE)"


_EXPORTED = {
    "objectname": Heading("name", CERTAIN),
    "objectid": Heading("bgg", 0, frozenset({"id"})),
    "minp": Heading("min-players", 0),
    "maxp": Heading("max-players", 0),
}
_OWN_KEYS = {one.key: Heading(one.key, LESSER) for one in IMPORTED_FIELDS}
FIELDS = tuple(
    dict.fromkeys(
        [
            *_OWN_KEYS,
            *(f"{end}-{field}" for field in ("players", "minutes") for end in ("min", "max")),
            *("hours", "coop", "bgg", *FILTERS),
        ]
    )
)

Word = tuple[str, int]  # its role, and its place among that role's words


@lru_cache(maxsize=8192)
def compact(label: str) -> str:
    """A heading without case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", folded(label[:MAX_HEADING_LETTERS]))


@lru_cache(maxsize=8192)
def heading_of(label: str, language: str = ENGLISH) -> Heading | None:
    """By the header's language if it knows the words, so that a French "Nombre" is no name."""
    bare, code = without_language(label)
    found = heading_of(bare, language) if code else None
    is_a_kind = found and found.roles == {"game"} and label.endswith(bare)  # "German games"
    if found and found.field in TRANSLATABLE and not is_a_kind:
        return replace(found, language=code, rank=found.rank + LESSER * (found.field != "name"))
    words = _SCALE.sub("", _WRAPPER.sub("", label[:MAX_HEADING_LETTERS]))
    return _heading(compact(words.replace("#", "no")), language)


@lru_cache(maxsize=8192)
def without_language(label: str) -> tuple[str, str]:
    """A heading and its language's code, for "Rules (DE)", "rules_de" or "German rules"."""
    for form in _AFTER_A_HEADING:
        if parts := form.fullmatch(label[:MAX_HEADING_LETTERS]):
            word = parts["word"].casefold()
            is_set_off = label[parts.start("word") - 1] != " "  # unlike the last word of "Type HR"
            is_code = word in LANGUAGES or (is_set_off and _OTHER_LANGUAGE.fullmatch(word))
            code = word if is_code else language_named(word)
            region = parts.groupdict().get("region")
            if code:
                return parts[1], f"{code}-{region.upper()}" if region else code
    first, _, rest = label.partition(" ")
    code = language_named(first) if rest and len(first) > len("eng") else None
    return (rest, code) if code else (label, "")


def mentioned_fields(label: str, language: str = ENGLISH) -> set[str]:
    """The fields that single words of an unknown heading stand for, unless one is private."""
    words = re.findall(
        r"[^\W\d_]{3,}", re.sub("(?<=[a-z])(?=[A-Z])", " ", label[:MAX_HEADING_LETTERS])
    )
    fields = {found.field for word in words if (found := heading_of(word, language))}
    return set() if UNPUBLISHED in fields else fields


def field_of(label: str) -> str | None:
    found = heading_of(label)
    return found.field if found and _is_field(found) else None


def is_heading_word(text: str) -> bool:
    """Whether it is one word of a vocabulary. Much quicker to tell than what a heading means."""
    return compact(text) in _all_words()


def is_kind(text: str) -> bool:
    """Whether it is a usual kind of game, as in "Party", "Card games" or "Jeux de dés"."""
    words = [word for word in text[:MAX_HEADING_LETTERS].split() if field_of(word) != "name"]
    return bool(answer(_LINKING_WORD.sub("", " ".join(words)), "kind"))


def is_private_section(title: str) -> bool:
    """Whether a heading or a sheet's name says that what follows is not for the site."""
    parts = [
        re.sub(r"^\W+|\W+$", "", part)
        for part in re.split("[(（]| [-–—] ", title[:MAX_HEADING_LETTERS])
    ]
    group = _AROUND_A_GROUP.sub("", parts[0])
    return bool(answer(group, "people")) or any(answer(part, "private") for part in parts)


def heads_people(title: str) -> bool:
    """Also "Players:", which is no private section where a game's facts follow it."""
    found = heading_of(title)
    return bool(answer(title.rstrip(":："), "people") or (found and found.roles == {"players"}))


@lru_cache(maxsize=8192)
def role_of(label: str) -> str | None:
    """What a label says that is just one word, such as "max" or "in minutes"."""
    for code in LANGUAGES:
        for words in _splits(compact(label), code, 2):
            if len(roles := [role for role, _ in words if role != "joiner"]) == 1:
                return roles[0]
    return None


def counts_hours(label: str) -> bool:
    if found := heading_of(label):
        return "hours" in found.roles
    return bool(re.search(r"(?:\b|_)(?:h|hrs|std)\b|hours?|stunden", label.casefold()))


def language_of(labels: Sequence[str], cells: str = "") -> str | None:
    """The language of a header. None for English, and where two fit equally well."""
    plain = [label for label in labels if not without_language(label)[1]]
    has_texts = any(field_of(label) in TRANSLATABLE for label in plain)
    labels = plain if has_texts else [without_language(label)[0] for label in labels]
    words = [word for word in map(compact, labels) if word]
    english = {word for word in words if _is_field(_in_language(word, ENGLISH))}
    if len(english) == len(words) and all(label.isascii() for label in labels):
        return None
    text = " ".join([*labels, cells]).casefold()
    scores = {}
    for code in LANGUAGES[1:]:
        known = {word: found for word in words if (found := _in_language(word, code))}
        own = {word for word in known if _is_field(known[word])} - english
        shared = {word for word in english if word in _own_words(code)}
        if own and len(own) >= len(english - shared):
            letters = sum(map(text.count, vocabulary(code).get("letters", "")))
            scores[code] = (len(own), len(known) + len(shared), letters)
    best = [code for code, score in scores.items() if score == max(scores.values())]
    # Dutch spells a few headings as German does, and far fewer lists are Dutch.
    return best[0] if len(best) == 1 or "de" in best else None


def _is_field(heading: Heading | None) -> bool:
    return heading is not None and heading.field not in NO_FIELDS


def _heading(word: str, language: str) -> Heading | None:
    if not word:
        return None
    if found := _EXPORTED.get(word) or _in_language(word, language) or _OWN_KEYS.get(word):
        return found
    others = [found for code in (*LANGUAGES, FURTHER) if (found := _in_language(word, code))]
    return next(filter(_is_field, others), others[0] if others else None)


@lru_cache(maxsize=8192)
def _in_language(word: str, code: str) -> Heading | None:
    found = [one for words in _splits(word, code, MAX_WORDS) if (one := _made_of(words))]
    return next(filter(_is_field, found), found[0] if found else None)


def _splits(text: str, code: str, most: int) -> Iterator[tuple[Word, ...]]:
    """Each way to spell `text` with a language's words, the longest first."""
    if not text:
        yield ()
    elif re.fullmatch("[1-9]", text):
        yield (("digit", int(text)),)
    elif most:
        words = _words(code)
        for end in range(len(text), 0, -1):
            for word in words.get(text[:end], ()):
                yield from ((word, *rest) for rest in _splits(text[end:], code, most - 1))


@cache
def _own_words(code: str) -> Mapping[str, list[Word]]:
    words: dict[str, list[Word]] = {}
    for role, spellings in words_of(code, "headings"):
        for place, spelling in enumerate(spellings if role != "choice" else ()):
            known = words.setdefault(compact(spelling), [])
            if role not in dict(known):
                known.append((role, place))
    return words


@cache
def _all_words() -> frozenset[str]:
    return frozenset(word for code in LANGUAGES for word in _own_words(code))


@cache
def _words(code: str) -> Mapping[str, list[Word]]:
    """A language's own sense of a word hides the English one: "Tag" is a day in German."""
    return {**_own_words(ENGLISH), **_own_words(code)}


def _made_of(words: Sequence[Word]) -> Heading | None:
    order = [role for role, _ in words]
    if not order or "joiner" in (order[0], order[-1]):
        return None
    roles = frozenset(order) - {"joiner"}
    if roles & _NEVER_PUBLISHED or {"players", "name"} <= roles:
        return Heading(UNPUBLISHED, 0, roles)
    if roles & {ASPECT, "personal"}:
        return Heading(ASPECT, 0, roles)
    if len(order) == 1 and order[0] in _ENDS:
        return Heading(order[0], 0, roles)
    nouns, qualifiers = _nouns(roles), roles & _QUALIFIERS
    field, allowed = _FIELDS.get(nouns, ("", set()))
    if field == "age" and _is_whole_range(order):
        qualifiers -= _ENDS
    if not field or not qualifiers <= allowed:
        return None
    if field == "name":
        is_translated = bool(roles & {"version", "bgg"})
        is_certain = "game" in roles and bool(roles & {"name", "title"})
        rank = TRANSLATED if is_translated else CERTAIN if is_certain else PLAIN
        return Heading(field, rank, roles)
    if field == "kind" and dict(words).get("digit", 1) > 1:
        field = "tags"
    if field in ("players", "minutes") and roles & _ENDS and not _is_whole_range(order):
        field = f"max-{field}" if "high" in roles else f"min-{field}"  # "Max time (min)" has both
    rank = sum(place for role, place in words if role in nouns)
    return Heading(field, rank + LESSER * len(roles & {"detail", "version", *_VAGUE_NOUNS}), roles)


def _nouns(roles: frozenset[str]) -> frozenset[str]:
    """What a heading is about: "Game type" is a kind, and "Minutes" a time."""
    nouns = frozenset("name" if role == "title" else role for role in roles - _QUALIFIERS)
    if nouns <= {"game"} and roles & {"hours", "minutes"}:
        return frozenset({"time"})
    if not nouns and {"low", "years"} <= roles:
        return frozenset({"age"})
    for aside in ("game", "activity", "bgg"):
        if nouns not in _FIELDS:
            nouns -= {aside}
    return nouns


def _is_whole_range(order: Sequence[str]) -> bool:
    return "low high" in " ".join(order)
