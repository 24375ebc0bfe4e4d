import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from gamereel.base.problems import BadValueError, InputError
from gamereel.editing.catalogue import CatalogueText
from support.sites import SAMPLE

TIDY = """\
# Top
site:
  Name: Club   # ours
  colours:
    accent: #ff6b00
x-party: &party {kind: Party, players: 4+}

# Our games
games:
  # Classics
  - Chess  # old

  - title: Go
    players: 2   # never more
    unknown: [a, b]
    # Check age

  # Loud ones
  - {<<: *party, name: Charades}
  - name: Skat
    tile: dice
    rules: |
      Deal.

  # - builtin: tenzies
"""
STYLES = [
    TIDY,
    TIDY.replace("\n", "\r\n"),
    "\ufeffgames: [Chess, 🎲, {name: Go}, ]  # all",
    '{"games": [\n  {"name": "Chess"},\n  "Go"\n], "site": {"title": "Club"}}',
    "- Chess\n-\n  name: Go\n",
    "[Chess, name: Go]",
    "games:\n- Chess\n- name: Go\n  text: >\n    Long\n    text\nsite: Club",
    "  games:\n    -   name: Go\n        age: 6\n",
    "games: Chess",
    "games: []",
    "site:\n  # title: x\ngames:\n",
    "",
]


def changed(edit):
    """The lines that an edit removes from TIDY, and those that it adds."""
    catalogue = CatalogueText(TIDY)
    edit(catalogue)
    old, new = TIDY.splitlines(), catalogue.text.splitlines()
    return [line for line in old if line not in new], [line for line in new if line not in old]


@pytest.mark.parametrize("text", [*STYLES, SAMPLE.read_text("utf-8")])
def test_without_an_edit_nothing_changes(text):
    assert CatalogueText(text).text == text


def test_values_come_under_their_proper_keys():
    catalogue = CatalogueText(TIDY)
    assert catalogue.settings == {"title": "Club", "colors": {"accent": "#ff6b00"}}
    assert catalogue.games == [
        {"name": "Chess"},
        {"name": "Go", "players": "2", "unknown": ["a", "b"]},
        {"name": "Charades", "kind": "Party", "players": "4+"},
        {"name": "Skat", "tile": {"mark": "dice"}, "mark": "dice", "rules": "Deal."},
    ]


@pytest.mark.parametrize(
    ("method", "arguments", "removed", "added"),
    [
        ("set_setting", ("title", "A: b"), ["  Name: Club   # ours"], ['  Name: "A: b"   # ours']),
        ("set_setting", ("colors.accent", "red"), ["    accent: #ff6b00"], ["    accent: red"]),
        ("set_setting", ("colors.accent", None), ["  colours:", "    accent: #ff6b00"], []),
        ("set_setting", ("extras", []), [], ["  extras: []"]),
        (
            "set_field",
            (0, "age", 6),
            ["  - Chess  # old"],
            ["  - name: Chess  # old", "    age: 6"],
        ),
        ("set_field", (1, "name", "No"), ["  - title: Go"], ['  - title: "No"']),
        (
            "set_field",
            (1, "players", None),
            ["    players: 2   # never more"],
            ["    # never more"],
        ),
        ("set_field", (3, "mark", "star"), ["    tile: dice"], ["    tile: {mark: star}"]),
        ("set_field", (3, "rules", "a\nb"), ["      Deal."], ["      a", "      b"]),
        (
            "set_field",
            (2, "kind", None),
            ["  - {<<: *party, name: Charades}"],
            ["  - {<<: *party, name: Charades, kind: }"],
        ),
        ("remove_game", (2,), ["  - {<<: *party, name: Charades}"], []),
        ("move_game", (0, 3), [], []),
        ("add_game", ({"name": "Uno", "best": (3, 4)},), [], ["  - name: Uno", "    best: [3, 4]"]),
    ],
)
def test_an_edit_touches_only_its_own_lines(method, arguments, removed, added):
    assert changed(lambda catalogue: getattr(catalogue, method)(*arguments)) == (removed, added)


COMMENTED = [
    "- name: Go\n  tags: a # one\n  # two\n  age: 6\n",
    "- tags: 'a # no' # one\n  # two\n  name: Go\n",
    "- name: Go\n  tags: # one\n    - a#no\n    - b # two\n",
    "- name: Go\n  tags: | # one\n    a # no\n  # two\n",
    "- name: Go\r\n  tags:\r\n    en: a # one\r\n    # two\r\n    de: b\r\n",
    "- {tags: [a, # one\n    b], # two\n   name: Go}\n",
    "- {name: Go, # one\n   tags: [a, # two\n    b]}\n",
]


@pytest.mark.parametrize("value", [None, "x", "x\ny", ["x"]])
@pytest.mark.parametrize("text", COMMENTED)
def test_comments_outlast_the_value_beside_them(text, value):
    catalogue = CatalogueText(text)
    catalogue.set_field(0, "tags", value)
    (game,) = CatalogueText(catalogue.text).games
    assert (game["name"], game.get("tags")) == ("Go", value)
    assert re.findall(r"# ?(\w+)", catalogue.text) == ["one", "two"]


def test_long_texts_in_several_languages_get_a_line_each():
    catalogue = CatalogueText("games:\n")
    game = {"name": {"en": "Mill", "de": "Mühle"}, "rules": {"en": "Set.\n\nMove.", "no": "Flytt."}}
    catalogue.add_game(game)
    assert "name: {en: Mill, de: Mühle}\n    rules:\n      en: |\n        Set.\n" in catalogue.text
    assert CatalogueText(catalogue.text).games == [game]


def test_a_section_goes_with_its_comment():
    catalogue = CatalogueText(TIDY)
    catalogue.set_section("x-note", {"a": "b"}, "A note.")
    assert catalogue.section("x-note") == {"a": "b"}
    catalogue.remove_section("x-note", "A note.")
    assert catalogue.text.split() == TIDY.split()


def test_a_place_leads_back_to_its_field():
    catalogue = CatalogueText(TIDY)
    catalogue.set_field(0, "age", 6)
    lines = catalogue.text.splitlines()

    def path(words):
        number = next(n for n, line in enumerate(lines) if words in line)
        return catalogue.locate(number + 1, lines[number].index(words) + 1)

    assert path("#ff6b00") == ["site", "colors", "accent"]
    assert path("2   # never") == ["games", 1, "players"]
    assert path("Charades") == ["games", 2, "name"]
    assert path("Chess") == ["games", 0, "name"]


def test_what_an_alias_may_repeat_is_left_alone():
    catalogue = CatalogueText(
        text := "games:\n- {name: A, age: &young 6}\n- {name: B, age: *young}"
    )
    for edit in (lambda: catalogue.set_field(0, "age", 8), lambda: catalogue.remove_game(0)):
        with pytest.raises(BadValueError):
            edit()
    assert catalogue.text == text


def test_broken_yaml_gets_the_readers_message():
    with pytest.raises(InputError) as caught:
        CatalogueText("games:\n  - name: Catan: Cities\n")
    assert caught.value.problem.place.line == 2


WORDS = st.text("ab :#,-'\"[]{}&*\n\t🎲\u2028", min_size=1, max_size=8)
VALUES = st.none() | WORDS | st.lists(WORDS, min_size=1, max_size=2)
EDITS = st.tuples(
    st.sampled_from(["field", "setting", "add", "remove", "move"]),
    st.integers(0, 9),
    st.sampled_from(["text", "rules", "players", "kind"]),
    VALUES,
)


@settings(max_examples=400)
@given(st.sampled_from(STYLES), st.lists(EDITS, min_size=1, max_size=5))
def test_any_edits_read_back_as_made(text, edits):
    catalogue = CatalogueText(text)
    games, site = catalogue.games, catalogue.settings
    for what, number, key, value in edits:
        if what == "setting":
            catalogue.set_setting(setting := "title" if number % 2 else "icon", value)
            site[setting] = value
        elif what == "add" or not games:
            games.append({"name": "New", key: value or "x"})
            catalogue.add_game(games[-1])
        elif what == "field":
            catalogue.set_field(number % len(games), key, value)
            games[number % len(games)][key] = value
        elif what == "remove":
            catalogue.remove_game(number % len(games))
            del games[number % len(games)]
        else:
            catalogue.move_game(number % len(games), 0)
            games.insert(0, games.pop(number % len(games)))

    def given_only(fields):
        return {key: value for key, value in fields.items() if value is not None}

    yaml.safe_load(catalogue.text)
    for one in (catalogue, CatalogueText(catalogue.text)):
        assert (one.games, one.settings) == ([*map(given_only, games)], given_only(site))
