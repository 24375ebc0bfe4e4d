import re

import pytest

from support.sites import gamereel, write


def check(folder, catalogue):
    return gamereel("check", write(folder / "games.yaml", catalogue))


def test_a_given_button_is_checked_and_never_adjusted(tmp_path):
    game = 'games:\n  - name: Go\n    tile: {{ink: "#ffffff", button: "{}"}}'
    assert check(tmp_path, game.format("#767676")).code == 0
    run = check(tmp_path, game.format("#777777"))
    assert run.code == 1
    assert re.match(r".*games.yaml:3:36: .*#ffffff on #777777 .* 4\.48:1", run.err)
    assert 'button: "#767676"' in run.err


@pytest.mark.parametrize(
    ("token", "colour", "says"),
    [
        (
            "accent",
            "#ffff00",
            "accent (#ffff00) on page (#f6f5f2) has a contrast of 1.02:1 in light",
        ),
        ("accent", "#1a237e", "in dark mode, and needs 3:1"),
        ("muted", "#999999", "and needs 4.5:1"),
        ("page", "#ffffff", "in dark mode"),
        ("glow", "#7fd0c0", "chalk"),
    ],
)
def test_a_failing_colour_comes_with_one_that_passes(tmp_path, token, colour, says):
    site = "site:\n  colors:\n    {}\ngames: [{{builtin: tenzies}}]"
    run = check(tmp_path, site.format(f'{token}: "{colour}"'))
    assert run.code == 1
    assert "games.yaml:3:5: " in run.err
    assert says in run.err
    suggested = re.search("This passes: (.*)", run.err)[1]
    assert check(tmp_path, site.format(suggested)).code == 0


def test_a_mark_that_vanishes_on_its_tile_is_warned_of(tmp_path):
    run = check(tmp_path, 'games: [{name: Go, tile: {color: "#ffffff", ink: "#ffffff"}}]')
    assert run.code == 0
    assert "hardly visible" in run.err
