"""The sample's size targets, pinned so that they cannot slip."""

import pytest

FIRST_FLIGHT_BYTES = 14_000
WHOLE_APP_BYTES = 30_000
PAGES = ["index.html.br", "tenzies/index.html.br"]


@pytest.mark.parametrize("page", PAGES)
def test_each_page_arrives_in_the_first_flight(sample_dist, page):
    assert (sample_dist / page).stat().st_size <= FIRST_FLIGHT_BYTES


def test_both_pages_and_the_worker_fit_one_budget(sample_dist):
    total = sum((sample_dist / name).stat().st_size for name in [*PAGES, "sw.js.br"])
    assert total <= WHOLE_APP_BYTES
