"""A site's own picture, which stands beside its title."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Logo:
    file: str  # its name in the output folder
    data: bytes
    width: int  # in pixels; a page needs the proportions before the picture has loaded
    height: int
    source: Path | None = None  # the file that it was read from
