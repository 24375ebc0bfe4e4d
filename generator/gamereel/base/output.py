"""What a build makes, from rendered pages to the files that a host serves."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Rendered:
    pages: Mapping[str, str]  # HTML by file name
    assets: Mapping[str, bytes]  # icons and the manifest, by file name
    missing: str = ""  # the HTML of the 404 page
    # The picker's parts that a theme has no place for, each with the slot that it lacks.
    left_out: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class PageSize:
    path: str
    raw: int
    gzip: int
    brotli: int
    budget: int

    @property
    def weight(self) -> int:
        """Many hosts serve only gzip, so the larger of the two sizes counts."""
        return max(self.gzip, self.brotli)

    @property
    def headroom(self) -> int:
        return self.budget - self.weight


@dataclass(frozen=True, slots=True)
class Bundle:
    files: Mapping[str, bytes]  # everything in the output folder, by relative path
    pages: tuple[PageSize, ...]
