"""Replaces the output folder in one step, so that a build that stops leaves the old one whole."""

import contextlib
import os
import shutil
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from gamereel.base.problems import InputError, Place

RECEIPT = ".gamereel"  # lists what gamereel wrote; whatever else is in the folder is the user's
ABANDONED_AFTER_S = 3600
_CLUTTER = {".DS_Store", "Thumbs.db", ".gitkeep"}
_AT_FDCWD, _RENAME_EXCHANGE, _RENAME_SWAP = -100, 2, 2


def write_folder(files: Mapping[str, bytes], out: Path) -> None:
    try:
        target = out.resolve()
        previous = _written_before(target, out)
        _require_no_clash(files, target, previous, out)
        target.parent.mkdir(parents=True, exist_ok=True)
        _sweep(target)
        stage = target.with_name(f".{target.name}.new-{os.getpid()}")
        try:
            _stage(files, stage, target, previous)
            _swap(stage, target)
        finally:
            shutil.rmtree(stage, ignore_errors=True)
    except OSError as error:
        raise InputError(
            Place(str(out)),
            f"The site cannot be written here: {error.strerror or error}.",
            "The folder is replaced as a whole, so the one above it must be writable too. "
            "The previous output is unchanged.",
        ) from None


def _written_before(target: Path, out: Path) -> set[str]:
    hint = "Name a new or empty folder with --out."
    if not target.exists():
        return set()
    if not target.is_dir():
        raise InputError(Place(str(out)), "This is a file, not a folder.", hint)
    if Path.cwd().is_relative_to(target):
        raise InputError(Place(str(out)), "The output would replace the folder you are in.", hint)
    if (target / RECEIPT).is_file():
        return {RECEIPT, *(target / RECEIPT).read_text("utf-8", "replace").splitlines()}
    if any(entry.name not in _CLUTTER for entry in target.iterdir()):
        raise InputError(
            Place(str(out)), "This folder holds files that gamereel did not write.", hint
        )
    return set()


def _require_no_clash(
    files: Mapping[str, bytes], target: Path, previous: set[str], out: Path
) -> None:
    for name in sorted(files.keys() - previous):
        if (target / name).is_file() and (target / name).read_bytes() != files[name]:
            message = "This file is not gamereel's, but the site now needs one of that name."
            raise InputError(Place(str(out / name)), message, "Move it away, and build again.")


def _stage(files: Mapping[str, bytes], stage: Path, target: Path, previous: set[str]) -> None:
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir()
    ours = previous | set(files)

    def written_by_us(folder: str, names: list[str]) -> list[str]:
        inside = Path(folder).relative_to(target)
        return [name for name in names if (inside / name).as_posix() in ours]

    if target.exists():  # keep what the user added, such as a CNAME file
        shutil.copytree(target, stage, symlinks=True, ignore=written_by_us, dirs_exist_ok=True)
        for folder in {Path(name).parent for name in previous} - {Path()}:
            with contextlib.suppress(OSError):
                if (stage / folder).resolve().is_relative_to(stage):
                    (stage / folder).rmdir()  # only where a page is gone and nothing else is there
    receipt = "".join(f"{name}\n" for name in sorted(files)).encode()
    for name, data in {**files, RECEIPT: receipt}.items():
        (stage / name).parent.mkdir(parents=True, exist_ok=True)
        (stage / name).write_bytes(data)


def _swap(stage: Path, target: Path) -> None:
    """Afterwards `stage` is gone or holds the old output."""
    if not target.exists():
        stage.rename(target)
    elif not _exchange(stage, target):
        aside = target.with_name(f".{target.name}.old-{os.getpid()}")
        try:
            target.rename(aside)
            stage.rename(target)
        finally:
            if aside.exists():
                aside.rename(stage if target.exists() else target)


def _exchange(one: Path, other: Path) -> bool:
    """Swaps two folders atomically, where the system can."""
    if sys.platform not in ("linux", "darwin"):
        return False
    import ctypes

    libc, names = ctypes.CDLL(None), (os.fsencode(one), os.fsencode(other))
    if hasattr(libc, "renameat2"):
        return not libc.renameat2(_AT_FDCWD, names[0], _AT_FDCWD, names[1], _RENAME_EXCHANGE)
    return hasattr(libc, "renamex_np") and not libc.renamex_np(*names, _RENAME_SWAP)


def _sweep(target: Path) -> None:
    """Removes stages that killed builds left behind."""
    for entry in target.parent.iterdir():
        if entry.name.startswith(f".{target.name}.new-"):
            with contextlib.suppress(OSError):
                if time.time() - entry.stat().st_mtime > ABANDONED_AFTER_S:
                    shutil.rmtree(entry)
