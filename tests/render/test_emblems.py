import gzip
import io
import itertools
import random
import re

import pytest
from PIL import Image

from gamereel.base.marks import GRID, Emblem
from gamereel.base.problems import Problems
from gamereel.base.site import Paint, Tile
from gamereel.read.catalogue.reader import read_catalogue
from gamereel.render.emblems import emblem_for
from gamereel.render.paint import tiles_for
from gamereel.render.painter import to_png
from gamereel.render.tiles import Sprite, drawing
from support.sites import write

PAINT = Paint("#000000", "#000000", ink="#ff0000", dot="#0000ff", button="#000000")
ZOOM = 2


def names(count):
    chance = random.Random(1)
    return sorted("".join(chance.choices("qxzvjk", k=9)).title() for _ in range(count))


def tiles(folder, games):
    catalogue = write(folder / "games.yaml", f"games: [{', '.join(games)}]")
    reading = read_catalogue(catalogue, Problems())
    return tiles_for(reading.site, reading.theme)


@pytest.fixture(scope="module")
def every_emblem():
    return {emblem_for(seed << 8, shade) for seed in range(200) for shade in range(12)}


def test_a_name_has_the_same_emblem_in_every_build(tmp_path):
    found = [(tile.mark.name, tile.mark.turn) for tile in tiles(tmp_path, ["Zzyx", "围棋"])]
    assert found == [("spire and swallowtail", 45), ("sun and horizon", 0)]


def test_every_emblem_is_its_own_picture_within_the_margins(every_emblem):
    pictures = set()
    for emblem in every_emblem:
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {GRID} {GRID}">'
        png = to_png(f"{svg}{drawing(Tile(PAINT, emblem))}</svg>", GRID * ZOOM, GRID * ZOOM)
        image = Image.open(io.BytesIO(png)).convert("RGBA")
        left, top, right, bottom = (edge / ZOOM for edge in image.getchannel("A").getbbox())
        assert min(left, top, GRID - right, GRID - bottom) >= 5, emblem
        assert min(right - left, bottom - top) >= 18, emblem
        assert image.getchannel("B").getbbox(), emblem
        pictures.add(image.tobytes())
    assert len(pictures) == len(every_emblem) > 100


@pytest.mark.parametrize("games", [names(300), ["Zzyx"] * 40])
def test_neighbours_have_other_parts(tmp_path, games):
    row = [tile.mark for tile in tiles(tmp_path, games)]
    assert all(isinstance(mark, Emblem) for mark in row)
    assert all(one.base != other.base for one, other in itertools.pairwise(row))
    for start in range(len(row) - 12):
        assert len({mark.head for mark in row[start : start + 3]}) == 3
        assert len({mark.name for mark in row[start : start + 13]}) == 13


def test_games_of_one_name_and_colour_still_differ(tmp_path):
    row = tiles(tmp_path, ["{name: Zzyx, color: '#123456'}"] * 40)
    assert all(one.mark.head != other.mark.head for one, other in itertools.pairwise(row))


def test_a_new_game_leaves_nearly_all_others_as_they_were(tmp_path):
    games = names(200)
    before = tiles(tmp_path, games)
    changed = 0
    for at in range(0, 200, 20):
        after = tiles(tmp_path, [*games[:at], f"Zzyx {at}", *games[at:]])
        assert after[:at] == before[:at]
        changed += sum(a.mark != b.mark for a, b in zip(after[at + 1 :], before[at:], strict=True))
    assert changed <= 30, "ten new games may change three others each"


def test_an_emblem_costs_at_most_three_bytes_more_than_an_initial(tmp_path):
    games = names(1500)

    def weight(row):
        sprite = Sprite()
        cards = [
            f"<li><h2>{name}</h2>{sprite.tile(tile)}" for name, tile in zip(games, row, strict=True)
        ]
        return len(gzip.compress(f"{''.join(cards)}{sprite.definitions()}".encode()))

    emblems = tiles(tmp_path, games)
    initials = [Tile(tile.paint, None, name[0]) for name, tile in zip(games, emblems, strict=True)]
    assert weight(emblems) - weight(initials) <= 3 * len(games)


def test_each_call_defines_just_what_is_new(tmp_path):
    sprite, row, defined = Sprite(), tiles(tmp_path, names(60)), []
    for instalment in (row[:3], row[3:]):
        markup = "".join(map(sprite.tile, instalment))
        used = set(re.findall(r'(?:url\(|href=")#(\w+)', markup))
        new = re.findall(r'id="(\w+)', sprite.definitions())
        assert sorted(new) == sorted(used - set(defined))
        defined += new
    sprite.tile(row[0])
    assert sprite.definitions() == ""
