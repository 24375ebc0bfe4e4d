import pytest

from support.sites import build


@pytest.fixture
def picker(visit, sample_url):
    """The sample, with the winner appearing at once."""
    return visit(sample_url, reduced_motion="reduce")


@pytest.fixture
def site(tmp_path, host, visit, quick_brotli):
    """site(catalogue, **options) builds a catalogue and opens it."""

    def open_site(catalogue, **options):
        url = host(build(tmp_path, catalogue, "--budget", "1 MB"))
        return visit(url, **{"reduced_motion": "reduce", **options})

    return open_site
