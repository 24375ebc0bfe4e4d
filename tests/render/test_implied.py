import pytest

from gamereel.render.implied import attribute


@pytest.mark.parametrize(
    ("value", "words", "expected"),
    [
        ("2–4", "2–4 players", "data-players"),
        ("2+", '<span lang="en">2+ players</span><span lang="de">ab zwei</span>', "data-players"),
        ("2", "a pair", 'data-players="2"'),
        ("2", "2+ players", 'data-players="2"'),
        ("3–4", "1 table, 3–4 players", 'data-players="3–4"'),
    ],
)
def test_a_figure_is_spelt_out_unless_its_words_give_it(value, words, expected):
    assert attribute("players", value, words) == expected
