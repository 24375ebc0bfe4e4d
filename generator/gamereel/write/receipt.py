"""The record of what gamereel wrote into a folder. Whatever else is there is the user's."""

import gzip
import hashlib
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

RECEIPT = ".gamereel"
# After the names, one a line, come their digests. A receipt from version 1.0 has none.
_DIGEST_LINE = re.compile(r"# ([0-9a-f]{64}) (.+)")


@dataclass(frozen=True, slots=True)
class Receipt:
    digests: Mapping[str, frozenset[str]]  # by file: each content that counts as gamereel's

    def vouches_for(self, name: str, file: Path) -> bool:
        known = self.digests.get(name)
        return bool(known and is_plain_file(file) and _digest(file.read_bytes()) in known)

    def joined(self, other: "Receipt") -> "Receipt":
        both = {n: self.digests.get(n, frozenset()) | new for n, new in other.digests.items()}
        return Receipt({**self.digests, **both})

    def encode(self) -> bytes:
        names = sorted(self.digests)
        lines = [f"# {digest} {name}" for name in names for digest in sorted(self.digests[name])]
        return "".join(f"{line}\n" for line in (*names, *lines)).encode()


def receipt_for(files: Mapping[str, bytes]) -> Receipt:
    return Receipt({name: frozenset([_digest(data)]) for name, data in files.items()})


def read_receipt(folder: Path) -> Receipt:
    """Of the listed files, those that are still there, and truly inside the folder."""
    path = folder / RECEIPT
    lines = path.read_text("utf-8", "replace").splitlines() if is_plain_file(path) else []
    recorded: dict[str, set[str]] = {}
    for match in filter(None, map(_DIGEST_LINE.fullmatch, lines)):
        recorded.setdefault(match[2], set()).add(match[1])
    names = (line for line in lines if not line.startswith("# ") and _is_inside(folder, line))
    return Receipt(
        {
            name: frozenset(recorded.get(name, ()) if recorded else _guess(folder / name, path))
            for name in names
        }
    )


def is_plain_file(path: Path) -> bool:
    return not path.is_symlink() and path.is_file()


def is_plain_folder(path: Path) -> bool:
    """Not by `is_symlink`, which misses the junctions of Windows."""
    return path.is_dir() and path.resolve() == path.parent.resolve() / path.name


def folders_above(name: str) -> list[PurePosixPath]:
    """The outermost first, without the output folder itself."""
    return list(PurePosixPath(name).parents[-2::-1])


def _is_inside(folder: Path, name: str) -> bool:
    if name == RECEIPT or {"", ".", ".."} & set(name.split("/")) or re.search(r"[\\:\0]", name):
        return False
    is_reachable = all(is_plain_folder(folder / above) for above in folders_above(name))
    return is_reachable and is_plain_file(folder / name)


def _digest(data: bytes) -> str:
    """Git on Windows changes line ends by itself, so those do not count as an edit."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def _guess(file: Path, receipt: Path) -> list[str]:
    """For a receipt without digests: a file's .gz tells what it held, and else its date does."""
    packed = file.with_name(f"{file.name}.gz")
    if is_plain_file(packed):
        try:
            return [_digest(gzip.decompress(packed.read_bytes()))]
        except (gzip.BadGzipFile, EOFError, zlib.error):
            return []
    is_newer = file.stat().st_mtime_ns > receipt.stat().st_mtime_ns
    return [] if is_newer and file.suffix not in (".br", ".gz") else [_digest(file.read_bytes())]
