import pytest

from support.catalogues import game_of, problem_of


@pytest.mark.parametrize(
    ("own", "added", "joined"),
    [
        ("3-4", "5-6", "3–6"),
        ("2-4", "1", "1–4"),
        ("2", "6-8", "6–8"),
        ("2-4", "4+", "2+"),
        ("3+", "2", "2+"),
    ],
)
def test_an_expansions_players_join_the_games_own(tmp_path, own, added, joined):
    game = game_of(
        tmp_path, f"players: {own}\nexpansions: [Mills, {{name: Bridges, players: {added}}}]"
    )
    assert game.expansions == ({"en": "Mills"}, {"en": "Bridges"})
    assert [str(game.players_with(one)) for one in game.expansions] == ["None", joined]


@pytest.mark.parametrize("typed", ["{en: Mills}", "{name: {en: Mills}}", "[{Name: Mills}]"])
def test_a_name_may_be_by_language_with_or_without_its_key(tmp_path, typed):
    assert game_of(tmp_path, f"expansions: {typed}").expansions == ({"en": "Mills"},)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("{players: 5}", "has no name"),
        ("{name: Mills, players: lots}", "not a number of players"),
        ("{name: Mills, player: 5}", "not a field of an expansion"),
    ],
)
def test_a_slip_is_named(tmp_path, typed, said):
    assert said in problem_of(tmp_path, f"games: [{{name: Go, expansions: [{typed}]}}]").message
