"""Workbooks (.xlsx, .ods, .xls), with a table for each sheet."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Protocol
from xml.etree.ElementTree import ParseError

from gamereel.importing.formats.grids.ods import OpenWorkbook
from gamereel.importing.formats.grids.sheets import Sheet, damaged
from gamereel.importing.formats.grids.xlsx import ExcelWorkbook
from gamereel.importing.formats.grids.zipped_xml import ZippedXml
from gamereel.importing.formats.other_files import refuse_archive, with_password
from gamereel.importing.formats.source import Source
from gamereel.importing.table import ListFile, Table, chosen_names

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# What a zip or its XML can raise when it is not what it claims to be.
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, ParseError, EOFError, LookupError, ValueError, OverflowError,
    OSError, RuntimeError,
)  # fmt: skip


class Workbook(Protocol):
    @property
    def is_visible(self) -> Mapping[str, bool]:
        """By each sheet's title, in their order."""

    def sheet(self, title: str) -> Sheet: ...


def identify(source: Source) -> bool:
    return source.data.startswith((_ZIP, _OLD_OFFICE))


def extract(source: Source) -> ListFile:
    """A hidden sheet is read only if it is named, and then no other is."""
    try:
        book = _open(source.data, source.file)
        wanted = [title for title, is_visible in book.is_visible.items() if is_visible]
        if source.sheet is not None:
            wanted = chosen_names(list(book.is_visible), source.sheet, source.file)
        read = {title: book.sheet(title).table() for title in wanted}
    except _DAMAGE:
        raise damaged(source.file) from None
    tables = (
        replace(read.get(title, Table(())), name=title, hidden=not is_visible)
        for title, is_visible in book.is_visible.items()
    )
    return ListFile(source.file, tuple(tables))


def _open(data: bytes, file: str) -> Workbook:
    if data.startswith(_OLD_OFFICE):
        from gamereel.importing.formats.grids.xls import OldWorkbook  # xlrd is slow to load

        return OldWorkbook(data, file)
    archive = zipfile.ZipFile(io.BytesIO(data))
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise with_password(file)
    parts = ZippedXml(archive, file)
    refuse_archive(parts, file)
    return (OpenWorkbook if "content.xml" in parts.names else ExcelWorkbook)(parts, file)
