"""A plugin for pytest that keeps a run short."""

import functools
import gc

import brotli
import pytest

# An idle process takes tests from the end of another's queue. So these stay with one process, which
# starts their browsers and the studio's Python once, and the run ends on short tests.
SLOWEST_FIRST = ("engines", "studio", "server", "released", "browser")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    def rank(item):
        places = (at for at, name in enumerate(SLOWEST_FIRST) if f"tests/{name}/" in item.nodeid)
        return next(places, len(SLOWEST_FIRST))

    items.sort(key=rank)


def pytest_collection_finish():
    gc.freeze()  # or else each full collection of garbage goes through all tests and their modules


@pytest.fixture
def quick_brotli(monkeypatch):
    """For tests that build a lot and read no .br file. Its best quality takes half of a build."""
    quick = functools.partial(brotli.compress, quality=6)
    monkeypatch.setattr("gamereel.pack.compress.to_brotli", quick)
