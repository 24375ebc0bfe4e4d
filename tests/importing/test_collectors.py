"""What collectors record: tags, best, weight, where, rules and expansions."""

import pytest

import gamereel


def test_boardgamegeeks_ratings(imported):
    result = imported(
        "objectname,weight,avgweight,bggrecplayers,bggbestplayers,invlocation\n"
        'Go,0,2.3456,"2,3","6,8",secret\nUno,0,0,,"3,4,4+",\n'
    )
    assert result.games == [
        {"name": "Go", "players": "2-3", "best": [6, 8], "weight": 2.3456},
        {"name": "Uno", "best": [3, 4]},
    ]
    assert not result.warnings


@pytest.mark.parametrize(
    "cell",
    [
        "Cards; Fantasy",
        "Cards, Fantasy, cards",
        "Cards/Fantasy",
        "['Cards', 'Fantasy']",
        "Cards\nFantasy",
    ],
)
def test_several_categories_are_a_kind_and_tags(imported, cell):
    games = imported(f'Name,Category\nGo,"{cell}"\n').games
    assert games == [{"name": "Go", "kind": "Cards", "tags": ["Fantasy"]}]


@pytest.mark.parametrize("cell", ["Q/A", "Words (long, short)", "Roll & Write"])
def test_one_category_stays_whole(imported, cell):
    assert imported(f'Name,Category\nGo,"{cell}"\n').games == [{"name": "Go", "kind": cell}]


def test_tags_come_from_several_columns_and_from_repeats(imported):
    result = imported("Name,Category 1,Category 2,Mechanics\nGo,Old,Calm,Area\nGo,War,,area\n")
    assert result.games == [{"name": "Go", "kind": "Old", "tags": ["Calm", "Area", "War"]}]


@pytest.mark.parametrize("cells", ["1.2 0.4 2.5", "1200 850 3", "1.2kg 2 3", "7 3 9"])
def test_a_weight_on_another_scale_is_no_complexity(imported, cells):
    rows = "".join(f"Game {at},{cell}\n" for at, cell in enumerate(cells.split()))
    result = imported(f"Name,Weight\n{rows}")
    assert result.column("weight") == [None] * 3
    assert result.warnings.count("\n") == 0
    assert '"Weight"' in result.warnings


def test_the_measures_of_a_box_are_left_out(imported):
    assert imported("Name,Length,Width,Weight\nGo,30,20,1.5\n").games == [{"name": "Go"}]


def test_where_is_offered_and_published_only_when_asked_for(imported):
    text = "Name,Players,Shelf,Notes\nGo,2,with Ana,secret\n"
    unasked = imported(text)
    assert "Ana" not in unasked.text
    assert "add --columns +where=Shelf" in unasked.account
    asked = imported(text, columns="+where=Shelf")
    assert asked.games == [{"name": "Go", "players": 2, "where": "with Ana"}]
    assert "+where" not in asked.account


def test_an_added_column_need_not_be_in_every_table(imported):
    text = "| Game | Shelf |\n|-|-|\n| Go | A |\n\n| Game | Age |\n|-|-|\n| Uno | 6 |\n"
    assert imported(text, "list.md", "+where=Shelf").column("where") == ["A", None]


def test_rules_keep_their_lines_and_a_link_to_them_is_the_games(imported):
    result = imported('Name,How to play\nGo,"1. Place.\n2. Surround."\nUno,https://a.example/uno\n')
    assert result.games[0]["rules"].splitlines() == ["1. Place.", "2. Surround."]
    assert result.games[1] == {"name": "Uno", "url": "https://a.example/uno"}
    assert imported("Name,Rules\nGo,yes\nUno,DE\n").column("rules") == [None, None]


def test_owned_expansions_go_under_the_game_that_their_name_starts_with(imported):
    result = imported(
        "Name,Expansion,Own,Age\n"
        "Rails: North – 1912,yes,yes,\nRails,no,yes,\nRails: North,no,yes,\nRails: Maps,yes,no,\n"
        "Rails Alpine Expansion,yes,yes,\nTwin,no,yes,6\nTwin,no,yes,8\nTwin: More,yes,yes,\n"
    )
    assert result.column("expansions") == [["Alpine Expansion"], ["1912"], None, None]
    assert "Skipped as expansions: Twin: More (line 9)" in result.account
    assert "Skipped as not owned: Rails: Maps (line 5)" in result.account


@pytest.mark.parametrize(
    "text",
    [
        "Name,Expansions\nGo,Mills\n",
        "Name,Expansion\nGo,Mills\n",
        "Name,Expansion\nGo,\nMills,Go\n",
        "Name,Base game\nGo,\nMills,Go\n",
        "Name,Type\nGo,Base game\nGo: Mills,Expansion\n",
        "Name,isBaseGame,isExpansion\nGo,1,1\nGo: Mills,0,1\n",
    ],
)
def test_ways_to_record_an_expansion(imported, text):
    assert imported(text).games == [{"name": "Go", "expansions": ["Mills"]}]


def test_having_expansions_does_not_make_a_game_one(imported):
    assert imported("Name,Expansions\nGo,yes\nUno,no\n").games == [{"name": "Go"}, {"name": "Uno"}]


def test_a_status_skips_only_what_is_not_owned(imported):
    result = imported("Name,Status\nGo,Owned\nUno,Wishlist\nRisk,\nLudo,lent to Ana\n")
    assert result.column("name") == ["Go", "Risk", "Ludo"]
    assert "Ana" not in result.text


def test_the_summary_names_a_few_games_and_counts_the_rest(imported):
    rows = "".join(f"{letter}x,no\n" for letter in "ABCDEFGH")
    account = imported(f"Name,Own\nGo,yes\n{rows}").account
    assert "Skipped as not owned: Ax, Bx, Cx, Dx, Ex and 3 more (lines 3-10)" in account


def test_a_base_that_is_no_game_skips_nothing(imported):
    assert imported("Name,Base\nGo,Stones\nUno,Cards\n").column("name") == ["Go", "Uno"]


def test_expansions_are_games_if_the_user_says_so(imported):
    text = "Name,Category\nGo,Old\nGo: Mills,Expansion\n"
    assert imported(text, columns="+expansion=").column("name") == ["Go", "Go: Mills"]


def test_weights_in_words_and_as_exports_write_them(imported):
    result = imported("Name,Complexity,Age\nGo,Dificuldade baixa,all ages\nUno,2.3E+00,6\n")
    assert result.column("weight") == [1.5, 2.3]
    assert not result.warnings


@pytest.mark.parametrize(
    "text",
    [
        "Name,Players,Type\nGo,3-4,\nGo: Mills,3-4,Expansion\nGo: Bridges,5-6,Expansion\n",
        'Name,Players,Expansions\nGo,3-4,"Mills, Bridges (5-6 players)"\n',
    ],
)
def test_an_expansion_keeps_its_players_where_they_add_to_the_games(imported, text):
    result = imported(text)
    assert result.column("expansions") == [["Mills", {"name": "Bridges", "players": "5-6"}]]
    assert gamereel.build(text=result.text).report["games"][0]["expansions"] == ["Mills", "Bridges"]
