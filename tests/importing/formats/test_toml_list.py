import pytest

from gamereel.base.problems import InputError
from gamereel.importing.formats.registry import read_list


def test_tables_of_games(imported):
    text = '[[games]]\nname = "Go"\nplayers = 2\n[[games]]\nname = "Uno"\ntags = ["Loud"]\n'
    assert imported(text, "a.toml").games == [
        {"name": "Go", "players": 2},
        {"name": "Uno", "tags": ["Loud"]},
    ]


@pytest.mark.parametrize(("value", "hint"), [("Go", "quotation"), ('\xa0"Go"', "special space")])
def test_a_mistake_is_refused_at_its_line(value, hint):
    with pytest.raises(InputError, match="not valid TOML") as caught:
        read_list(f"[[games]]\nname = {value}\n".encode(), "a.toml")
    assert caught.value.problem.place.line == 2
    assert hint in caught.value.problem.hint


@pytest.mark.parametrize(
    ("line", "times"),
    [("[[games]]\n", 20_001), ('"Go", ', 250_001), ("a.", 5_000)],
)
def test_what_is_too_large_is_refused_before_it_is_parsed(monkeypatch, line, times):
    monkeypatch.delattr("tomllib.loads")
    with pytest.raises(InputError) as caught:
        read_list((line * times).encode(), "a.toml")
    assert caught.value.problem.code == "too-large"


def test_it_is_told_without_an_ending(imported):
    assert imported('# Ours\n[[games]]\nname = "Go"', "download").games == [{"name": "Go"}]
    assert imported('[[games]]\nname = "Go"', "download").games == [{"name": "Go"}]
