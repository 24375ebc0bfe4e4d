"""Imported games as the text of a catalogue that people will go on to edit."""

from collections.abc import Mapping, Sequence
from typing import Any

from gamereel.base.fields import Value
from gamereel.editing.yaml_text import field_lines
from gamereel.importing.entry import IMPORTED_FIELDS, TRANSLATABLE, Entry

_INTRODUCTION = """\
# Your games, in the order in which the site shows them. Only the name is required.
# To add one, copy another and keep the spaces at the start of its lines.
# Put "quotes" around text that holds a colon or a #. Preview with: gamereel serve
"""
_NO_TITLE = "  # title: Our games   # remove the first # to set the headline\n"
_TENZIES = "\n  # - builtin: tenzies   # remove the first # to add the dice game\n"


def catalogue_text(entries: Sequence[Entry], settings: Mapping[str, str], record: str = "") -> str:
    """`settings` are the lines under `site:`, with their values already as YAML.

    `record` is a section to stand above the games.
    """
    games = "\n".join(_item(entry) for entry in entries)
    title = "" if "title" in settings else _NO_TITLE
    head = f"site:\n{title}{_site_lines(settings)}" + (record and f"\n{record}")
    return f"{_INTRODUCTION}\n{head}\ngames:\n{games}{_TENZIES}"


def with_settings(text: str, settings: Mapping[str, str]) -> str:
    """A text from `catalogue_text`, with further lines at the end of `site:`."""
    end = text.index("\n\n", text.index("\nsite:\n")) + 1
    return text[:end] + _site_lines(settings) + text[end:]


def _site_lines(settings: Mapping[str, str]) -> str:
    return "".join(f"  {key}: {value}\n" for key, value in settings.items())


def written_values(entry: Entry) -> dict[str, object]:
    """The fields that an entry has, as a catalogue writes them."""
    values = {}
    for one in IMPORTED_FIELDS:
        value = getattr(entry, one.key)
        if value and entry.in_languages and one.key in TRANSLATABLE:
            value = _by_language(
                value, {c: getattr(e, one.key) for c, e in entry.in_languages.items()}
            )
        if value and one.key == "expansions" and entry.expansion_players:
            players = map(entry.expansion_players.get, entry.expansions)
            value = tuple(
                {"name": name, "players": its} if its else name
                for name, its in zip(value, players, strict=True)
            )
        # A lone tag keeps its brackets, or a comma in it would make two.
        if one.value in (Value.MODES, Value.HEADCOUNTS) and value and len(value) == 1:
            value = value[0]
        if value or value is False:
            values[one.key] = value
    return values


def _by_language(value: Any, versions: Mapping[str, Any]) -> Any:
    """A text by language where its languages differ. A list's items go together by their place."""
    if isinstance(value, tuple):
        lists = {code: one or () for code, one in versions.items()}
        if len({len(one) for one in lists.values()}) > 1:
            return value
        places = zip(*lists.values(), strict=True)
        translated = [
            _by_language(item, dict(zip(lists, texts, strict=True)))
            for item, texts in zip(value, places, strict=False)
        ]
        return (*translated, *value[len(translated) :])
    return dict(versions) if len(set(versions.values())) > 1 and all(versions.values()) else value


def entry_lines(entry: Entry) -> list[str]:
    """An entry's fields, and what needs a look, not yet indented."""
    fields = (field_lines(key, value) for key, value in written_values(entry).items())
    remarks = dict.fromkeys(remark.comment for remark in entry.remarks)
    return [*(line for lines in fields for line in lines), *remarks]


def _item(entry: Entry) -> str:
    first, *rest = entry_lines(entry)
    return f"  - {first}\n" + "".join(f"    {line}\n" if line else "\n" for line in rest)
