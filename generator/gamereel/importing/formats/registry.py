"""Hands a file to the first reader that says it is its own."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from gamereel.importing.formats import (
    delimited,
    folder,
    json_list,
    other_files,
    toml_list,
    web_page,
    workbook,
    xml_list,
    yaml_list,
)
from gamereel.importing.formats.prose import markdown, name_lines
from gamereel.importing.formats.source import Source
from gamereel.importing.table import ListFile
from gamereel.read.text import read_bytes


class Reader(Protocol):
    def identify(self, source: Source) -> bool: ...

    def extract(self, source: Source) -> ListFile: ...


READERS: tuple[Reader, ...] = (
    workbook,
    other_files,  # all below it read text
    toml_list,  # whose "[[games]]" starts like JSON
    json_list,
    yaml_list,
    web_page,
    xml_list,
    markdown,
    delimited,
    name_lines,  # takes any text
)


def read_path(path: Path, *, sheet: str | None = None, encoding: str | None = None) -> ListFile:
    """A file or a folder."""
    if path.is_dir():
        return read_folder(folder.files_in(path), str(path), encoding=encoding)
    return read_list(read_bytes(path), str(path), sheet=sheet, encoding=encoding)


def read_folder(files: Mapping[str, bytes], name: str, *, encoding: str | None = None) -> ListFile:
    """`files` are by their paths inside the folder, with "/" between the parts."""
    return folder.extract(files, name, encoding)


def read_list(
    data: bytes, file: str, *, sheet: str | None = None, encoding: str | None = None
) -> ListFile:
    """`sheet` chooses nothing. It spares reading a workbook's other sheets."""
    source = Source(data, file, sheet, encoding)
    reader = next(reader for reader in READERS if reader.identify(source))
    found = reader.extract(source)
    return found if reader is workbook else replace(found, encoding=source.saved.code_page)
