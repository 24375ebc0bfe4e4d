"""Decides whether each heading of a Markdown document is a kind, a game or something else."""

import re
from collections import Counter

from gamereel.importing.formats.prose.asides import is_aside
from gamereel.importing.formats.prose.blocks import Block
from gamereel.importing.formats.prose.bullet_lists import extends, is_like_a_name, is_prose_list
from gamereel.importing.formats.prose.bullets import (
    is_link_word,
    is_phrase,
    is_sentence,
    line_fields,
    without_full_stop,
)
from gamereel.importing.formats.prose.dialogue import SPEECH, is_example, set_dialogue_apart
from gamereel.importing.formats.prose.facts import LABELLED, label_field, line_facts
from gamereel.importing.formats.prose.inline import Line
from gamereel.importing.formats.prose.sections import (
    BOLD_LEVEL,
    Role,
    Section,
    body_facts,
    own_link,
    table_facts,
)
from gamereel.importing.meanings import field_of
from gamereel.importing.table import Doubt

MIN_LISTED_GAMES = 3  # under a heading that looks like a game, for it to be their kind
MIN_NEIGHBOURS = 3  # games, for a doubtful heading among them to be one too
MAX_OWN_BULLETS = 8  # about one game

_PART = re.compile(
    r"rules|instructions|how (?:to play|it works)|set-?up|materials?|variations?|variants?"
    r"|objective|goal|game ?play|description|overview|steps|scoring|preparation|debrief"
    r"|(?:what )?you(?: will|.ll)? need|materials needed|equipment|supplies|props|pros|cons"
    r"|ablauf|anleitung|(?:spiel)?regeln|varianten?|ziel|vorbereitung|règles|déroulement|reglas"
)
_A_KIND = re.compile(r"\b(?:games|spiele|jeux|juegos|giochi|jogos|spellen|gry|игры)\b|spiele\b")


def cast(root: Section) -> None:
    dialogues = set_dialogue_apart(root)
    _cast_headings(root)
    games = sum(section.role is Role.GAME for section in root.walk())
    for section, is_sure in dialogues:
        if section.role is Role.KIND:
            listed = _listed(section)  # which may be about the one game
            is_sure &= not listed and len(dialogues) > 1
            is_short = listed <= (MAX_OWN_BULLETS if len(dialogues) > 1 else 0)
            if section.level and is_short and _is_a_leaf(section) and not _is_a_kind(section):
                _cast_game(section)
        elif section.role is not Role.GAME or games > len(dialogues) or _is_a_game(section):
            continue
        if not is_sure:
            number = next(block.number for block in section.blocks if block.type == SPEECH)
            reason = "Lines here were read as people who speak, and not as games."
            section.doubt = Doubt(
                number, reason, "If they are games, make each name a link or a heading."
            )


def _cast_headings(root: Section) -> None:
    """A heading is a game's if it shows so itself, or if its neighbours do and it lists none."""
    doubtful: list[Section] = []
    _cast_children(root, doubtful, _shared_labels(root))
    sure = [section for section in root.walk() if section.role is Role.GAME]
    listing = [one for one in root.walk() if one.role is Role.KIND and _listed(one)]
    described = [one for one in doubtful if one.blocks or one.children]
    if sure:
        levels = {section.level for section in sure}
        described = [one for one in described if one.level in levels and not _is_a_kind(one)]
    # Among many games in prose, a few short bullets are what one needs, and not more games.
    alike = list(filter(_may_describe_a_game, listing))
    if len(sure) + len(described) < max(MIN_NEIGHBOURS, 2 * len(alike)):
        alike = []
    listed = sum(map(_listed, listing)) - sum(map(_listed, alike))
    if sure:
        games = described + alike if len(sure) > len(listing) - len(alike) or not listed else []
    elif described:
        games = described + alike if len(described) > max(1, 2 * listed) else []
    else:
        games = [] if listed else doubtful  # there is nothing but headings
    for section in games:
        _cast_game(section)


def _shared_labels(root: Section) -> set[str]:
    """Labels such as "Why we like it:" that come back under several headings."""
    counts = Counter(label for section in root.walk() for label in set(_labels(section)))
    return {label for label, count in counts.items() if label and count > 1}


def _labels(section: Section) -> list[str]:
    lines = (item.line for items in section.lists for item in items[:MAX_OWN_BULLETS])
    return [
        one[1] if (one := LABELLED.match(line.text)) and not line.link else "" for line in lines
    ]


def _may_describe_a_game(section: Section) -> bool:
    has_prose = any(is_sentence(paragraph.line.whole) for paragraph in section.paragraphs)
    is_short = _listed(section) <= MAX_OWN_BULLETS and not _has_table(section)
    is_plain = section.level and not _linked_games(section) and not _is_a_kind(section)
    return bool(has_prose and is_short and is_plain and _is_a_leaf(section))


def _is_a_leaf(section: Section) -> bool:
    return all(_is_a_part(child) or is_aside(child.words) for child in section.children)


def _cast_children(parent: Section, doubtful: list[Section], shared: set[str]) -> None:
    for section in parent.children:
        labels = _labels(section)
        has_fields = len(set(labels) & shared) > max(1, len(labels) / 2) and _is_a_leaf(section)
        if _is_a_game(section) or (has_fields and not is_aside(section.words)):
            _cast_game(section)
        elif is_aside(section.words) and not any(map(_is_a_game, section.children)):
            _cast_all(section, Role.ASIDE)
        else:
            if _is_a_leaf(section) and not _listed(section):
                doubtful.append(section)
            _cast_children(section, doubtful, shared)


def _cast_game(section: Section) -> None:
    _cast_all(section, Role.PART)
    section.role = Role.GAME


def _cast_all(section: Section, role: Role) -> None:
    for one in section.walk():
        one.role = role


def _is_named_as_a_part(section: Section) -> bool:
    words = section.words.casefold()
    has_speech = any(block.type == SPEECH for block in section.blocks)
    return bool(_PART.fullmatch(words) or (has_speech and is_example(words)))


def _is_a_part(section: Section) -> bool:
    if section.heading.link:
        return False
    is_field = label_field(section.words.casefold()) not in (None, "name")
    return (
        is_field
        or _is_named_as_a_part(section)
        or (section.level == BOLD_LEVEL and not _listed(section) and not _is_a_game(section))
    )


def _is_a_kind(section: Section) -> bool:
    return bool(_A_KIND.search(section.words.casefold())) or len(section.words) < 2


def _is_a_game(section: Section) -> bool:
    if not section.words or _has_table(section) or _is_named_as_a_part(section):
        return False
    if any(_is_a_game(child) and not _is_a_part(child) for child in section.children):
        return False
    fields = section.fields
    if fields["url"].startswith("http"):
        return max(_linked_games(section), _bare_names(section)) < MIN_LISTED_GAMES
    if is_aside(section.words) or _linked_games(section) > 1:
        return False
    if body_facts(section).keys() - {"url", "text", "kind"}:
        return _bare_names(section) < MIN_LISTED_GAMES
    others = [child for child in section.children if not _is_a_part(child)]
    if _listed(section) or any(map(_listed, others)):
        return False
    has_parts = any(map(_is_named_as_a_part, section.children))
    return has_parts or ("players" in fields and not others) or bool(own_link(section))


def _has_table(section: Section) -> bool:
    """Whether it has a table of several things, and not of one game's facts."""
    tables = (block for block in section.blocks if block.type == "table")
    return any("<table" in block.raw for block in section.blocks) or any(map(_is_a_list, tables))


def _is_a_list(table: Block) -> bool:
    head, *body = table.children
    is_known = any(field_of(label.text) for label in head.lines)
    return len(body) > (not is_known) and not table_facts(table)


def _linked_games(section: Section) -> int:
    lines = (line for line in section.bullets if not extends(line, section.fields["name"]))
    return sum(
        line.leads and bool(line.link) and not is_link_word(line.label) and not line_facts(line)
        for line in lines
    )


def _bare_names(section: Section) -> int:
    """Bullets that read like names, unless a label such as "You need:" says what they are."""
    count, label = 0, ""
    for block in section.blocks:
        if block.type == "bullet_list" and not _PART.fullmatch(label):
            count += sum(is_like_a_name(item.line) for item in block.children[:MAX_OWN_BULLETS])
        label = block.lines[-1].text.rstrip(": ").casefold() if block.lines else ""
    return count


def _listed(section: Section) -> int:
    """About how many games its tables, its lists and its lines of bare names hold."""
    count = sum(len(items) for items in section.lists if not is_prose_list(items))
    if _has_table(section):
        count += sum(max(1, len(one.children) - 1) for one in section.blocks)
    lines = [line for one in section.blocks if one.type == "paragraph" for line in one.lines]
    names = sum(map(is_name_line, lines))
    has_prose = any(is_sentence(line.text) for line in lines if not is_name_line(line))
    if len(lines) == 1 and not lines[0].leads:
        text = lines[0].text
        has_prose |= is_phrase(text) or (" " in text and without_full_stop(text) != text)
    return count + (names if names > 2 or not has_prose else 0)


def is_name_line(line: Line) -> bool:
    """Whether a line outside any list is written like a game of one."""
    if not line.text or line.text[0] in "({" or line_facts(line):
        return False
    if line.label and not line.leads:
        return False
    if line.leads:
        rest = line.text.partition(line.label)[2]
        return not is_sentence(line.label) and not re.match(r",? ?[a-z]", rest)
    name = line_fields(line)["name"]
    return not name.endswith(":") and not is_sentence(name)
