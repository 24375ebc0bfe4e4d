import json

import pytest

from gamereel.base.problems import InputError
from gamereel.importing.formats.registry import read_list
from gamereel.importing.records import with_names


@pytest.mark.parametrize(
    "text",
    [
        '[{"Title": 1830, "Minplayers": 2, "Maxplayers": 7, "Price": 9}, {"title": "Go"}]',
        '{"tags": ["a"], "games": [{"name": "1830", "players": [2, 7]}, "Go"]}',
        '{"data": {"items": [{"name": "1830", "players": {"min": 2, "max": 7}}, {"name": "Go"}]}}',
        '{"name": "1830", "players": "2-7"}\n{"name": "Go", "players": null}\n',
        '{"1830": {"players": "2-7"}, "Go": {}}',
        '{"a": {"name": "1830", "players": "2-7"}, "b": {"name": "Go"}}',
        '[{"name": "1830", "players": [2, 3, 4, 5, 6, 7]}, "Go"]',
        '[["Name", "Players"], [1830, "2-7"], ["Go"]]',
        '{"name": ["1830", "Go"], "players": ["2-7", null], "owner": ["Ana", "Ben"]}',
        '{"Title": {"0": "1830", "1": "Go"}, "Players": {"0": "2-7", "1": null}}',
    ],
)
def test_shapes(imported, text):
    assert imported(text, "list.json").games == [{"name": "1830", "players": "2-7"}, {"name": "Go"}]


def test_lists_and_flags_in_a_game(imported):
    text = '[{"name": "Go", "categories": ["Old", "Calm"], "mode": ["teams", "coop"], '
    assert imported(text + '"account": true, "players": [2, null]}]', "list.json").games == [
        {
            "name": "Go",
            "kind": "Old",
            "tags": ["Calm"],
            "mode": ["teams", "together"],
            "account": True,
            "players": "2+",
        }
    ]


def test_every_entry_is_accounted_for(imported):
    result = imported('["Go", null, {"age": 3}, "go"]', "list.json")
    assert (
        "Read 4 entries: 1 imported, 3 skipped. 2 skipped, no name: entries 2-3" in result.account
    )


def test_several_lists_need_a_choice(imported):
    text = '{"indoors": ["Go"], "outdoors": ["Tag"]}'
    with pytest.raises(InputError, match="several lists"):
        imported(text, "list.json")
    assert imported(text, "list.json", sheet="outdoors").column("name") == ["Tag"]


def test_a_repeated_key_is_reported(imported):
    assert "twice" in imported('[{"name": "Go", "name": "Uno"}]', "list.json").warnings


@pytest.mark.parametrize(
    ("text", "words", "line"),
    [
        ('["Go",\n]', "comma stands after the last", 1),
        ('[{"name": "Go",\n"age": 6,\n}]', "comma stands after the last", 2),
        ('// Ours\n["Go"]', "comment", 1),
        ('["Go",\n/* sold */ "Uno"]', "comment", 2),
        ('[{"name": "Go"\n# sold\n}]', "comment", 2),
        ("[{'name': 'Go'}]", "wrong quotation marks", 1),
        ('[{name: "Go"}]', "no quotation marks", 1),
        ('["Go",\n"Uno"', "ends too early", 2),
        ('["Go"\n"Uno"]', "','", 2),
        ('[{"name":\xa0"Go"}]', "special space", 1),
        ("7", "no list", None),
        pytest.param("[" * 100_000, "nested", None, id="deep"),
        pytest.param("[" + "[]," * 600_000, "values", None, id="large"),
    ],
)
def test_broken_json_is_refused_with_its_cause(text, words, line):
    with pytest.raises(InputError, match=words) as caught:
        read_list(text.encode(), "list.json")
    assert caught.value.problem.place.line == line


def test_every_list_is_offered_by_its_path():
    text = b'{"title": "Ours", "members": [{"name": "Ann"}], "data": {"shelf": ["Go", "Uno"]}}'
    tables = with_names(read_list(text, "list.json")).tables
    assert [(one.name, len(one.rows)) for one in tables] == [("members", 1), ("data.shelf", 2)]


@pytest.mark.parametrize(
    "text",
    [
        '[{"id": 1, "fields": {"Name": "Go", "Players": 2, "maker": {"name": "secret"}}}]',
        '[{"name": {"en": "Go", "de": "Go"}, "stats": {"players": 2}}]',
        '[{"Go": {"players": 2, "value": "20"}}]',
        '[{"name": "Go", "info": {"value": "20", "players": 2}, "extra": {"text": "secret"}}]',
        '[{"game": {"name": "Go", "players": 2, "value": "20"}}]',
        '{"title": "Ours", "shelf": {"Go": {"players": 2}}}',
        '{"Go": {"players": 2, "owner": "secret"}}',
        '{"title": "Ours", "games": {"Go": {"players": 2}}}',
        '{"games": {"17": {"name": "Go", "players": 2}}}',
        '{"members": [{"name": "secret", "age": 40}], "shelf": [{"name": "Go", "players": 2}]}',
        '{"name": "Go", "players": 2, "designers": [{"name": "secret"}]}',
    ],
)
def test_a_game_however_it_is_wrapped(imported, text):
    assert imported(text, "list.json").games == [{"name": "Go", "players": 2}]


@pytest.mark.parametrize(
    "text",
    [
        '{"party": [{"name": "Uno", "players": 4}], "calm": [{"name": "Go", "players": 2}]}',
        '[{"category": "Party", "games": ["Uno"]}, {"category": "Calm", "games": ["Go"]}]',
        '{"groups": [{"name": "Party", "games": ["Uno"]}, {"name": "Calm", "games": ["Go"]}]}',
        '[{"name": "Party", "items": [{"name": "Uno"}]}, {"name": "Dice", "items": []}, '
        '{"name": "Calm", "items": [{"name": "Go"}]}]',
        '[{"Party": ["Uno"]}, {"Calm": ["Go"]}]',
        '[{"name": "Uno", "categories": [{"id": 1, "name": "Party"}]}, '
        '{"name": "Go", "categories": ["Calm"]}]',
    ],
)
def test_groups_become_kinds(imported, text):
    result = imported(text, "list.json")
    assert (result.column("name"), result.column("kind")) == (["Uno", "Go"], ["Party", "Calm"])


def test_a_list_that_was_left_out_is_named_and_can_be_added(imported):
    text = '{"games": [{"name": "Chess"}], "party": [{"name": "Charades"}]}'
    result = imported(text, "list.json")
    assert result.column("name") == ["Chess"]
    assert 'not "party"' in result.warnings
    assert imported(text, "list.json", sheet="games,party").games == [
        {"name": "Chess"},
        {"name": "Charades", "kind": "Party"},
    ]


def bg_stats(*games):
    people = [{"id": 1, "name": "secret"}]
    return json.dumps({"players": people, "locations": people, "games": games, "plays": []})


def test_a_bg_stats_export(imported):
    owned = {"copies": [{"statusOwned": 0}, {"statusOwned": 1, "pricePaid": "secret"}]}
    facts = {"minPlayerCount": 2, "maxPlayerCount": 4, "minPlayTime": 20, "maxPlayTime": 30}
    text = bg_stats(
        {"name": "River Towns", "bggId": 7, "isBaseGame": 1, "isExpansion": 1, "minAge": 8}
        | {"tags": [{"tagRefId": 1}], **facts, **owned},
        {"name": "Mills", "isBaseGame": 0, "isExpansion": 1, **owned},
        {"name": "Sold", "copies": [{"statusOwned": 0}]},
        {"name": "Played once", "copies": []},
    )
    result = imported(text, "export.json")
    assert result.games == [
        {"name": "River Towns", "url": "https://boardgamegeek.com/boardgame/7"}
        | {"players": "2-4", "minutes": "20-30", "age": 8}
    ]
    assert result.skipped["not owned"] == [3, 4]
    with pytest.raises(InputError, match="no sheet"):
        imported(text, "export.json", sheet="players")


def test_bg_stats_without_a_collection_gives_the_played_games(imported):
    assert imported(bg_stats({"name": "Go", "copies": []}), "a.json").games == [{"name": "Go"}]
