"""Keeps a list out of git when the import has left some of it unpublished."""

import os
import re
import subprocess
from pathlib import Path

from gamereel.base.command import CATALOGUE
from gamereel.base.problems import Place, Problems
from gamereel.importing.online.address import is_address
from gamereel.importing.report import Report
from gamereel.starter.files import GITIGNORE

PATIENCE_S = 10

_COMMENT = "# A list that was imported, and has parts that are not on the site."
_WITHHELD = ("private", "hidden", "second-table")
_ALL_IN_VIEW = (".csv", ".tsv", ".txt")  # other files can hold comments that no report knows of


def keep_out_of_git(source: str | Path, out: Path, report: Report, problems: Problems) -> list[str]:
    """Returns what to tell the user. `out` is the catalogue that the list went into."""
    if is_address(source):
        return []
    listed, catalogue = Path(source).resolve(), out.resolve()
    root = _repository(catalogue)
    if root is None or not listed.is_relative_to(root) or _is_all_published(listed, report):
        return []
    place, path = Place(str(source)), listed.relative_to(root).as_posix()
    if _git(root, "ls-files", "--error-unmatch", "--", f":(literal){path}"):
        if _has_private_parts(report):
            hint = "If others can see the repository, take the list out of it: see git rm --cached."
            problems.warn(place, "Git tracks this list, with what is not on the site.", hint)
        return []
    if _git(root, "check-ignore", "--quiet", "--", f"./{path}"):
        return []
    if catalogue.is_relative_to(listed):
        hint = "Move the list's files into a folder of their own before you commit."
        problems.warn(place, "Git would take the list, with what is not on the site.", hint)
        return []
    # The nearest file has the last word, also over a "!" further up.
    folders = (one for one in listed.parents if one.is_relative_to(root))
    folder = next((one for one in folders if (one / GITIGNORE).is_file()), root)
    try:
        is_new = _append(folder / GITIGNORE, _pattern(listed.relative_to(folder)))
    except OSError as error:
        message = f"The list could not be added to {GITIGNORE}: {error.strerror}."
        problems.warn(place, message, "Move it out of the site's folder before you commit.")
        return []
    return [f"Added {source} to {GITIGNORE}, since not all of it is on the site."] * is_new


def _repository(catalogue: Path) -> Path | None:
    """The catalogue's, or else the site's folder, which is yet to become one."""
    site = catalogue.parents[catalogue.parent.name == CATALOGUE.parent.name]
    roots = (one for one in catalogue.parents if (one / ".git").exists())
    return next(roots, site if (site / GITIGNORE).is_file() else None)


def _has_private_parts(report: Report) -> bool:
    """Of a column that says who has a game, only a yes or a no is published."""
    columns = any(
        one["samples"] and one["field"] in (None, "available") for one in report["columns"]
    )
    return columns or any(row["skipped"] in _WITHHELD for row in report["rows"])


def _is_all_published(listed: Path, report: Report) -> bool:
    is_left_out = report["skipped"] or report["cells"] or _has_private_parts(report)
    return not is_left_out and listed.suffix.lower() in _ALL_IN_VIEW


def _git(root: Path, *arguments: str) -> bool:
    """Whether git says yes. Without git, or a repository, it says no."""
    try:
        command = ["git", "-C", str(root), *arguments]
        done = subprocess.run(command, capture_output=True, timeout=PATIENCE_S, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0


def _pattern(path: Path) -> str:
    """For that path and no other. A line break cannot be written, so any sign stands for it."""
    escaped = re.sub(r"[\\*?\[]| $", r"\\\g<0>", path.as_posix())
    return "/" + re.sub(r"[\r\n]", "?", escaped)


def _append(file: Path, pattern: str) -> bool:
    before, line = file.read_bytes() if file.exists() else b"", os.fsencode(pattern)
    if line in before.splitlines():
        return False
    end = b"\r\n" if b"\r\n" in before else b"\n"
    gap = end * (bool(before) + (bool(before) and not before.endswith(b"\n")))
    with file.open("ab") as opened:
        opened.write(gap + _COMMENT.encode() + end + line + end)
    return True
