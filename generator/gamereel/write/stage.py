"""The hidden folder in which a site is written before it is put in place."""

import contextlib
import re
import shutil
import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from gamereel.write.file import unique_suffix
from gamereel.write.receipt import folders_above, is_plain_folder
from gamereel.write.system import lock_folder

ABANDONED_AFTER_S = 3600  # where a folder cannot be locked, only its age tells


@contextlib.contextmanager
def new_stage(home: Path, prefix: str) -> Iterator[Path]:
    """An empty folder, which other builds leave alone until the block ends or is killed."""
    stage = home / f"{prefix}new-{unique_suffix()}"
    stage.mkdir()
    with lock_folder(stage):
        yield stage


def clear_abandoned(home: Path, prefix: str) -> None:
    """Removes the stages that killed builds left in `home`."""
    name = re.compile(rf"{re.escape(prefix)}new-[0-9a-f]{{12}}")
    for stage in home.glob(".*new-*"):
        if not (name.fullmatch(stage.name) and is_plain_folder(stage)):
            continue
        with contextlib.suppress(OSError), lock_folder(stage) as lock:
            is_old = time.time() - stage.stat().st_mtime > ABANDONED_AFTER_S
            if lock == "held" or (lock == "unsupported" and is_old):
                shutil.rmtree(stage)


def fill(stage: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (stage / name).parent.mkdir(parents=True, exist_ok=True)
        (stage / name).write_bytes(data)


def drop_empty_folders(root: Path, name: str) -> None:
    """Those above a file that is gone."""
    with contextlib.suppress(OSError):
        for above in reversed(folders_above(name)):
            (root / above).rmdir()
