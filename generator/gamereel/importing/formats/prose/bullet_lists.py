"""A Markdown list as rows. What is nested under a bullet may be its games, its facts or notes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gamereel.base.problems import quoted
from gamereel.importing.formats.prose.blocks import Block
from gamereel.importing.formats.prose.bullets import (
    bullet_row,
    is_link_word,
    is_phrase,
    is_sentence,
    line_fields,
    without_full_stop,
)
from gamereel.importing.formats.prose.facts import (
    BULLET_FIELDS,
    LABELLED,
    Facts,
    label_field,
    line_facts,
)
from gamereel.importing.formats.prose.inline import Line
from gamereel.importing.meanings import field_of, is_kind
from gamereel.importing.table import GROUP, Doubt, Row, Table
from gamereel.read.vocabulary.known import is_known_game

NOTE = "a note under a game"
DETAIL = "a detail of the game above"
SAMPLE_ITEMS = 200

_A_GROUP = re.compile(r":$|games|spiele\b", re.IGNORECASE)


def list_tables(items: Sequence[Block], groups: tuple[str, ...] = ()) -> Iterator[Table]:
    """`groups` are the bullets that the items are nested under."""
    parents = [item for item in items if item.items]
    below = [child.line for item in parents[:SAMPLE_ITEMS] for child in item.items]
    are_notes = sum(map(_is_like_a_note, below)) * 2 >= len(below)
    share_of_parents = len(parents) / max(len(items), 1)
    kind = next((group for group in reversed(groups) if field_of(group) != "name"), "")
    for item in items:
        is_group = bool(item.items) and _is_group(item, are_notes, share_of_parents)
        doubt = _doubt(item) if is_group is None else None
        name = without_full_stop(item.line.text) if is_group else ""
        rows = [Row(item.number, (), GROUP, name)] if is_group else _game(item, kind)
        yield Table(tuple(rows), BULLET_FIELDS, bullets=True, headings=groups, doubt=doubt)
        if is_group:
            yield from list_tables(item.items, (*groups, name))


def _is_group(item: Block, are_notes: bool, share_of_parents: float) -> bool | None:
    """None where nothing tells."""
    line, below = item.line, [child.line for child in item.items]
    if any(value for key, value in line_fields(line).items() if key != "name"):
        return False
    if any(map(line_facts, below)) or any(extends(one, line.text) for one in below):
        return False
    if any(map(_is_surely_a_game, below)) or field_of(line.text) == "name":
        return True
    if any(child.items for child in item.items):
        return not all(map(_is_like_a_note, below))
    # Lower case alone makes no notes of several single words, nor in a list typed all in it.
    are_words = len(below) > 1 and not any(" " in one.text for one in below)
    are_short = not any(is_phrase(one.text) or ":" in one.text for one in below)
    may_be_names = share_of_parents == 1 and (are_words or (are_short and _starts_small(line.text)))
    if are_notes and not may_be_names:
        return bool(_A_GROUP.search(line.text)) and not all(map(_is_like_a_note, below))
    if (share_of_parents == 1 and not are_notes) or _A_GROUP.search(line.text):
        return True
    if is_known_game(line.text):
        return False
    if is_kind(line.text) or share_of_parents > 1 / 2:
        return True
    return None if len(below) > 1 else False  # among loose games, nobody makes a kind for just one


def _doubt(item: Block) -> Doubt:
    name, first = quoted(item.line.text), quoted(item.items[0].line.text)
    reason = f"{name} was read as a game, and {first} below it as a note."
    return Doubt(item.number, reason, 'If it is a kind, end its line with ":".')


def _game(item: Block, group: str) -> Iterator[Row]:
    line, facts = _without_fact_lines(item)
    known = {"kind": group} if group else {}
    if not item.items:
        yield bullet_row(item.number, line, known | facts)
        return
    name = line_fields(line)["name"]
    rows: list[Row] = []
    expansions = []
    for child in item.items:
        if found := _nested_facts(child):
            facts = found | facts
            rows += skipped_rows([child], DETAIL)
        elif extends(child.line, name):
            expansions.append(line_fields(child.line)["name"])
            rows += skipped_rows([child], DETAIL)
        elif _is_surely_a_game(child.line):
            rows += _game(child, group)
        else:
            rows += skipped_rows([child], NOTE)
    if expansions:
        facts.setdefault("expansions", "\n".join(expansions))
    if line.link:
        facts.pop("url", None)
    yield bullet_row(item.number, line, known | facts)
    yield from rows


def skipped_rows(items: Sequence[Block], reason: str) -> Iterator[Row]:
    for item in items:
        yield Row(item.number, (), reason)
        yield from skipped_rows(item.items, reason)


def is_prose_list(items: Sequence[Block]) -> bool:
    """Whether a list is one of sentences, such as advice or the steps of a game."""
    lines = [item.line for item in items[:SAMPLE_ITEMS] if not _holds_games(item)]
    sentences = sum(map(_is_only_a_sentence, lines))
    return sentences * 2 > min(len(items), SAMPLE_ITEMS)


def is_advice(block: Block) -> bool:
    """Beside a table of games, numbered phrases are advice even without a full stop."""
    lines = [item.line for item in block.children[:SAMPLE_ITEMS]]
    phrases = sum(is_phrase(line.whole) and not (line.leads and line.link) for line in lines)
    return block.type == "ordered_list" and phrases * 2 > len(lines)


def _holds_games(item: Block) -> bool:
    return any(_is_surely_a_game(child.line) for child in item.items)


def is_like_a_name(line: Line) -> bool:
    return bool(line.text) and not (
        _is_like_a_note(line) or LABELLED.match(line.text) or line_facts(line)
    )


def _is_only_a_sentence(line: Line) -> bool:
    if line.leads:
        return not line.link and is_sentence(line.label)
    name = line_fields(line)["name"]
    return is_sentence(line.text if name == line.label else name)


def _without_fact_lines(item: Block) -> tuple[Line, Facts]:
    """A bullet's words, and the facts on further lines of it."""
    line = item.line
    facts: Facts = {}
    if not line.more:
        return line, facts
    words = []
    for further in [one for child in item.children for one in child.lines if one.text][1:]:
        if found := line_facts(further):
            facts = found | facts
        else:
            words.append(further.text)
    return replace(line, more=" ".join(words)), facts


def _nested_facts(item: Block) -> Facts:
    """The facts in a bullet, or in the list under a label such as "Expansions:"."""
    line = item.line
    field = label_field(line.text) if item.items else None
    if field in ("rules", "expansions", "tags"):
        mark = "- " if field == "rules" else ""
        return {field: "\n".join(mark + child.line.whole for child in item.items)}
    if line.link and line.text == line.label and is_link_word(line.label):
        return {} if field_of(line.label) == "rules" else {"url": line.link}
    return line_facts(line)


def extends(line: Line, name: str) -> bool:
    """Whether a bullet is an expansion of the game that it stands under."""
    is_named_after = re.match(
        rf"{re.escape(name)} ?(?::| [-–—]) [A-ZÀ-Þ0-9]", line.label or line.text
    )
    return bool(is_named_after) or "/boardgameexpansion/" in line.link


def _is_surely_a_game(line: Line) -> bool:
    if line.leads and line.link.startswith("http"):
        return not is_link_word(line.label) and not _is_like_a_note(replace(line, link=""))
    return "players" in line_fields(line) and not line_facts(line)


def _is_like_a_note(line: Line) -> bool:
    if line.leads:
        return is_link_word(line.label) if line.link else is_phrase(line.label)
    if labelled := LABELLED.fullmatch(line.text):
        return labelled[1].casefold() in ("note", "notes") or _starts_small(labelled[2])
    name = line_fields(line)["name"]
    return line.text.endswith(":") or is_phrase(name) or _starts_small(name)


def _starts_small(text: str) -> bool:
    """Unlike "skribbl.io"."""
    return text[:1].islower() and "." not in text.split()[0][:-1]
