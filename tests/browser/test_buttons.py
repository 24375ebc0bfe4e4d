"""Every button, link and summary does something. A new page is one more row in PAGES."""

from datetime import datetime

import pytest

from support.browser import PHONE
from support.host import hosting
from support.pressing import Presser
from support.sites import build
from support.tenzies import NO_WEBGL

CATALOGUE = """
site: {languages: [en, de], suggest: "https://example.org/suggest", budget: 99 KB}
games:
  - &rich
    name: Azul
    url: example.org/azul
    text: Lay tiles.
    kind: Tiles
    mode: teams
    account: yes
    players: 2-4
    minutes: 30
    age: 6
    tags: Fast
    best: 3
    weight: 2
    where: A3
    expansions: Mosaic
    rules: Take tiles.
    added: 2027-01-05
    video: example.org/how
  - builtin: tenzies
""" + "".join(f"  - {{<<: *rich, name: Game {n}, kind: Kind {n % 8}}}\n" for n in range(20))
ONE_PLAY = "history=1-wp4tpew1i-dr2ww5"
TWO_PEOPLE = "people=WzEsWyJBIiwwXSxbIkIiLDBdXQ"
# Each page's address, and controls that the search must come upon if it looks far enough.
PAGES = {
    "picker": ("", ["details button Close", "#details-link", "#hand-over", "#pass-on", "#poll"]),
    "merging": (f"#{ONE_PLAY}", ["#merge", "plays button Close"]),
    "projector": ("#present=yes", ["choices button", "#played", "#timer-more"]),
    "tenzies": ("tenzies/", ["#roll", "#export"]),
    "table": (f"table/#{TWO_PEOPLE}", ["#accept", "#copy-teams", "#undo", "#timer-more"]),
    "missing": ("404.html", ["#back"]),
}
# These lead to what another row covers.
EXITS = {
    "table": ["offer button Cancel"],
    "picker": ["#present"],
    "projector": ["#present"],
    "merging": ["plays button Close"],
}


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with hosting(build(tmp_path_factory.mktemp("buttons"), CATALOGUE)) as address:
        yield address


@pytest.mark.parametrize("name", PAGES)
def test_every_control_answers_a_press(visit, url, name):
    address, deepest = PAGES[name]
    page = visit("about:blank", [NO_WEBGL], viewport=PHONE, reduced_motion="reduce")
    page.clock.set_fixed_time(datetime(2027, 1, 8, 19))  # or a tick would pass for an answer
    answers = Presser(page, url + address).press_all(EXITS.get(name, ()))
    assert [control for control, has_answered in answers.items() if not has_answered] == []
    assert set(deepest) <= set(answers)
