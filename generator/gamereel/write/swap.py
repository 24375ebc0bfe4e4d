"""Replaces a whole folder in one step, so that even a killed build leaves one complete site."""

import contextlib
import os
import shutil
from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from gamereel.write import system
from gamereel.write.edits import Edits
from gamereel.write.receipt import RECEIPT, is_plain_folder
from gamereel.write.stage import drop_empty_folders, fill, new_stage

Identity = tuple[int, int]  # tells a file from one that was saved over it


def swap_in(files: Mapping[str, bytes], target: Path, edits: Edits) -> bool:
    """Tells whether that was possible here. If not, nothing has changed."""
    if not system.CAN_EXCHANGE or os.path.ismount(target) or os.path.lexists(target / ".git"):
        return False
    with contextlib.ExitStack() as stack:
        try:
            stage = stack.enter_context(new_stage(target.parent, f".{target.name}."))
        except OSError:
            return False
        return _swap(files, stage, target, edits)


def _swap(files: Mapping[str, bytes], stage: Path, target: Path, edits: Edits) -> bool:
    ours = {*files, *edits.previous.digests}
    staged = _identity(stage)
    try:
        carried = _carry_over(target, stage, ours)
        fill(stage, files)
        for name in edits.previous.digests.keys() - files.keys():
            drop_empty_folders(stage, name)
        if not system.exchange(stage, target):
            return False
    except OSError:
        return False
    finally:
        if _identity(stage) == staged:  # or else it is the old folder by now
            shutil.rmtree(stage, ignore_errors=True)
    _catch_up(stage, target, ours, carried, edits)
    shutil.rmtree(stage, ignore_errors=True)
    return True


def _carry_over(target: Path, stage: Path, ours: Container[str]) -> dict[str, Identity | None]:
    """The user's files, such as a CNAME, as hard links: what is written to one reaches both."""
    carried = {}
    _mirror_folder(target, stage)
    for name, path in _walk(target):
        if is_plain_folder(path):
            (stage / name).mkdir()
            _mirror_folder(path, stage / name)
        elif name not in ours:
            os.link(path, stage / name, follow_symlinks=False)
            carried[name] = _identity(stage / name)
    return carried


def _mirror_folder(original: Path, copy: Path) -> None:
    owners = {(found.st_uid, found.st_gid) for found in (original.stat(), copy.stat())}
    if len(owners) > 1 or os.path.ismount(original) or not os.access(original, os.W_OK):
        raise PermissionError("a copy cannot stand in for this folder")
    shutil.copystat(original, copy)


def _catch_up(
    old: Path,
    target: Path,
    ours: Container[str],
    carried: Mapping[str, Identity | None],
    edits: Edits,
) -> None:
    """Repeats in the new folder what was done in the old one while the new one was written."""
    for name, identity in carried.items():
        if _identity(old / name) != identity == _identity(target / name):
            (target / name).unlink()
    for name, path in _walk(old):
        if is_plain_folder(path):
            if not any(path.iterdir()):
                with contextlib.suppress(OSError):
                    (target / name).mkdir(parents=True)
        elif name in ours:
            if name != RECEIPT:
                edits.keep(name, path)
        elif _identity(path) != carried.get(name):
            if os.path.lexists(target / name):  # saved once more since the swap
                edits.keep(name, path)
            else:
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                path.rename(target / name)


def _walk(folder: Path, above: str = "") -> Iterator[tuple[str, Path]]:
    """Everything in a folder, by its name from there. No link is followed."""
    for path in sorted(folder.iterdir()):
        yield above + path.name, path
        if is_plain_folder(path):
            yield from _walk(path, f"{above}{path.name}/")


def _identity(path: Path) -> Identity | None:
    try:
        found = path.lstat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_dev, found.st_ino
