"""What only some systems can do with folders."""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

Lock = Literal["held", "busy", "unsupported"]

LOCK_PATIENCE_S, LOCK_RETRY_S = 10, 0.01
_AT_FDCWD, _RENAME_EXCHANGE, _RENAME_SWAP = -100, 2, 2
CAN_EXCHANGE = sys.platform in ("linux", "darwin")
_THREADS = threading.Lock()


def exchange(one: Path, other: Path) -> bool:
    """Swaps two folders atomically, and tells whether that was possible."""
    if not CAN_EXCHANGE:
        return False
    import ctypes

    libc, names = ctypes.CDLL(None), (os.fsencode(one), os.fsencode(other))
    if hasattr(libc, "renameat2"):
        return not libc.renameat2(_AT_FDCWD, names[0], _AT_FDCWD, names[1], _RENAME_EXCHANGE)
    return hasattr(libc, "renamex_np") and not libc.renamex_np(*names, _RENAME_SWAP)


@contextlib.contextmanager
def taking_turns(folder: Path) -> Iterator[None]:
    """One thread at a time, and where the system can lock `folder`, one process at a time.

    It gives up waiting in the end: the holder may be the very script that runs this build.
    """
    with _THREADS, lock_folder(folder, LOCK_PATIENCE_S):
        yield


@contextlib.contextmanager
def lock_folder(folder: Path, patience_s: float = 0) -> Iterator[Lock]:
    """The lock ends with the block, or with the process."""
    with contextlib.ExitStack() as stack:
        lock: Lock = "unsupported"
        with contextlib.suppress(ImportError, OSError):
            handle = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            lock = _lock(handle, time.monotonic() + patience_s)
        yield lock


def _lock(handle: int, deadline: float) -> Lock:
    import fcntl

    while True:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return "held"
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return "busy"
            time.sleep(LOCK_RETRY_S)
