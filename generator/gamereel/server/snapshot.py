"""What the preview serves at one moment, and how requests learn of the next."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import brotli

from gamereel.pack.bundle import MISSING
from gamereel.pack.compress import to_brotli, to_gzip
from gamereel.pack.headers import TEXT_SUFFIXES
from gamereel.pack.stamp import stamp_of

QUICK_BROTLI_QUALITY = 4


@dataclass(frozen=True, slots=True)
class Snapshot:
    files: Mapping[str, bytes]  # uncompressed, by relative path
    headers: Mapping[str, str]
    counter: str | None = None
    best_brotli: Mapping[str, bytes] = field(default_factory=dict)  # empty right after a save

    def stamp_at(self, path: str) -> str:
        """That of the page which a browser ends up on when it asks for `path`."""
        names = (path, f"{path.rstrip('/')}/index.html".lstrip("/"), MISSING)
        page = next(name for name in names if name in self.files and name.endswith(".html"))
        return stamp_of(self.files[page].decode())

    def body(self, path: str, encoding: str | None) -> bytes:
        data = self.files[path]
        if encoding == "br":
            return self.best_brotli.get(path) or brotli.compress(data, quality=QUICK_BROTLI_QUALITY)
        return to_gzip(data) if encoding == "gzip" else data

    def with_best_brotli(self) -> "Snapshot":
        texts = (path for path in self.files if path.endswith(TEXT_SUFFIXES))
        return replace(self, best_brotli={path: to_brotli(self.files[path]) for path in texts})


class LatestSnapshot:
    """Holds the current snapshot."""

    def __init__(self) -> None:
        self.current = Snapshot({}, {})
        self._changed = threading.Condition()

    def publish(self, snapshot: Snapshot, in_place_of: Snapshot | None = None) -> bool:
        """With `in_place_of`, only while that one is still current."""
        with self._changed:
            if in_place_of is not None and in_place_of is not self.current:
                return False
            self.current = snapshot
            self._changed.notify_all()
            return True

    def wait_for_other(self, seen: Snapshot, timeout_s: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.current is not seen, timeout_s)
