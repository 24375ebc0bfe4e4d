import pytest

from gamereel.base.problems import InputError

GAME = "- title: Pebbles\n  minPlayer: 2\n  maxPlayer: 4\n  duration: 30\n  owner: secret\n"


@pytest.mark.parametrize(
    "text",
    [
        GAME,
        f"---\n# Ours\ngames:\n{GAME}",
        "games:\n  Pebbles:\n    players: {min: 2, max: 4}\n    time: 30\n    link: ~\n",
        "games:\n- name: Pebbles\n  players: {min: 2, max: 4}\n  minutes: 30\n",
        "usual: &usual {players: 2-4, time: 5}\nshelf:\n- {<<: *usual, name: Pebbles, time: 30}\n",
    ],
)
def test_a_list_from_another_site(imported, text):
    assert imported(text, "games.yml").games == [
        {"name": "Pebbles", "players": "2-4", "minutes": 30}
    ]


def test_a_text_beside_each_name_is_published_only_if_asked_for(imported):
    text = "Go: Old\nUno: Loud\n"
    assert imported(text, "a.yml").games == [{"name": "Go"}, {"name": "Uno"}]
    assert imported(text, "a.yml", "+text=value").column("text") == ["Old", "Loud"]


def test_names_stay_as_typed(imported):
    result = imported("- No\n- 011\n- Harbour: Ships\n", "games.yml")
    assert result.column("name") == ["No", "011", "Harbour: Ships"]


@pytest.mark.parametrize(
    "text",
    [
        "games: [Go]",
        "games:\n" + "".join(f"  - name: Go {at}\n    players: 2\n" for at in range(100)),
        'site:\n  title: "Ours\ngames:\n  - name: Go\n    playres: 2\n',
        "- builtin: tenzies\n",
    ],
    ids=["short", "long", "broken", "bare"],
)
def test_a_catalogue_needs_no_import(imported, text):
    with pytest.raises(InputError, match="needs no import"):
        imported(text, "games.yaml")


def test_broken_yaml_is_refused_at_its_line(imported):
    with pytest.raises(InputError) as caught:
        imported("- title: Go\n  text: Old: very old\n", "games.yml")
    assert caught.value.problem.place.line == 2


def test_aliases_cannot_multiply_a_file(imported):
    levels = "".join(f"k{at + 1}: &a{at + 1} [{f'*a{at}, ' * 9}]\n" for at in range(12))
    with pytest.raises(InputError, match="aliases"):
        imported(f"k0: &a0 [Go]\n{levels}", "games.yml")
