"""A full disk, without the rights to mount one, and a copy of the checkout."""

import contextlib
import resource
import shutil
import sys

import pytest

from support.sites import ROOT

_MADE = ("__pycache__", "node_modules")


@contextlib.contextmanager
def files_limited_to(size):
    """Writing past `size` bytes fails in this process, and in those that it starts."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.MonkeyPatch.context() as patch:
        # Python would keep half of a module's bytecode, and fail at every later import of it.
        patch.setattr(sys, "dont_write_bytecode", True)
        patch.setenv("PYTHONDONTWRITEBYTECODE", "1")
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


def copy_sources(names, folder):
    """Copies these from the checkout, but no bytecode, which other tests may be writing."""
    for name in names:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns(*_MADE))
        else:
            shutil.copy(ROOT / name, folder / name)
