"""Writes the output folder. Nothing of the user's is lost, and a failure leaves the old site."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from gamereel.base.problems import Problem
from gamereel.base.system_errors import refused
from gamereel.write.edits import Edits
from gamereel.write.guards import WORK_PREFIX, require_room, require_usable
from gamereel.write.in_place import replace_in_place
from gamereel.write.receipt import RECEIPT, read_receipt, receipt_for
from gamereel.write.stage import clear_abandoned, fill, new_stage
from gamereel.write.swap import swap_in
from gamereel.write.system import taking_turns


def write_folder(files: Mapping[str, bytes], out: Path) -> tuple[Problem, ...]:
    """Returns a warning for each file that had been changed, which says where its copy is."""
    try:
        target = Path(os.path.realpath(out))
        target.parent.mkdir(parents=True, exist_ok=True)
        with taking_turns(target.parent):
            return _write(files, target, out)
    except OSError as error:
        raise refused(error, "The site cannot be written here", out) from None


def _write(files: Mapping[str, bytes], target: Path, out: Path) -> tuple[Problem, ...]:
    with_receipt = {**files, RECEIPT: receipt_for(files).encode()}
    clear_abandoned(target.parent, f".{target.name}.")
    if not os.path.lexists(target) and _create(with_receipt, target):
        return ()
    require_usable(target, out)
    clear_abandoned(target, WORK_PREFIX)
    previous = read_receipt(target)
    require_room(files, target, previous, out)
    edits = Edits(files, previous, target, out)
    for name in previous.digests:
        edits.keep(name, target / name)
    if not swap_in(with_receipt, target, edits):
        replace_in_place(with_receipt, target, edits)
    return tuple(edits.warnings)


def _create(files: Mapping[str, bytes], target: Path) -> bool:
    """Tells whether the name was still free when all was written."""
    with new_stage(target.parent, f".{target.name}.") as stage:
        try:
            fill(stage, files)
            if os.path.lexists(target):
                return False
            stage.rename(target)
            return True
        finally:
            shutil.rmtree(stage, ignore_errors=True)
