from datetime import timedelta

import pytest

from support.tenzies import DEAL, GRAPHICS_CARD, NO_WEBGL, NOON, UNPAINTED, Table


@pytest.fixture
def sit(visit, sample_url):
    """Opens the game on a phone. Motion and WebGL, which are slow here, are off unless asked for.

    `paused` stops the page's clock, timers and frames until the test moves them on.
    `painted` shows the felt and the CSS cubes, for a test that looks or points at the dice.
    """

    def open_table(
        deal=DEAL,
        *,
        moving=False,
        webgl=False,
        paused=False,
        painted=False,
        script="",
        site=None,
        **options,
    ):
        page = visit(
            "about:blank",
            reduced_motion="no-preference" if moving else "reduce",
            **{"viewport": {"width": 390, "height": 700}, "timezone_id": "UTC", **options},
        )
        page.add_init_script(f"{GRAPHICS_CARD if webgl else NO_WEBGL};{script}")
        if not painted:
            page.add_init_script(UNPAINTED)
        if paused:
            page.clock.install(time=NOON - timedelta(hours=1))
        table = Table(page, f"{site or sample_url}tenzies/", deal)
        if paused:
            page.clock.pause_at(NOON)
        return table

    return open_table


@pytest.fixture
def table(sit):
    return sit()
