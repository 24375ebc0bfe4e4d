from datetime import datetime

import pytest

from support.browser import PHONE
from support.table import add

FRIDAY = datetime(2027, 1, 8, 19)


@pytest.fixture
def table(visit, sample_url):
    """table(names, fragment, **options) opens the page on a phone, with the clock stopped."""

    def open_table(names=(), fragment="", url=sample_url, **options):
        page = visit("about:blank", **{"viewport": PHONE, "reduced_motion": "reduce", **options})
        page.clock.install(time=FRIDAY.replace(hour=18))
        page.clock.pause_at(FRIDAY)
        page.goto(f"{url}table/{fragment}")
        if names:
            add(page, names)
        return page

    return open_table
