"""A theme's own cards are all in the page, and the far ones have only a guessed size."""

import pytest

from support.browser import PHONE
from support.sites import write

CARDS = """
<div id="games"><ul>
{% for game, its_tile in cards %}
<li data-game="{{ game.id }}"><h2>{{ say(game.name) }}</h2><p>{{ say(game.text) }}</p></li>
{% endfor %}
</ul></div>
"""
CATALOGUE = "site: {theme: mine}\ngames:\n" + "".join(
    f"  - {{name: Game {n}, text: {'Some words. ' * (1 + n % 7)}}}\n" for n in range(260)
)
SETTLED_TOP = """async (card) => {
  for (let frame = 0; frame < 6; frame++) {
    await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  }
  return card.getBoundingClientRect().top;
}"""


def test_a_reload_returns_to_the_same_card(site, tmp_path):
    write(tmp_path / "mine/templates/cards.html", CARDS)
    page = site(CATALOGUE, viewport=PHONE)
    card = page.locator("[data-game=game-230]")
    card.evaluate("(card) => card.scrollIntoView({ block: 'center' })")
    before = card.evaluate(SETTLED_TOP)
    page.reload()
    assert card.evaluate(SETTLED_TOP) == pytest.approx(before, abs=2)
