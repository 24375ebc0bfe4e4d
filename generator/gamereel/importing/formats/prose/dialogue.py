"""Lines in which people speak, as in notes on how to teach a game. Their names are no games."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from gamereel.importing.formats.prose.blocks import LISTS, Block
from gamereel.importing.formats.prose.facts import label_field, line_facts
from gamereel.importing.formats.prose.inline import Line
from gamereel.importing.formats.prose.sections import Section
from gamereel.read.vocabulary.known import is_known_game, is_like_a_person

SPEECH = "speech"  # the type of such a line's block
MAX_SHORT_LIST = 12  # in a longer one, a few sayings are its games' own
MAX_LINE_LETTERS = 1_000

_SPEAKER = r"(?P<speaker>\w[\w.'’-]*+(?: [\w.'’&/-]++){0,4}?)(?: ?\([^()]{1,40}\))?"
_QUOTED = re.compile(
    _SPEAKER + r"(?: ?[:：] ?| [-–—] |(?:(?<=says)|(?<=asks)|(?<=answers)),? )(?:\([^()]{1,40}\) )?"
    r"""["“„«‘'「].*["”“»’'」].{0,80}"""
)
_UNQUOTED = re.compile(_SPEAKER + r"(?: ?: |：).*[.!?…。！？]")
_EXAMPLE = re.compile(
    r"\b(?:ex[ae]mpl|dialog|beispiel|ejemplo|esempio|round|runde|practice|script)", re.IGNORECASE
)


def is_example(words: str) -> bool:
    """Whether the words above a dialogue only announce it."""
    return bool(_EXAMPLE.search(words))


def set_dialogue_apart(root: Section) -> list[tuple[Section, bool]]:
    """Gives the sections that had some, and whether the same people speak again."""
    found = []
    speakers: Counter[str] = Counter()
    for section in root.walk():
        taken = [one for block in section.blocks for one in _taken_from(block)]
        if taken:
            kept = [one for one in section.blocks if one.type not in LISTS or one.children]
            kept = [one for one in kept if one.type != "paragraph" or one.lines]
            section.blocks = [*kept, *(Block(SPEECH, number) for number, _ in taken)]
            said = [_speaker(line, _QUOTED) or _speaker(line, _UNQUOTED) for _, line in taken]
            found.append((section, Counter(filter(None, said))))
            speakers.update(found[-1][1])
    return [
        (section, any(speakers[one] > (1 if len(own) > 1 else own[one]) for one in own))
        for section, own in found
    ]


def _taken_from(block: Block) -> Iterator[tuple[int, Line]]:
    """Removes a paragraph's or a list's dialogue, and gives it with its lines' numbers."""
    if block.type == "paragraph" and (spoken := _spoken(block.lines)):
        numbered = list(enumerate(block.lines, block.number))
        yield from (numbered[at] for at in sorted(spoken))
        block.lines = [line for at, line in enumerate(block.lines) if at not in spoken]
    elif block.type in LISTS:
        spoken, kept = _spoken([item.line for item in block.children]), []
        for at, item in enumerate(block.children):
            lists = (child for child in item.children if child.type in LISTS)
            below = [one for child in lists for one in _taken_from(child)]
            if at in spoken or (below and not item.items and is_example(item.line.text)):
                yield item.number, item.line
            else:
                kept.append(item)
            yield from below
        block.children = kept


def _spoken(lines: Sequence[Line]) -> set[int]:
    """Without quotation marks, it takes people who answer each other."""
    quoted = {at for at, line in enumerate(lines) if _speaker(line, _QUOTED)}
    if len(quoted) == 1 and not any(_is_utterance(lines[at]) for at in quoted):
        quoted = set()  # Trivial Pursuit: "Genus"
    if len(lines) > MAX_SHORT_LIST and len(quoted) * 2 < len(lines):
        return set()
    plain = {at: one for at, line in enumerate(lines) if (one := _speaker(line, _UNQUOTED))}
    if _are_titles([_speaker(lines[at], _QUOTED) or plain[at] for at in quoted | plain.keys()]):
        return set()
    voices = len(set(plain.values()))
    questions = sum(lines[at].whole.endswith(("?", "？")) for at in plain)
    is_talk = voices > 1 and (questions * 2 >= len(plain) or len(plain) * 2 >= voices * 3)
    return quoted | plain.keys() if quoted or is_talk else set()


def _are_titles(speakers: Sequence[str]) -> bool:
    """Each stands once, none is like a person, and most are well-known games or long."""
    titles = sum(is_known_game(one) or one.count(" ") > 1 for one in speakers)
    is_anyone = len(set(speakers)) < len(speakers) or any(map(is_like_a_person, speakers))
    return titles * 2 > len(speakers) and not is_anyone


def _is_utterance(line: Line) -> bool:
    return " " not in re.sub(" (?:says|asks|answers)$", "", _speaker(line, _QUOTED)) or bool(
        re.search(r"""[.!?…。！？]\W*$|["“„«‘'][^"”]* [a-z]""", line.whole)
    )


def _speaker(line: Line, pattern: re.Pattern[str]) -> str:
    said = None if line.link else pattern.fullmatch(line.whole[:MAX_LINE_LETTERS])
    if not said or label_field(said["speaker"]) not in (None, "players") or line_facts(line):
        return ""
    return said["speaker"]
