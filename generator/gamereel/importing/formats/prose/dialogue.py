"""Bullets in which people speak, as in notes on how to teach a game. Their names are no games."""

import re
from collections import defaultdict
from collections.abc import Iterator

from gamereel.importing.formats.prose.blocks import LISTS, Block
from gamereel.importing.formats.prose.facts import label_field, line_facts
from gamereel.importing.formats.prose.sections import Section

SPEECH = "speech"  # the type of such a bullet's block
MAX_DIALOGUE_LINES = 12  # where only a question shows that it is one

_SPEECH = re.compile(
    r"(?P<speaker>\w[\w.'’-]*(?: [\w.'’-]+){0,2})(?: ?\([^()]{1,40}\))? ?[:：] ?"
    r"""(?:\([^()]{1,40}\) )?(?P<said>["“„«‘'「].*["”“»’'」].{0,80}|.*[.!?…。！？])"""
)
_QUOTES = tuple("\"“„«‘'「")


def set_dialogue_apart(root: Section) -> list[tuple[Section, bool]]:
    """Takes it out of its lists. Gives the sections that had some, and whether that is sure."""
    lists = [(one, block) for one in root.walk() for block in one.blocks if block.type in LISTS]
    lines = [list(_spoken(block)) for _, block in lists]
    said = defaultdict(set)
    for _, line in (pair for spoken in lines for pair in spoken):
        said[line["speaker"]].add(line["said"])
    found = []
    for (section, block), spoken in zip(lists, lines, strict=True):
        quoted = [item for item, line in spoken if line["said"].startswith(_QUOTES)]
        speak_again = sum(len(said[line["speaker"]]) > 1 for _, line in spoken) * 2 > len(spoken)
        is_asking = 1 < len(spoken) == len(block.children) <= MAX_DIALOGUE_LINES and any(
            line["said"].endswith("?") for _, line in spoken
        )
        is_asking &= not any(" " in line["speaker"] for _, line in spoken)
        if speak_again or is_asking:
            items = [item for item, _ in spoken]
        elif len(quoted) * 2 >= len(block.children):
            items = quoted
        else:
            continue
        for item in items:
            item.type = SPEECH
        block.children = [item for item in block.children if item.type != SPEECH]
        section.blocks += items
        found.append((section, speak_again and bool(quoted)))
    for section, _ in found:
        section.blocks = [one for one in section.blocks if one.children or one.type not in LISTS]
    return found


def _spoken(block: Block) -> Iterator[tuple[Block, re.Match[str]]]:
    for item in block.children:
        line = item.line
        match = None if line.link else _SPEECH.fullmatch(line.whole[:1000])
        if match and label_field(match["speaker"]) in (None, "players") and not line_facts(line):
            yield item, match
