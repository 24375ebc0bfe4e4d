from datetime import datetime

import pytest

from support.host import hosting
from support.sites import build

FRIDAY = datetime(2026, 12, 25, 19)
LONG_RULES = "".join(f"{number}. Play trick {number}.\\n" for number in range(1, 21))
STEP = "Whoever tells the story picks one of their cards and says a word or a sentence about it."
FIVE_STEPS = "".join(f"{number}. {STEP}\\n" for number in range(1, 6))
CLUB = """
site: {languages: [en, de]}
games:
  - name: Azul
    text: Tile a palace wall.
    players: 2-4
    minutes: 30-45
    url: "./#azul"
    rules: "1. Take tiles.\\n2. Lay them on your wall."
  - {name: Bridge, players: 4, minutes: 60, url: "./#bridge", rules: "LONG_RULES"}
  - {name: Chess, text: Trap the king., players: 2, minutes: 10, url: "./#chess"}
  - {name: Dixit, players: 3-8, url: "./#dixit", rules: "FIVE_STEPS"}
  - {name: Euchre, players: 4, url: "./#euchre"}
""".replace("LONG_RULES", LONG_RULES).replace("FIVE_STEPS", FIVE_STEPS)


@pytest.fixture(scope="session")
def club_url(tmp_path_factory):
    with hosting(build(tmp_path_factory.mktemp("club"), CLUB, "--budget", "1 MB")) as url:
        yield url


@pytest.fixture
def club(visit, club_url):
    """club(fragment, **options) opens five games in a fresh profile, on a Friday evening."""

    def open_club(fragment="", url=club_url, **options):
        page = visit("about:blank", **{"reduced_motion": "reduce", **options})
        page.clock.set_fixed_time(FRIDAY)
        page.goto(url + fragment)
        return page

    return open_club
