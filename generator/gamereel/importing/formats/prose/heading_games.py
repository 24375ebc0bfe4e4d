"""A game that has a Markdown heading of its own, with its text, facts and rules below it."""

import re
from collections.abc import Iterator, Sequence

from gamereel.importing.formats.prose import bullets
from gamereel.importing.formats.prose.blocks import LISTS, Block
from gamereel.importing.formats.prose.bullet_lists import extends
from gamereel.importing.formats.prose.facts import LABELLED, Facts, label_field, line_facts
from gamereel.importing.formats.prose.inline import Line
from gamereel.importing.formats.prose.sections import Section, body_facts, own_link
from gamereel.importing.meanings import compact, field_of
from gamereel.importing.table import Row

MAX_TEXT_LETTERS = 300  # a card has room for about this much; it is cut only between sentences
MAX_LABEL_WORDS = 3
MIN_WRAPPED_LETTERS = 60  # of a line that an editor broke

_SENTENCE_END = re.compile(r"""(?<=[^\W\dA-Z]{3}[.!?])\s(?=[A-ZÀ-ÞА-Я"“])|(?<=[。！？])""")


def game_row(section: Section) -> Row:
    said = {key: value for key, value in section.fields.items() if value}
    if section.heading.struck:
        return Row(section.number, (), "struck out", said.get("name", ""))
    facts = body_facts(section)
    for part in section.children:
        facts = _part_facts(part) | facts
    found = {"text": _description(section), "url": own_link(section) or _plain_link(section)}
    boxes = [line for line in section.bullets if extends(line, section.fields["name"])]
    found["expansions"] = "\n".join(bullets.line_fields(line)["name"] for line in boxes)
    return bullets.fields_row(section.number, found | facts | said)


def _part_facts(part: Section) -> Facts:
    field = label_field(part.words)
    if field == "rules":
        return {field: "\n\n".join(_as_typed(part.blocks))}
    if field == "text":
        return {field: _description(part)}
    lines = [one.line.whole for one in (*part.paragraphs, *(i for one in part.lists for i in one))]
    if field in ("tags", "expansions"):
        return {field: "\n".join(lines)}
    if field and lines:
        return line_facts(Line(f"{part.words}: {lines[0]}"))
    return {key: value for key, value in body_facts(part).items() if key != "url"}


def _as_typed(blocks: Sequence[Block]) -> Iterator[str]:
    for block in blocks:
        if block.type in LISTS:
            is_numbered = block.type == "ordered_list"
            items = enumerate(block.children, 1)
            yield "\n".join(
                f"{f'{at}.' if is_numbered else '-'} {one.line.whole}" for at, one in items
            )
        elif block.line.text:
            yield block.line.whole


def _description(section: Section) -> str:
    """The first paragraph that tells about the game. "Owner: Ann" and "(Free)" do not."""
    name = section.fields["name"]
    told = [text for one in section.paragraphs if (text := " ".join(_telling(one.lines, name)))]
    text = next(filter(bullets.is_sentence, told), told[0] if told else "")
    if len(text) <= MAX_TEXT_LETTERS:
        return text
    ends = [end.start() for end in _SENTENCE_END.finditer(text)] or [len(text)]
    return text[: max((end for end in ends if end <= MAX_TEXT_LETTERS), default=ends[0])]


def _telling(lines: Sequence[Line], name: str) -> Iterator[str]:
    runs_on = False  # a sentence, from the line above
    for line in lines:
        labelled = LABELLED.fullmatch(line.text)
        label = labelled[1] if labelled and not name.startswith(labelled[1]) else ""
        is_labelled = 0 < len(label.split()) <= MAX_LABEL_WORDS
        is_link = line.link and line.text == line.label
        is_aside = re.fullmatch(r"\(.*\)|\{.*\}|", line.text)
        if (runs_on and line.text[:1].islower()) or not (
            is_aside or is_labelled or is_link or line_facts(line)
        ):
            yield line.text
            runs_on = len(line.text) > MIN_WRAPPED_LETTERS and line.text[-1].isalpha()


def _plain_link(section: Section) -> str:
    """A link that says only "Play", or whose site has the game's name."""
    name = compact(section.fields["name"])
    lines = [line for paragraph in section.paragraphs for line in paragraph.lines]
    for line in [*lines, *section.bullets]:
        for words, address in line.links:
            is_its_own = len(name) > 3 and name in compact(address.partition("//")[2])
            says_so = bullets.is_link_word(words) and field_of(words) != "rules"
            if words and address.startswith("http") and (is_its_own or says_so):
                return address
    return ""
