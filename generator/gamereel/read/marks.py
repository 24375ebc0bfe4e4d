"""A mark's SVG file, checked and reduced to one outline and one dot."""

import re
from pathlib import Path

from gamereel.base.marks import Dot, Mark
from gamereel.base.problems import InputError, Place, Problems
from gamereel.read.text import read_text

_PATH = re.compile(r'<path d="([MmLlHhVvCcSsQqTtAaZz0-9 ,.-]+)"')
_DOT = re.compile(r'<circle cx="(\d+\.?\d*)" cy="(\d+\.?\d*)" r="(\d+\.?\d*)"')


def read_mark(path: Path, problems: Problems) -> Mark | None:
    """The mark in the file at `path`, or None once its problems are reported."""
    try:
        text = read_text(path, problems)
    except InputError as error:
        problems.add(error.problem)
        return None
    outline, dot = _PATH.search(text), _DOT.search(text)
    if not outline or not dot:
        problems.error(Place(str(path)), "A mark needs one path and one circle.")
        return None
    return Mark(path.stem, outline[1], Dot(*map(float, dot.groups())))
