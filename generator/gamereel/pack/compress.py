"""The .br and .gz forms of a file."""

import gzip
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import brotli

# Quality 11 takes about two seconds a megabyte. Quality 9 is far quicker and a tenth larger.
BEST_QUALITY_UP_TO_BYTES = 1_000_000


def compressed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Both forms of each file, by their paths."""
    with ThreadPoolExecutor() as pool:
        each = map if sys.platform == "emscripten" else pool.map  # the studio has no threads
        forms = {"br": each(to_brotli, files.values()), "gz": each(to_gzip, files.values())}
        return {
            f"{path}.{ending}": data
            for ending, packed in forms.items()
            for path, data in zip(files, packed, strict=True)
        }


@lru_cache(maxsize=8)
def to_brotli(data: bytes) -> bytes:
    quality = 11 if len(data) <= BEST_QUALITY_UP_TO_BYTES else 9
    return bytes(brotli.compress(data, mode=brotli.MODE_TEXT, quality=quality))


@lru_cache(maxsize=8)
def to_gzip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=9, mtime=0)
