"""The person's own comments in a catalogue."""

import re
from collections.abc import Iterable

from gamereel.importing.catalogue_text import catalogue_text
from gamereel.importing.rereading import TELLING_LETTERS
from gamereel.importing.update.record import COMMENT as ON_THE_RECORD
from studio.engine import origins, withheld
from studio.engine.forms import Plain, opened

_COMMENT = re.compile(r"(?m)(?:^|\s)#\s(?!Check [a-z.-]+: )(.*)")  # but not the import's remarks
_WITH_ITS_ROOM = re.compile(r"(?m)^ *#(.*)\n| +#(?=\s)([^\r\n]*)")
_KEY = re.compile(r"^[#\s-]*[\w-]+: ")
_OURS = {ON_THE_RECORD, origins.COMMENT, withheld.COMMENT}
_OURS.update(_COMMENT.findall(catalogue_text([], {})))


def comments_in(text: str) -> set[str]:
    return {comment.strip() for comment in _COMMENT.findall(text)} - _OURS


def without_quotes(text: str, cells: Iterable[str]) -> str:
    """Without the comments that hold one of the cells, or are a line of one."""
    telling = [words for cell in cells if len(words := _words(cell)) >= TELLING_LETTERS]

    def unless_quoting(comment: re.Match[str]) -> str:
        said = _words(_KEY.sub("", comment[1] or comment[2] or ""))
        is_quote = any(cell in said or said in cell for cell in telling)
        return "" if is_quote and len(said) >= TELLING_LETTERS else comment[0]

    bare = _WITH_ITS_ROOM.sub(unless_quoting, text) if telling else text
    # A "#" within a value starts no comment.
    return bare if bare == text or _games(bare) == _games(text) else text


def _games(text: str) -> list[Plain] | None:
    catalogue = opened(text)
    return catalogue.games if catalogue else None


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
