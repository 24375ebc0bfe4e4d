import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamereel.base.colour import contrast, format_ratio, luminance
from gamereel.base.problems import Problems
from gamereel.base.words import initial
from gamereel.read.catalogue.reader import read_catalogue
from gamereel.render.paint import button_colour, paint, tiles_for
from support.sites import ROOT, write

colours = st.binary(min_size=3, max_size=3).map(lambda channels: "#" + channels.hex())


def tiles(folder, catalogue):
    reading = read_catalogue(write(folder / "games.yaml", catalogue), Problems())
    return tiles_for(reading.site, reading.theme)


@pytest.mark.parametrize(
    ("colour", "ratio"),
    [("#4fdcb4", "1.72"), ("#13997a", "3.58"), ("#767676", "4.54"), ("#777777", "4.48")],
)
def test_known_contrasts_against_white(colour, ratio):
    assert format_ratio(contrast(colour, "#ffffff"), 4.5) == ratio


def test_a_failing_ratio_is_never_rounded_up_to_pass():
    assert format_ratio(4.4999, 4.5) == "4.49"


def test_the_light_end_is_kept_where_the_ink_is_readable_on_it():
    assert button_colour("#ffdf5e", "#f5b120", "#3b2a08") == "#ffdf5e"


def test_the_deep_end_is_darkened_just_enough():
    assert button_colour("#aaaaaa", "#767676", "#ffffff") == "#767676"
    assert button_colour("#aaaaaa", "#777777", "#ffffff") == "#767676"
    button = button_colour("#4fdcb4", "#13997a", "#ffffff")
    assert 4.5 <= contrast(button, "#ffffff") < 4.6
    assert luminance(button) < luminance("#13997a")


@given(colours, colours, colours)
def test_any_ink_is_readable_on_its_button(light, deep, ink):
    assert contrast(ink, button_colour(light, deep, ink)) >= 4.5


@given(colours)
def test_one_colour_gives_a_tile_with_a_visible_mark_and_dot(colour):
    result = paint((colour, colour))
    assert colour in (result.light, result.deep)
    for part in (result.ink, result.dot):
        assert max(contrast(part, result.light), contrast(part, result.deep)) >= 2


def test_a_game_gets_a_mark_from_its_name_or_kind_or_else_an_emblem(tmp_path):
    games = "games: [Würfelkönig, {name: Zzyx, kind: Musik}, Zzyx, {name: Poker, mark: pin}]"
    found = [tile.mark.name for tile in tiles(tmp_path, games)]
    assert found == ["dice", "music", "ears and shield", "pin"]


def test_an_initial_can_be_asked_for_unless_a_drawing_has_that_name(tmp_path):
    games = "games: [{name: The iPad game, mark: initial}]"
    assert [(tile.mark, tile.initial) for tile in tiles(tmp_path, games)] == [(None, "i")]
    write(tmp_path / "marks/initial.svg", (ROOT / "themes/default/marks/pin.svg").read_text())
    assert tiles(tmp_path, games)[0].mark.outline


def test_a_colour_comes_from_the_name(tmp_path):
    first, second = (tiles(tmp_path, f"games: [{name}]")[0].paint for name in ("Chess", "Go"))
    assert first != second
    assert tiles(tmp_path, "games: [Chess, Go, Uno]")[0].paint == first


def test_neighbours_look_different(tmp_path):
    row = tiles(tmp_path, "games:\n" + "- {name: Same, kind: party}\n" * 30)
    assert all(len({tile.paint for tile in row[i : i + 4]}) == 4 for i in range(27))
    assert all(one.mark != other.mark for one, other in itertools.pairwise(row))


@pytest.mark.parametrize(
    ("name", "letter"),
    [
        ("Über", "Ü"),
        ("iPad", "i"),
        ("The Mind", "M"),
        ("Die Siedler", "S"),
        ("L’Auberge", "A"),
        ("El 'Grande'", "G"),
        ("Theatre", "T"),
        ("The", "T"),
        ("A !", "A"),
        ("¡Hola!", "H"),
        ("ßig", "ß"),
        ("围棋", "围"),
        ("👩‍🚀", "👩‍🚀"),
        ("🇩🇪🇫🇷", "🇩🇪"),
    ],
)
def test_the_initial_is_one_whole_character_after_any_article(name, letter):
    assert initial(name) == letter


def test_one_colour_becomes_a_gradient_that_keeps_it_at_one_end():
    on_navy, on_yellow = (paint((colour, colour)) for colour in ("#2563eb", "#ffdf5e"))
    assert on_navy.light != on_navy.deep
    assert "#2563eb" in (on_navy.light, on_navy.deep)
    assert luminance(on_yellow.deep) < luminance(on_yellow.light) == luminance("#ffdf5e")
