"""The cache must not be noticed, whatever the text."""

from unittest.mock import Mock

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from gamereel.editing.catalogue import CatalogueText
from gamereel.read.yaml import compose
from studio.engine import parser_cache
from studio.engine.parser_cache import CachingLoader
from support.sites import SAMPLE

LINES = [
    *("  - Go", "  - name: Hive", "    players: 2", "  - {name: A,", "    age: 3}", "  - ", "  -"),
    *('  - "open', '  - closed"', "    rules: |", "      - step", "", "  # note", "  - &a {x: 1}"),
    *(
        "  - *a",
        "other:",
        "  sub:",
        "- Top",
        "---",
        "  - [1,",
        "    tags:",
        "    - a",
        "  - a\u2028b",
    ),
    *("games:", "  - é: 围", "\tbad", "x: |", "...", "  - a\r"),
]


def parsed(text, loader):
    seen = []
    try:
        for event in yaml.parse(text, Loader=loader):
            marks = [(at.index, at.line, at.column) for at in (event.start_mark, event.end_mark)]
            seen.append((type(event), {**vars(event), "start_mark": marks, "end_mark": None}))
    except yaml.YAMLError as error:
        seen.append(str(error))
    return seen


@settings(max_examples=400)
@given(
    st.sampled_from(
        ["games:\n  - First\n", "site: {title: A}\ngames:\n# note\n- First\n", "\n  - name: A\n"]
    ),
    st.lists(st.sampled_from(LINES), max_size=7),
    st.sampled_from(["", "\n"]),
)
def test_it_gives_what_the_parser_gives(start, lines, end):
    text = start + "\n".join(lines) + end
    assert parsed(text, CachingLoader) == parsed(text, yaml.BaseLoader)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_edit_parses_one_game(newline):
    text = SAMPLE.read_text("utf-8").replace("\n", newline)
    assert parsed(text, CachingLoader) == parsed(text, yaml.BaseLoader)
    before = parser_cache._parsed.cache_info().misses
    parsed(text.replace("name: Travle", "name: Travel"), CachingLoader)
    assert parser_cache._parsed.cache_info().misses == before + 1


def test_removing_a_field_parses_its_game_once_before_and_once_after(monkeypatch):
    monkeypatch.setattr(compose, "_LOADER", CachingLoader)
    catalogue = CatalogueText("games:\n  - name: Only here\n    kind: Once\n")
    parser = Mock(wraps=yaml.parse)
    monkeypatch.setattr(yaml, "parse", parser)
    catalogue.set_field(0, "kind", None)
    assert [call.kwargs["Loader"] for call in parser.call_args_list].count(yaml.BaseLoader) == 2
