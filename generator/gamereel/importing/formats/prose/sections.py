"""A Markdown document's headings, each with what stands under it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from gamereel.importing.formats.prose.blocks import LISTS, Block
from gamereel.importing.formats.prose.bullets import is_sentence, line_fields
from gamereel.importing.formats.prose.facts import Facts, labelled_facts, line_facts
from gamereel.importing.formats.prose.inline import Line
from gamereel.importing.meanings import compact, field_of, heads_people, is_private_section
from gamereel.importing.table import Doubt

BOLD_LEVEL = 7  # of a bold line that stands for a heading
MAX_GROUP_WORDS = 4

_NUMBERING = re.compile(r"^(?:[^\w(\[\"'¡¿#$]+ ?)?(?:#?[0-9]{1,3}(?:[.):]| [-–—]) |#[0-9]{1,3} )?")


class Role(Enum):
    KIND = auto()
    GAME = auto()
    PART = auto()  # of the game above, such as its rules
    ASIDE = auto()


@dataclass
class Section:
    """A heading with the blocks up to the next one."""

    heading: Line
    number: int
    level: int
    blocks: list[Block] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)
    role: Role = Role.KIND
    doubt: Doubt | None = None

    @property
    def words(self) -> str:
        return self.heading.text.rstrip(": ")

    @cached_property
    def fields(self) -> Facts:
        """What the heading says, if it is a game's."""
        line = self.heading
        before = "" if line.label and not _NUMBERING.sub("", f"{line.before} ") else line.before
        text = _NUMBERING.sub("", line.text).rstrip(": ") or line.text
        label = _NUMBERING.sub("", line.label) or line.label
        return line_fields(Line(text, line.link, label, before, links=line.links))

    @property
    def lists(self) -> list[list[Block]]:
        return [block.children for block in self.blocks if block.type in LISTS]

    @property
    def bullets(self) -> list[Line]:
        return [item.line for items in self.lists for item in items]

    @property
    def paragraphs(self) -> list[Block]:
        """With those in quotations."""
        inner = (one.children if one.type == "blockquote" else [one] for one in self.blocks)
        return [block for blocks in inner for block in blocks if block.type == "paragraph"]

    def walk(self) -> Iterator["Section"]:
        yield self
        for child in self.children:
            yield from child.walk()


def outline(blocks: Sequence[Block]) -> tuple[Section, str]:
    """The document as a section with all others in it, and its title."""
    headings = [block for block in blocks if block.type == "heading"]
    tops = [heading for heading in headings if heading.level == 1]
    title = tops[0] if len(tops) == 1 and tops[0] is headings[0] else None
    blocks = [block for block in blocks if block is not title and block.type != "hr"]
    root = Section(Line(), 0, 0)
    opened = [root]
    for block in _with_stand_ins(blocks, has_headings=len(headings) > bool(title)):
        if block.type == "heading":
            while opened[-1].level >= block.level:
                opened.pop()
            opened[-1].children.append(section := Section(block.line, block.number, block.level))
            opened.append(section)
        else:
            opened[-1].blocks.append(block)
    return root, title.line.text if title else ""


def _with_stand_ins(blocks: list[Block], *, has_headings: bool) -> Iterator[Block]:
    """Bold lines stand for headings, and so does "Party:" above a list where there are none."""

    def leads_a_list(at: int) -> bool:
        is_a_line = blocks[at].type == "paragraph" and len(blocks[at].lines) == 1
        return is_a_line and at + 1 < len(blocks) and blocks[at + 1].type in LISTS

    def stands_in(at: int) -> bool:
        if blocks[at].type != "paragraph":
            return False
        first, *rest = blocks[at].lines
        is_bold = first.leads and first.text.rstrip(":").endswith(first.label.rstrip(":"))
        if is_bold and not first.link:
            is_one_of_many = rest and rest[0].leads and not line_facts(rest[0])
            return not is_sentence(first.text) and not is_one_of_many
        is_short = first.text.endswith(":") and len(first.text.split()) <= MAX_GROUP_WORDS
        return leads_a_list(at) and is_short and not has_headings

    found = set(filter(stands_in, range(len(blocks))))
    for at, block in enumerate(blocks):
        words = block.line.text if leads_a_list(at) else ""
        has_names = words and not re.search(r"\d", blocks[at + 1].children[0].line.text)
        is_private = words and (is_private_section(words) or (has_names and heads_people(words)))
        if is_private or (at in found and len(found) > 1):
            yield Block("heading", block.number, block.lines[:1], level=BOLD_LEVEL)
            if block.lines[1:]:
                yield Block("paragraph", block.number + 1, block.lines[1:])
        else:
            yield block


def body_facts(section: Section) -> Facts:
    """What a section says about one game: in a small table, or on lines such as "Age: 8"."""
    facts: Facts = {}
    for block in section.blocks:
        if block.type == "table":
            facts = table_facts(block) | facts
    lines = [line for paragraph in section.paragraphs for line in paragraph.lines]
    for line in [*lines, *section.bullets]:
        facts = line_facts(line) | facts
    return facts


def table_facts(table: Block) -> Facts:
    rows = [row.lines for row in table.children]
    if any(field_of(label.text) == "name" for label in rows[0]):
        return {}
    if len(rows) == 2:
        pairs = zip(*rows, strict=False)
        if found := labelled_facts((label.text, one.whole, one.link) for label, one in pairs):
            return found
    if all(len(row) == 2 for row in rows):
        return labelled_facts((label.text, one.whole, one.link) for label, one in rows)
    return {}


def own_link(section: Section) -> str:
    """A link in a section's text that is named after its heading."""
    name = compact(section.fields["name"])
    links = (link for one in section.paragraphs for line in one.lines for link in line.links)
    for words, address in links:
        label = compact(words)
        is_named = len(label) > 2 and (name.startswith(label) or label.startswith(name))
        if name and address.startswith("http") and (label == name or is_named):
            return address
    return ""
