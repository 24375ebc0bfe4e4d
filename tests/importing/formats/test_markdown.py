import re

import pytest
import yaml

from gamereel.base.problems import InputError
from gamereel.importing.formats.registry import read_list
from support.sites import ROOT

URL = "https://example.org/go"

DOCUMENT = """\
# Our games
Some words about the list.

## Contents
- [Drawing](#drawing)

## Drawing
- [Doodle](https://example.org/d) - (2-8) Draw and guess.
  - [Doodle Duel](https://example.org/dd) - (2) For two.
  - needs a mouse
- ~~[Gone](https://example.org/gone)~~
- Quick ones
  - Squiggle
    - Players: 3-5
    - 10 minutes

## Board
| Game | Player count | Notes |
|---|---|---|
| [Stones](https://example.org/s) (like Go) | 2+ | secret |

| Platform | Price |
|---|---|
| Arena | free |

<!-- secret -->
"""


def test_a_whole_document(imported):
    result = imported(DOCUMENT, "list.md")
    assert result.column("name") == ["Doodle", "Doodle Duel", "Squiggle", "Stones"]
    assert result.column("kind") == ["Drawing", "Drawing", "Quick ones", "Board"]
    assert result.column("players") == ["2-8", 2, "3-5", "2+"]
    assert result.column("text") == ["Draw and guess.", "For two.", None, "like Go"]
    assert result.column("minutes") == [None, None, 10, None]
    skipped = sorted(number for numbers in result.skipped.values() for number in numbers)
    assert skipped == [2, 5, 10, 11, 12, 14, 15, 24]
    assert "secret" not in result.text


@pytest.mark.parametrize(
    ("line", "game"),
    [
        (f"- [Go]({URL}) (2+ players, 30 min): Old.", {"url": URL, "players": "2+", "minutes": 30}),
        (f"* 🎲 **[Go]({URL})** – 2 players – Old.", {"url": URL, "players": 2}),
        (f"-\xa0[Go]({URL})\xa0- Old.", {"url": URL}),
        (f"1. [Go]({URL})\n   Old.", {"url": URL}),
        (f'- [x] <a href="{URL}">Go</a> ![badge](b.png) <!-- secret --> Old.', {"url": URL}),
        (f"- Go: {URL} Old.", {"url": URL}),
        (f"- Go ([play]({URL})) Old.", {"url": URL}),
        ("- **Go**: Old. (10-20 min)", {"minutes": "10-20"}),
        ("- Go - (2-4) Old.", {"players": "2-4"}),
        ("- Go - Old.", {}),
    ],
)
def test_bullets(imported, line, game):
    assert imported(line, "list.md").games == [{"name": "Go", "text": "Old."} | game]


@pytest.mark.parametrize("bullet", ["", "- "])
def test_names_are_not_cut_at_their_own_punctuation(imported, bullet):
    names = ["Escape - The Tomb", "Harbour: Ships", "Harbour (2015)", "Yes, Sir", "5 Minute Maze"]
    text = "## Shelf\n" + "".join(f"{bullet}{name}\n" for name in names)
    assert imported(text, "list.md").games == [{"name": name} for name in names]


def test_linked_headings_are_games(imported):
    result = imported(f"# List\n## [Go]({URL})\nVery old\n", "list.md")
    assert result.games == [{"name": "Go", "url": URL, "text": "Very old"}]


def test_a_text_file_with_bullets_is_markdown(imported):
    assert imported("- Go\n- Uno\n", "list.txt").column("name") == ["Go", "Uno"]


def test_a_table_without_its_rule(imported):
    assert imported("| Name | Age |\n| Go | 6 |\n", "list.md").games == [{"name": "Go", "age": 6}]


def test_a_lone_odd_table_needs_columns(imported):
    text = "| Peli | Pelaajat |\n|---|---|\n| Go | 2 |\n"
    with pytest.raises(InputError, match="No column is headed"):
        imported(text, "list.md")
    assert imported(text, "list.md", "name,players").games == [{"name": "Go", "players": 2}]


def games(imported, text):
    return imported(text, "list.md").games


def test_headings_with_a_table_of_facts(imported):
    game = "### [{0}](https://example.org/{0})\n\n> All about {0}.\n\n![box](b.png)\n\n"
    game += "| Players | Min. Age | Time |\n| --: | --: | --: |\n| 2 - 4 | 8 | 30-60m |\n\n"
    text = "# Shelf\n## Contents\n- [Family](#family)\n## Family\nFor all ages and tastes.\n"
    text += game.format("Pebbles") + "## Party\n" + game.format("Towers")
    text += "## Contribute\n### Steps\n- Fork it\n"
    facts = {"players": "2-4", "minutes": "30-60", "age": 8}
    assert games(imported, text) == [
        {"name": name, "url": f"https://example.org/{name}", "text": f"All about {name}."}
        | {"kind": kind, **facts}
        for name, kind in (("Pebbles", "Family"), ("Towers", "Party"))
    ]


@pytest.mark.parametrize(("heading", "kind"), [("Family", "Family"), ("On our shelf", None)])
def test_a_lone_heading_is_a_kind_only_if_it_names_one(imported, heading, kind):
    game = f"### [Pebbles]({URL})\n| Players | Time |\n|--|--|\n| 2-4 | 30 |"
    assert [one.get("kind") for one in games(imported, f"## {heading}\n{game}")] == [kind]


def test_headings_with_prose(imported):
    text = (
        "---\ntitle: Remote games\n---\nWe tried these for you.\n"
        f"## Doodle\n[Doodle]({URL}) is about drawing.\n_(Free)_\n"
        f"## Whispers!\nLike [this](https://example.org/x), nobody wins in [Whispers]({URL}).\n"
        "## Charades\nAct it out and let them guess.\n\nIt is loud.\n"
        "### That's it for now!\nTell [me](https://example.org/me) about more.\n"
    )
    assert games(imported, text) == [
        {"name": "Doodle", "url": URL, "text": "Doodle is about drawing."},
        {"name": "Whispers!", "url": URL, "text": "Like this, nobody wins in Whispers."},
        {"name": "Charades", "text": "Act it out and let them guess."},
    ]


@pytest.mark.parametrize(
    "entry",
    [
        "### [{0} (3–5)]({1})\nBuild it high.",
        "### 1. [{0}]({1}) (3-5 players)\nBuild it high.\n- Never let it fall.\n- Be quick.",
        "## 🎲 {0}:\n**Link:** [play]({1})\n\nOwner: secret\n\n3 - 5 Players\n\nBuild it high.",
        "## {0}\n- **Players:** 3-5\n- Lent to: secret\n- [Play here]({1})\n\nBuild it high.",
        "## {0}\nBuild it high.\n\n| | |\n|-|-|\n| Players | 3-5 |\n| Link | {1} |\n|At|secret|",
        "**{0}**\nPlayers: 3-5 | Link: {1}\nBuild it high.",
        "- [{0} (3–5)]({1}): Build it high.",
        "- **{0}.** Build it high. [Play]({1})\n  - 3 à 5 joueurs",
        "- [{0}]({1})\n  Build it high. | 3-5人",
        "[{0}]({1}) - (3-5) Build it high.",
    ],
)
def test_one_game_however_it_is_written(imported, entry):
    text = "\n\n".join(entry.format(name, URL) for name in ("Towers", "Sky Scraper"))
    game = {"url": URL, "text": "Build it high.", "players": "3-5"}
    assert games(imported, text) == [{"name": "Towers"} | game, {"name": "Sky Scraper"} | game]


def test_a_games_parts_are_not_games(imported):
    text = "## Tag\nRun from the one who is it.\n### Materials\n- A Field\n- Shoes\n"
    text += "### Rules\n1. Run.\n2. Tag.\n## Statues\nStand as still as you can.\n"
    result = imported(text, "list.md")
    assert result.column("name") == ["Tag", "Statues"]
    assert result.games[0]["rules"].strip() == "1. Run.\n2. Tag."


@pytest.mark.parametrize(
    "text",
    [
        "## Tag\nRun as fast as you can.\n- A field\n"
        + "".join(f"## {name}\nIt is played in a ring.\n" for name in ("Ninja", "Zip", "Wink")),
        "".join(
            f"## {name}\n- **Why:** Fun\n- **Needs:** Room\n"
            for name in ("Tag", "Ninja", "Zip", "Wink")
        ),
    ],
)
def test_bullets_about_a_game_are_not_games(imported, text):
    assert imported(text, "list.md").column("name") == ["Tag", "Ninja", "Zip", "Wink"]


@pytest.mark.parametrize("top", ["## Party\nPlayers: 6+", f"## [Party]({URL})"])
def test_a_kind_with_a_fact_or_a_link_keeps_its_games(imported, top):
    result = imported(f"{top}\n- Uno\n- Dixit\n- Tag", "list.md")
    assert result.column("name") == ["Uno", "Dixit", "Tag"]


def test_a_heading_with_a_remark_and_expansions(imported):
    boxes = [f"Go: Box {number}" for number in range(3)]
    text = f"### [Go, (2–8, PvP)]({URL})\n![Go](go.jpg){{: width=300 }}\n\n"
    text += "".join(f"+ [{box}]({URL})\n" for box in boxes) + f"### [Duel (2)]({URL})\n"
    assert games(imported, text) == [
        {"name": "Go", "url": URL, "players": "2-8", "tags": ["PvP"], "expansions": boxes},
        {"name": "Duel", "url": URL, "players": 2},
    ]


def test_a_colon_does_not_cost_a_text_its_line(imported):
    lines = [
        "Go: Duel is played on a small board, by two who never need more than one",
        "rule: win.",
    ]
    text = f"## [Go: Duel]({URL})\n" + "\n".join([*lines, "Lent to: secret"])
    assert imported(text, "list.md").column("text") == [" ".join(lines)]


def test_the_manuals_example(imported):
    manual = (ROOT / "docs/import-formats.md").read_text("utf-8")
    markdown, catalogue = re.findall("```(?:markdown|yaml)\n(.*?)```", manual, re.DOTALL)
    assert games(imported, markdown) == yaml.safe_load(catalogue)["games"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("- party\n  - tag\n  - uno\n- calm\n  - go\n  - chess", ["tag", "uno", "go", "chess"]),
        ("## In\n### Go\nPlace your stones.\n## Out\n### Tag\nRun from it.", ["Go", "Tag"]),
        ("## Catan\nTrade and build\n## Azul\nLay pretty tiles", ["Catan", "Azul"]),
        (
            f"- [Guess who of us has this desk]({URL})\n## More\n- Go",
            ["Guess who of us has this desk", "Go"],
        ),
    ],
)
def test_names_and_texts_that_look_like_each_other(imported, text, names):
    assert imported(text, "list.md").column("name") == names


def test_a_long_text_ends_with_a_sentence(imported):
    text = f"## [Go]({URL})\n" + "Place your stones. " * 40
    assert games(imported, text)[0]["text"] == ("Place your stones. " * 15).strip()


@pytest.mark.parametrize(
    "text",
    [
        "## Go\n## Uno\n",
        "## Ours\n### Examples\n- Go\n- Uno\n",
        "# Ours\n## Why\nWe like to play a lot.\n## When\nOn every second Friday.\n"
        "## All\n- Go\n- Uno",
        "## G\n- Go\n## U\n- Uno\n## Wishlist\n- Chess\n",
        "##Games\n-Go\n• Uno\n",
        "- [[Go]] :star:\n- Uno[^1]\n",
        "1. Start a call before you play.\n2. Use [Talk](https://t.example) to chat.\n\n"
        "Game|Note\n-|-\nGo|\nUno|",
        "1. Start a call before you play.\n**Game** | **Note**\n--- | --- | ---\nGo | a\nUno | b",
        "1. Start with a short game\n\nGame | Note\n-|-\nGo | a\nUno | b",
        "Ours:\n| Game | Note |\n| Go | a |\n| ~~Risk~~ | b |\n| Uno | c |",
        "<table><tr><th>Game<th>Note\n<tr><td>Go<td>a<tr><td>Uno<td>b</table>",
    ],
)
def test_only_the_games_are_taken(imported, text):
    assert games(imported, text) == [{"name": "Go"}, {"name": "Uno"}]


@pytest.mark.parametrize(
    "text",
    [
        "- Catan\n  - great with beer\n- Go",
        "- Catan\n  - lent out\n  - missing piece\n- Go\n  - very old\n  - no box",
        "- Catan\n  - Great with cold beer\n- Go\n  - Note: Lent",
        "- Catan\n  - Owner: ann\n  - We lost the robber.\n- Go\n  - old",
    ],
)
def test_a_note_under_a_game_is_no_game(imported, text):
    result = imported(text, "list.md")
    assert (result.games, result.warnings) == ([{"name": "Catan"}, {"name": "Go"}], "")


def read(text, name="list.md"):
    """The names that the reader found, and its doubts."""
    tables = read_list(text.encode(), name).tables
    names = [row[0].text for table in tables for row in table.rows if not row.skip]
    return names, " ".join(table.doubt.reason for table in tables if table.doubt)


def test_a_nested_bullet_that_may_be_a_game_is_doubted():
    names, doubts = read("- Pebbles\n  - Mills\n  - Bridges\n- Go\n- Hex")
    assert names == ["Pebbles", "Go", "Hex"]
    assert '"Mills" below it as a note' in doubts


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("- Pebbles\n  - Mills\n- Go", ["Pebbles", "Go"]),
        ("- Catan\n  - Seafarers\n  - Traders\n- Go", ["Catan", "Go"]),
        ("- Party\n  - Towers\n- Go\n- Hex", ["Towers", "Go", "Hex"]),
    ],
)
def test_a_nested_bullet_is_told_by_what_it_stands_under(imported, text, names):
    assert imported(text, "list.md").column("name") == names


@pytest.mark.parametrize(
    "text",
    [
        "- Party\n  - Uno\n- Calm\n  - Go",
        "**Party**\n- Uno\n\n**Calm**\n- Go",
        "Party:\n- Uno\n\nCalm:\n- Go",
        "## Party\nUno\n## Calm\nGo",
    ],
)
def test_groups_become_kinds(imported, text):
    assert games(imported, text) == [
        {"name": "Uno", "kind": "Party"},
        {"name": "Go", "kind": "Calm"},
    ]


def test_nested_expansions(imported):
    text = (
        f"- [Go]({URL})\n  - [Go: Big Board]({URL})\n- Uno\n  - Expansions:\n    - Flip\n    - Spin"
    )
    assert imported(text, "list.md").column("expansions") == [["Go: Big Board"], ["Flip", "Spin"]]


@pytest.mark.parametrize(
    ("bullet", "name"),
    [
        ("**Name chain.**", "Name chain"),
        ("**Name chain**.", "Name chain"),
        ("**H.O.R.S.E.**", "H.O.R.S.E."),
    ],
)
def test_a_full_stop_after_a_name(imported, bullet, name):
    text = f"- {bullet} Repeat every name."
    assert games(imported, text) == [{"name": name, "text": "Repeat every name."}]


def test_a_table_row_with_a_stray_bar_is_not_shifted(imported):
    text = "| Name | Notes | Text |\n|-|-|-|\n| Uno | a | secret | Fun |\n| Go | a \\| b | Old |"
    result = imported(text, "list.md")
    assert result.games == [{"name": "Uno"}, {"name": "Go", "text": "Old"}]
    assert result.warnings.startswith(
        '3: This line has 4 cells instead of 3, so only the name "Uno"'
    )


def test_a_far_too_long_list_is_refused_before_it_is_parsed(imported, monkeypatch):
    monkeypatch.delattr("markdown_it.MarkdownIt.parse")
    with pytest.raises(InputError, match="over 20,000"):
        imported("".join(f"- G{number}\n" for number in range(50_000)), "list.md")


TABLE = "| Game | Players |\n|---|---|\n| Go | 2 |\n"


@pytest.mark.parametrize(
    "text",
    [
        TABLE + "| Uno | 4 |\n<!-- Sold | 2 | lent -->",
        TABLE + "<!--\n| Sold | 2 |\n-->\n| Uno <!-- a | b --> | 4 |",
        TABLE + "## Loud | quick\n| Game | Players |\n|---|---|\n| Uno | 4 |",
        TABLE + "| Uno | 4 |\n> Lent | sold",
        "Ours:\n\n" + "".join(f"> {line}\n" for line in f"{TABLE}| Uno | 4 |".split("\n")),
        TABLE + "| ~Risk~ | ~2 |\n| Uno | ~4 or ~5 |",
        TABLE + "| Uno[^my-note] | 4 |\n[^my-note]: Lent | sold",
        "Go[^my-note]\nUno\n\n[^my-note]: Lent\n    To Ann",
        "- Go\n- ~Risk~\n<!--\n- Sold\n-->\n- <ruby>Uno<rt>u-no</rt></ruby>",
    ],
)
def test_markdown_as_github_shows_it(text):
    assert read(text) == (["Go", "Uno"], "")


def test_a_row_is_struck_out_though_its_number_is_not():
    assert read("| # | Game |\n|-|-|\n| 1 | ~~Risk~~ |\n| 2 | Go |") == (["2"], "")


RULE = "|-------------+---------|\n"
WRAPPED = "| Sea of Many | 2-4     |\n| Islands     |         |\n"


@pytest.mark.parametrize("name", ["list.org", "list.txt"])
@pytest.mark.parametrize(
    ("body", "names", "is_doubted"),
    [
        (f"{WRAPPED}{RULE}| Go | 2 |\n{RULE}", ["Sea of Many Islands", "Go"], False),
        (f"{WRAPPED}| Go | 2 |\n", ["Sea of Many Islands", "Go"], True),
        ("| Go Fish | 2 |\n| Uno | |\n", ["Go Fish", "Uno"], False),
    ],
)
def test_an_org_tables_wrapped_cell(name, body, names, is_doubted):
    found, doubts = read(f"#+TITLE: Ours\n{RULE}| Game | Players |\n{RULE}{body}", name)
    assert (found, bool(doubts)) == (names, is_doubted)


def test_an_org_file_has_headings_and_links(imported):
    text = f"#+STARTUP: all\n* Calm\n- [[{URL}][Go]]\n* Party\n:PROPERTIES:\n:END:\n- Uno\n"
    assert imported(text, "list.org").games == [
        {"name": "Go", "url": URL, "kind": "Calm"},
        {"name": "Uno", "kind": "Party"},
    ]


@pytest.mark.parametrize(
    ("bullets", "is_doubted"),
    [
        ('- Ann: "Is it {}?"\n- Ben: "No, not {}."', False),
        ("- **Ann:** “Is it {}?”\n- **Ben** (laughs): “Not {}!”", False),
        ('Example:\n1. Teacher: "Who has {}?"\n2. Ann Lee: "I have {}"', False),
        ('### Example\n- Ann: "Is it {}?"\n- Ben: "Not {}."', False),
        ('- Ask in turn, and keep it short.\n  - Ann: "Is it {}?"\n  - Ben: "Not {}."', False),
        ("- Ann: Is it {}?\n- Ben: No, not {}.", False),
        ('- Ann - "Is it {}?"\n- Ben answers, "Not {}."', False),
        ('- Round 1\n  - Ann: "{}"\n  - Mary Ann van Dyke: "{}"', False),
        ('Ann: "{}"\nBen: "{}"\nCy: "No"', False),
        ('- Ann: "{}"\n- Flashcards\n- Board\n- Pens', True),
        ('- Ann{}: "Is it red?"\n- Ben{}: "No."', True),
        ("- Ann{}: Is it red?\n- Ben{}: No.", True),
    ],
)
@pytest.mark.parametrize("prose", ["", "The class guesses a word.\n\n"])
def test_people_who_speak_are_no_games(bullets, is_doubted, prose):
    games = {"I Spy": "red", "Hot Seat": "big"}
    text = "".join(
        f"## {name}\n{prose}{bullets.format(word, word)}\n" for name, word in games.items()
    )
    names, doubts = read(text)
    assert names == list(games)
    assert is_doubted or not doubts


def test_games_with_sayings_are_not_lost_without_a_question():
    assert read('## Classics\n- Hex: "Easy to learn."\n- Ur: "The royal game."')[1]


@pytest.mark.parametrize(
    "text",
    [
        "## Party\n- Spyfall: Who is the spy?\n- Go: Surround more land.\n- Chess: Mate the king.",
        '- Unlock: Escape!\n- Unlock: Mystery!\n- Trivial Pursuit: "Genus"',
        '## Go\nPlace all your stones.\n- Ann: "Atari!"\n## Uno\nShed all of your cards.',
    ],
)
def test_a_clear_list_with_a_saying_in_it_is_not_doubted(text):
    names, doubts = read(text)
    assert (len(names) > 1, doubts) == (True, "")


def test_tables_keep_the_headings_that_they_stand_under():
    text = f"# Club\n## Shelf\n- Go\n### Private\n{TABLE}## More\n- Members:\n  - Ann\n  - Ben"
    tables = read_list(text.encode(), "list.md").tables
    assert [table.headings for table in tables if not table.rows[0].skip] == [
        ("Shelf",),
        ("Shelf", "Private"),
        ("More", "Members"),
    ]


def test_a_private_heading_among_games_is_none(imported):
    text = "## Go\nPlace your stones.\n## Uno\nShed all your cards.\n## Private\nAnn owes me money."
    result = imported(text, "list.md")
    assert (result.column("name"), result.skipped) == (["Go", "Uno"], {"private": [5]})


@pytest.mark.parametrize("names", [("Taboo", "Uno"), ("Say It Twice", "Three Tall Tales")])
def test_titles_do_not_speak(imported, names):
    text = '- {}: "I have never" and fingers go down.\n- {}: Each says three things.'
    assert imported(text.format(*names), "list.md").column("name") == list(names)


def test_a_short_sentence_under_a_heading_is_no_game(imported):
    text = "## Zip\nPass the clap on.\n## Wink\nOne player winks.\n## Salad\nSwap chairs."
    assert imported(text, "list.md").column("name") == ["Zip", "Wink", "Salad"]


def test_too_many_bullets_are_refused_unless_a_heading_may_excuse_them(monkeypatch):
    monkeypatch.setattr("gamereel.importing.table.MAX_GAMES", 2)
    assert read_list(b"- Go\n- Hex\n## Wishlist\n- Uno", "a.md").tables
    with pytest.raises(InputError, match="over 2 games"):
        read_list(b"- Go\n- Hex\n- Uno", "a.md")
