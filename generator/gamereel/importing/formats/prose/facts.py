"""Facts about a game among words: "(2-4 players, 30 min)", or a line such as "Age: 8"."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from gamereel.importing.formats.prose.inline import Line
from gamereel.importing.meanings import field_of
from gamereel.read.catalogue.values import unit_of
from gamereel.read.vocabulary.languages import LANGUAGES, folded, words_of

# A row made of words has these columns.
BULLET_FIELDS = (
    "name", "url", "text", "kind", "players", "minutes", "age", "tags", "best", "weight", "rules",
    "expansions", "mode", "bgg", "min-players", "max-players", "min-minutes", "max-minutes",
)  # fmt: skip
MAX_FACT_WORDS = 7
MAX_TAG_WORDS = 3
GAPS = " -–—:|,;·•"
ADDRESS = re.compile(r"[(<]?(https?://(?:[^\s()<>]|\([^\s()]*\))*[^\s()<>.,;])[)>]?")
LABELLED = re.compile(r"\W{0,6}(\w[^:：]{0,30}?) ?(?:: |：)(.+)")

Facts = dict[str, str]

_BRACKETS = re.compile(r"[(\[（]([^()\[\]（）]{1,80})[)\]）]")
_LAST_BRACKETS = re.compile(f"(?<=.){_BRACKETS.pattern}$")
_PART = re.compile(r"(.{1,40}?)(?:[,;.](?: |$)| [|·•] | [-–—] (?![0-9])|(?<![0-9]) [-–—] |$)")
_BETWEEN_FACTS = re.compile(r"[,;|·•/] |[、，]")
_BETWEEN_LABELS = re.compile(r" [|·•/] |[,;] (?=\w[\w .]{0,20}: )")
_AT_THE_END = re.compile(r"(?: [|·•]| [-–—](?! [0-9]+\W*$)|(?<=[.!?])) (?=[^.!?]{1,80}\.?$)")
_COUNT = re.compile(r"[0-9]{1,2} ?(?:\+|[-–—~〜～] ?[0-9]{1,3}\+?)?")
_DIGIT = re.compile(r"\d")
_UNIT_KEYS = ("players", "minutes", "hours", "years")


def label_field(label: str) -> str | None:
    """The field that a label in a document stands for. There, "Tag" is the game."""
    is_name = label.casefold() == "tag" or label.count(" ") > MAX_TAG_WORDS or _DIGIT.search(label)
    return None if is_name else field_of(label)


def line_facts(line: Line) -> Facts:
    """The facts in a line that has nothing else, such as "Players: 2-4" or "30 minutes"."""
    if ADDRESS.fullmatch(line.text):
        return {"url": line.link or line.text}
    facts: Facts = {}
    parts = _BETWEEN_LABELS.split(line.whole) if line.whole.count(":") > 1 else [line.whole]
    for part in parts:
        if labelled := LABELLED.fullmatch(part):
            facts |= labelled_facts([(labelled[1], labelled[2], line.link)])
    if facts:
        return facts
    facts, rest = take_facts(line.whole, anywhere=False, bare=False)
    return {} if rest else facts


def labelled_facts(pairs: Iterable[tuple[str, str, str]]) -> Facts:
    """The facts among labels with their values and links. Other labels are never published."""
    facts: Facts = {}
    for label, value, link in pairs:
        field = label_field(label)
        if field in ("url", "bgg"):
            value = link or value
        elif field == "best" and not value[:1].isdecimal():  # Best for: teams that love chaos
            continue
        if field in BULLET_FIELDS[1:] and value:
            facts.setdefault(field, value)
    return facts


def take_facts(text: str, *, anywhere: bool = True, bare: bool = True) -> tuple[Facts, str]:
    """Players, minutes and age at either end of `text` or in brackets, and what is left of it."""
    facts: Facts = {}
    if not _DIGIT.search(text):
        return facts, text.lstrip(GAPS)
    while text := text.lstrip(GAPS):
        part = _BRACKETS.match(text) or _PART.match(text)
        found = facts_in(part[1], bare and part.re is _BRACKETS) if part else {}
        if not part or not found or found.keys() & facts:
            break
        facts, text = facts | found, text[part.end() :]
    if anywhere:
        for part in _BRACKETS.finditer(text):
            if (found := facts_in(part[1], False)) and not found.keys() & facts:
                facts, text = facts | found, text.replace(f" {part[0]}", "", 1)
        for gap in _AT_THE_END.finditer(text, max(0, len(text) - 100)):
            if (
                found := facts_in(text[gap.end() :].rstrip("."), False)
            ) and not found.keys() & facts:
                return facts | found, text[: gap.start()]
    return facts, text


def name_and_facts(name: str, *, is_linked: bool) -> tuple[str, Facts]:
    """Parts "Towers (3-5)". Without a link, "Party (12)" may as well count a kind's games."""
    part = _LAST_BRACKETS.search(name) if name.endswith((")", "]", "）")) else None
    if part and (is_linked or not part[1].isdecimal()) and (found := facts_in(part[1], True)):
        return name[: part.start()].rstrip(GAPS), found
    return name, {}


@lru_cache(maxsize=4096)
def facts_in(text: str, bare: bool) -> Facts:
    """Facts with commas between them. A word or two after them, as in (2-4, co-op), is a tag."""
    facts: Facts = {}
    for at, part in enumerate(_BETWEEN_FACTS.split(text)):
        part = re.sub(r"^[^\w~<>≤≥]+", "", part).strip()  # such as an emoji
        # A count with no unit, as in (2-8), is the players. (2015) never is.
        field = "players" if bare and not at and _COUNT.fullmatch(part) else _field(part)
        if field is None and "players" in facts and re.fullmatch(r"[0-9]{1,2}\+", part):
            field = "age"
        if field is None and bare and facts and part.count(" ") < MAX_TAG_WORDS:
            field = "tags"
        if field is None or field in facts:
            return {}
        facts[field] = part
    return facts


def _field(value: str) -> str | None:
    """Trying a value in every language is slow, so most words are ruled out first."""
    is_short = value.count(" ") < MAX_FACT_WORDS and _DIGIT.search(value)
    return unit_of(value) if is_short and _unit_word().search(folded(value)) else None


@cache
def _unit_word() -> re.Pattern[str]:
    words = {
        folded(word)
        for code in LANGUAGES
        for key, units in words_of(code, "values")
        if key in _UNIT_KEYS
        for word in units
    }
    whole = "|".join(re.escape(word) for word in words if not word.endswith("*"))
    stems = "|".join(re.escape(word[:-1]) for word in words if word.endswith("*"))
    return re.compile(f"(?<![a-z])(?:(?:{whole})(?![a-z])|{stems or whole})")
