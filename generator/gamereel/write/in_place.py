"""Replaces gamereel's files one by one, in a folder that cannot be swapped as a whole."""

import contextlib
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from gamereel.write.edits import Edits
from gamereel.write.file import replace_file
from gamereel.write.guards import WORK_PREFIX, require_room
from gamereel.write.receipt import RECEIPT, is_plain_file, receipt_for
from gamereel.write.stage import drop_empty_folders, fill, new_stage


def replace_in_place(files: Mapping[str, bytes], target: Path, edits: Edits) -> None:
    """All is written before the first file is replaced, and a failure puts the old ones back."""
    with new_stage(target, WORK_PREFIX) as stage:
        _replace(files, stage, target, edits)


def _replace(files: Mapping[str, bytes], stage: Path, target: Path, edits: Edits) -> None:
    new, old = stage / "new", stage / "old"
    names = sorted({*edits.files, *edits.previous.digests})
    touched = []
    try:
        fill(new, files)
        require_room(edits.files, target, edits.previous, edits.out)  # still, after all that time
        _set_aside(target / RECEIPT, old / RECEIPT)
        try:
            # After a kill there is a mixture, which the next build must know for its own.
            touched.append(RECEIPT)
            replace_file(target / RECEIPT, edits.previous.joined(receipt_for(edits.files)).encode())
            for name in names:
                _set_aside(target / name, old / name)
                edits.keep(name, old / name)
                touched.append(name)
                _take(new, target, name)
            _take(new, target, RECEIPT)
        except BaseException:
            for name in reversed(touched):
                with contextlib.suppress(OSError):
                    _take(old, target, name)
            raise
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _set_aside(file: Path, aside: Path) -> None:
    """The file itself stays, since a server may be reading it."""
    if is_plain_file(file):
        aside.parent.mkdir(parents=True, exist_ok=True)
        try:
            os.link(file, aside)
        except OSError:
            shutil.copy2(file, aside)


def _take(source: Path, target: Path, name: str) -> None:
    """Moves a file into `target`, or removes it there if `source` has none."""
    if (source / name).exists():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).replace(target / name)
    else:
        (target / name).unlink(missing_ok=True)
        drop_empty_folders(target, name)
