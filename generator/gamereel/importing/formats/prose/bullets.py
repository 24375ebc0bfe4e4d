"""One line of a Markdown list, such as `[Name](link) - (2-8) sentence`, as a row."""

import re
from collections.abc import Mapping

from gamereel.importing.cells import named_after
from gamereel.importing.formats.prose.facts import (
    ADDRESS,
    BULLET_FIELDS,
    GAPS,
    Facts,
    name_and_facts,
    take_facts,
)
from gamereel.importing.formats.prose.inline import Line
from gamereel.importing.table import EMPTY, Cell, Row, text_cell

PROSE = "text, not a game"
MAX_DASHED_NAME_LETTERS = 66  # up to here, "Exit - Das Spiel" is a name and not name and text
MAX_NAME_LETTERS = 100

_GAP = re.compile(r" (?=[(\[])| [-–—|]+ |[:,] |[：（]")
_DASH = re.compile(r" [-–—|]+ ")
_ORNAMENT = re.compile(r"^[^\w(]{1,4} [-–—] ")  # such as an emoji after a name
_ABBREVIATED = re.compile(r"(?:\.\w*|\b(?:\w|bros|co|dr|etc|inc|jr|ltd|mr|vol))\.$", re.IGNORECASE)
_SMALL_WORD = re.compile("an?|and|at|de[lrs]?|die|du|for|in|l[ae]|of|on|the|to|und|von")
_LINK_WORDS = re.compile(
    r"(?:play|link|here|site|web ?site|online|bgg|rules|app|spielen|hier|jouer|jugar)\b.{0,12}",
    re.IGNORECASE,
)


def bullet_row(number: int, line: Line, known: Mapping[str, str] | None = None) -> Row:
    if line.link.startswith("#"):
        return Row(number, (), "a link within the page")
    if line.text in ("...", "…", "etc", "etc."):
        return Row(number, (), PROSE)
    fields = line_fields(line) | dict(known or {})
    if line.struck:
        return Row(number, (), "struck out", fields["name"])
    return fields_row(number, fields)


def fields_row(number: int, fields: Mapping[str, str]) -> Row:
    cells = [_cell(key, fields[key]) if key in fields else EMPTY for key in BULLET_FIELDS]
    return Row(number, tuple(cells))


def _cell(field: str, text: str) -> Cell:
    cell = text_cell(text)
    is_list = cell.broken and field in ("tags", "expansions")
    return Cell(cell.text, items=tuple(cell.broken.split("\n"))) if is_list else cell


def line_fields(line: Line) -> Facts:
    name, rest, link = _split(line)
    name, in_name = name_and_facts(name.rstrip(":") if line.more else name, is_linked=bool(link))
    facts, rest = take_facts(f"{rest} {line.more}".strip())
    return {"name": name, "url": link, "text": unwrapped(rest)} | facts | in_name


def unwrapped(text: str) -> str:
    """What follows a name, without the dash before it or the brackets around it."""
    text = _ORNAMENT.sub("", text).lstrip(GAPS + "：").rstrip(" -–—|")
    return match[1] if (match := re.fullmatch(r"\(([^()]*)\)", text)) else text.lstrip(". ")


def without_full_stop(name: str) -> str:
    """A name that leads into its sentence, as in **Name chain.** or **Chess:**."""
    name = name.rstrip(" :：-–—,")
    return name[:-1] if name.endswith(("。", ".")) and not _ABBREVIATED.search(name) else name


def is_sentence(text: str) -> bool:
    """Whether words read as prose rather than as a title."""
    words = text.split()
    if len(text) > MAX_NAME_LETTERS or text.endswith(("。", "！")):
        return True
    telling = [word for word in words[1:] if word[0].isalpha() and not _SMALL_WORD.fullmatch(word)]
    small = sum(word[0].islower() for word in telling)
    if len(words) >= 3 and text.endswith((".", ":")):
        return small > 0 or len(words) > 5
    return small >= 3 and small * 2 > len(telling) and (len(words) > 5 or text[-1] in "!?")


def is_phrase(text: str) -> bool:
    """Whether words, though no sentence, are more likely a remark than a title."""
    words = text.split()
    return is_sentence(text) or (sum(map(str.islower, words[1:])) > 1 and words[-1].islower())


def is_link_word(label: str) -> bool:
    """Whether a link's words only say that it is one."""
    return bool(_LINK_WORDS.fullmatch(label) or ADDRESS.fullmatch(label))


def _split(line: Line) -> tuple[str, str, str]:
    """The name, what follows it, and the link."""
    text, link = line.text, line.link
    if line.leads and not ADDRESS.fullmatch(line.label):
        rest = text.partition(line.label)[2]
        if not link and (address := ADDRESS.search(rest)):
            link, rest = address[1], rest[: address.start()].rstrip(GAPS) + rest[address.end() :]
        for words, _ in line.links:  # **Chess** - Mate the king. [Play](link)
            if words != line.label and is_link_word(words):
                rest = re.sub(rf"(?:^|(?<=[-–—|·.!?]) | ?\(){re.escape(words)}\)?$", "", rest)
        if re.match(r" [a-z]+ .*[.!]$", rest):  # **Chess** is about kings.
            rest = line.label + rest
        return without_full_stop(line.label), rest, link
    if address := ADDRESS.search(text):
        before, after = text[: address.start()].rstrip(GAPS), text[address.end() :]
        link = link or address[1]
        if not before:
            return named_after(address[1]), after, link
        name, rest = _split_words(before)
        return name, rest + after, link
    if line.label and line.before.endswith(tuple(GAPS + "(")):  # Chess: [play](link)
        name, rest = _split_words(line.before.rstrip(GAPS + "("))
        return name, rest + text[len(line.before) :].partition(line.label)[2].lstrip(")"), link
    if line.label:
        name, rest = _split_words(text)
        if rest and len(name) <= len(line.before):  # Chess - Try it on [Lichess](link).
            return name, rest, link
        if is_link_word(line.label) and not is_sentence(text):  # Chess [play](link)
            return line.before, text[len(line.before) :].partition(line.label)[2], link
        return line.label, text, link  # We like [Chess](link) best.
    return *_split_words(text), link


def _split_words(text: str) -> tuple[str, str]:
    """Where nothing marks the name, it ends only where facts or a sentence clearly begin."""
    for gap in _GAP.finditer(text, 1, 200):
        rest = text[gap.end() - (gap[0] == "（") :]
        is_long = rest.endswith((".", "。")) or len(text) > MAX_DASHED_NAME_LETTERS
        if (
            take_facts(rest, anywhere=False)[0]
            or (_DASH.fullmatch(gap[0]) and (is_long or rest[:1].islower() or is_sentence(rest)))
            or (gap[0] in (": ", "：") and is_long and is_sentence(rest) and not _DASH.search(rest))
        ):
            return text[: gap.start()], rest
    return text, ""
