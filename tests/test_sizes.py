"""The sample's pages, each pinned by itself so that none grows unnoticed."""

import pytest

# The picker's target is 25,000. It misses that, as the benchmark and docs/performance.md say.
MOST_GZIP_BYTES = {"index.html": 27_500, "tenzies/index.html": 18_000, "table/index.html": 12_000}


@pytest.mark.parametrize("page", MOST_GZIP_BYTES)
def test_a_page_of_the_sample_keeps_to_its_size(sample_dist, page):
    assert (sample_dist / f"{page}.gz").stat().st_size <= MOST_GZIP_BYTES[page]
