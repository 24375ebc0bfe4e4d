"""Downloads that open again. docs/stored-formats.md describes the format."""

import base64
import io
import json
import re
import time
import zlib
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from gamereel.base.problems import InputError, Place
from gamereel.read.text import MAX_FILE_BYTES

MANIFEST = "studio.json"
VERSION = 1
READABLE_BY_ALL = 0o100644  # or a web server could not read what was unpacked for it
_ZIP_START = b"PK\x03\x04"
_DATA_BLOCK = '<script type="application/zip" id="studio">{}</script>'
_IN_PAGE = re.compile(_DATA_BLOCK.format("([A-Za-z0-9+/=]*)").encode())
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def zipped(files: Mapping[str, bytes], catalogue: str) -> bytes:
    """`catalogue` is the one among `files` that reopens."""
    manifest = json.dumps({"version": VERSION, "catalogue": catalogue}).encode()
    archive = io.BytesIO()
    with ZipFile(archive, "w") as out:
        for name, data in {**files, MANIFEST: manifest}.items():
            entry = ZipInfo(name, time.localtime()[:6])
            entry.external_attr = READABLE_BY_ALL << 16
            out.writestr(entry, data, ZIP_DEFLATED)
    return archive.getvalue()


def with_archive(html: str, archive: bytes) -> str:
    """A browser neither runs nor shows a script of this type."""
    return html + _DATA_BLOCK.format(base64.b64encode(archive).decode())


def files_in(data: bytes, name: str) -> Mapping[str, bytes]:
    """Those of a zip, or of one inside a page. Anything else has none."""
    try:
        if not data.startswith(_ZIP_START) and (inside := _IN_PAGE.search(data)):
            data = base64.b64decode(inside[1])
        return _Zip(ZipFile(io.BytesIO(data)), name) if data.startswith(_ZIP_START) else {}
    except _ZIP_ERRORS:
        return {}  # it may be a workbook, so it is for the import to say what is wrong


def named_catalogue(files: Mapping[str, bytes], manifest: str, name: str) -> str:
    """The path of the catalogue that a manifest names."""
    try:
        fields = json.loads(files[manifest])
        if fields["version"] > VERSION:
            raise InputError(Place(name), "A newer studio saved this.", code="newer")
        path = str(PurePosixPath(manifest).parent / fields["catalogue"])
    except (ValueError, TypeError, KeyError, RecursionError):
        raise _damaged(name) from None
    if fields["version"] != VERSION or path not in files:
        raise _damaged(name)
    return path


def _damaged(name: str) -> InputError:
    return InputError(Place(name), "This download is damaged.", code="damaged")


class _Zip(Mapping[str, bytes]):
    """Unpacks only what is asked for, and no more of it than a file may hold."""

    def __init__(self, archive: ZipFile, name: str) -> None:
        self._archive, self._name = archive, name
        self._entries = {one.filename.replace("\\", "/"): one for one in archive.infolist()}

    def __getitem__(self, path: str) -> bytes:
        try:
            with self._archive.open(self._entries[path]) as entry:
                return entry.read(MAX_FILE_BYTES + 1)
        except _ZIP_ERRORS:
            raise _damaged(self._name) from None

    def __contains__(self, path: object) -> bool:
        return path in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)
