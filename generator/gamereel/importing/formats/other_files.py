"""Files that cannot be imported, each named for what it is, with the way to one that can."""

from gamereel.base.problems import InputError, Place
from gamereel.importing.formats.grids.zipped_xml import ZippedXml
from gamereel.importing.formats.source import Source
from gamereel.importing.table import ListFile

USABLE = "Save or export the list as .xlsx, .csv, .json, .md or .txt."

_COPY = "Copy its table into a spreadsheet, or save its names as a .txt file, one a line."
_EXPORT = 'Export it from its program as "Excel" or "CSV".'
_UNPACK = "Unpack it, and import the list inside."
_BY_START = {
    b"%PDF": ("a PDF", _COPY),
    b"{\\rtf": ("formatted text (.rtf)", _COPY),
    b"\x89PNG": ("a picture", USABLE),
    b"\xff\xd8\xff": ("a picture", USABLE),
    b"\x1f\x8b": ("a compressed file", _UNPACK),
    b"7z\xbc\xaf": ("a compressed file", _UNPACK),
    b"Rar!\x1a": ("a compressed file", _UNPACK),
    b"SQLite format 3\0": ("a database", _EXPORT),
}
_PROGRAM = ("program code", "Save only its list, as .json.")
_BY_ENDING = {
    **dict.fromkeys(("js", "mjs", "jsx", "ts", "tsx", "py", "php", "sql"), _PROGRAM),
    "gsheet": ("only a link to a Google sheet", "Open it and choose File, Download, .xlsx."),
}
_BY_PART = {
    "word/document.xml": ("a Word document (.docx)", _COPY),
    "ppt/presentation.xml": ("a PowerPoint presentation", _COPY),
    "xl/workbook.bin": ("a binary Excel workbook (.xlsb)", 'Save it as ".xlsx".'),
    "index/document.iwa": ("a Numbers or Pages document", _EXPORT),
}


def identify(source: Source) -> bool:
    return source.data.startswith(tuple(_BY_START)) or source.ending in _BY_ENDING


def extract(source: Source) -> ListFile:
    known = (what for start, what in _BY_START.items() if source.data.startswith(start))
    raise _unreadable(source.file, *(next(known, None) or _BY_ENDING[source.ending]))


def refuse_archive(parts: ZippedXml, file: str) -> None:
    for part, found in _BY_PART.items():
        if part in parts.names:
            raise _unreadable(file, *found)
    if "content.xml" in parts.names:
        if "encryption-data" in parts.start_of("meta-inf/manifest.xml"):
            raise with_password(file)
        if "spreadsheet" not in (parts.start_of("mimetype") or "spreadsheet"):
            raise _unreadable(file, "an OpenDocument text or presentation", _COPY)
    elif "encrypted-package" in parts.names:
        raise with_password(file)
    elif "_rels/.rels" not in parts.names:
        raise _unreadable(file, "a zip archive", _UNPACK)


def refuse_old_office(data: bytes, file: str) -> None:
    """Tells by the names of its streams what an Office file is, if not a workbook."""
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise with_password(file)
    if "WordDocument".encode("utf-16-le") in data:
        raise _unreadable(file, "a Word document (.doc)", _COPY)


def with_password(file: str) -> InputError:
    hint = "Save a copy without one."
    return InputError(Place(file), "This file has a password.", hint, "password")


def _unreadable(file: str, what: str, hint: str) -> InputError:
    return InputError(Place(file), f"This is {what}, which cannot be read.", hint, "not-a-list")
