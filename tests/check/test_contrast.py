import re
from itertools import combinations

import pytest

from support.sites import gamereel, write

pytestmark = pytest.mark.usefixtures("quick_brotli")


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
    ("colours", "says"),
    [
        (
            {"page": "white", "accent": "yellow"},
            "accent (#ffff00) on page (#ffffff) has a contrast of 1.07:1, and needs 3:1",
        ),
        ({"page": "{dark: black}", "text": "{dark: navy}"}, "in dark mode, and needs 4.5:1"),
        ({"page": "white", "card": "navy"}, "card (#000080) does not go with the other colours"),
        ({"glow": "aquamarine", "chalk": "white"}, "chalk (#ffffff) on glow"),
        ({"page": "white", "glow": "teal", "focus": "grey"}, "focus (#808080) on glow"),
    ],
)
def test_colours_that_clash_come_with_one_that_passes(tmp_path, colours, says):
    def site():
        lines = "".join(f"    {name}: {colour}\n" for name, colour in colours.items())
        return f"site:\n  colors:\n{lines}games: [{{builtin: tenzies}}]"

    run = check(tmp_path, site())
    assert run.code == 1
    assert f"games.yaml:{2 + len(colours)}:5: " in run.err
    assert says in run.err
    colours = colours | dict(re.findall("This passes: (.*?): (.*)", run.err))
    assert check(tmp_path, site()).code == 0


def test_pairs_that_no_colours_can_pass_are_blamed_on_the_theme(tmp_path):
    pairs = [
        f"{{fore: {a}, back: {b}}}" for a, b in combinations(["line", "dots", "blank", "icon"], 2)
    ]
    write(tmp_path / "mine/theme.yaml", f"contrast: [{', '.join(pairs)}]")
    run = check(tmp_path, "site: {theme: mine, colors: {page: navy}}\ngames: [Go]")
    assert run.code == 1
    assert "No colours pass all of the pairs" in run.err


def test_a_mark_that_vanishes_on_its_tile_is_warned_of(tmp_path):
    run = check(tmp_path, 'games: [{name: Go, tile: {color: "#ffffff", ink: "#ffffff"}}]')
    assert run.code == 0
    assert "hardly visible" in run.err
