"""A folder with a file for each record, as Jekyll, Hugo, Astro and Obsidian keep them."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path, PurePosixPath

from gamereel.base.plurals import RULES
from gamereel.base.problems import InputError, Place, Problems
from gamereel.base.system_errors import refused
from gamereel.importing.formats.nested.records import KEY, Record, record_table
from gamereel.importing.formats.pages import BODY, DATA, MARKDOWN, read_page
from gamereel.importing.table import MAX_GAMES, MAX_ROWS, Doubt, ListFile, Row, Table, too_long
from gamereel.read.text import MAX_FILE_BYTES, as_saved, read_bytes

ABOUT_THE_FOLDER = "a page about the folder"

_MORE_LANGUAGES = "en de nl sv da no nb nn fi is et lv lt hu tr el bg eu gl cy ga af"
_LANGUAGES = {*RULES, *_MORE_LANGUAGES.split()}
_CODE = re.compile(r"([a-z]{2})(?:[-_][A-Za-z]{2,4})?")
_UNREAD = re.compile(
    r"\..*|node_modules|__MACOSX|_(?:drafts|site|includes|layouts)|archetypes|_?templates?", re.I
)
_ABOUT = ("_index", "license", "licence", "changelog", "contributing", "code_of_conduct", "404")
_OF_ITS_FOLDER = ("index", "readme")
_DATE = re.compile(r"^\d{4}-\d\d-\d\d-")


@dataclass(frozen=True, slots=True)
class _File:
    path: str
    parts: tuple[str, ...]  # its folders and its name, without its language and its ending
    language: str


def files_in(folder: Path) -> dict[str, bytes]:
    """Those that may be read. A link counts only if it leads to a file inside the folder."""

    def fail(error: OSError) -> None:
        raise refused(error, "The folder cannot be read", Path(error.filename))

    paths, seen, inside = {}, 0, os.path.realpath(folder)
    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not _UNREAD.fullmatch(name)]
        seen += len(folders) + len(names)
        if seen > MAX_ROWS:
            raise _too_large(str(folder), f"{MAX_ROWS:,} files")
        wanted_names = (name for name in names if name.lower().endswith(MARKDOWN + DATA))
        for path in map(Path(parent).joinpath, wanted_names):
            is_inside = not path.is_symlink() or Path(os.path.realpath(path)).is_relative_to(inside)
            if is_inside and path.is_file():
                paths[path.relative_to(folder).as_posix()] = path
    wanted = {name: paths[name] for name in _pages(paths)}
    _check_size([path.stat().st_size for path in wanted.values()], str(folder))
    return {name: read_bytes(path) for name, path in wanted.items()}


def extract(files: Mapping[str, bytes], folder: str, encoding: str | None) -> ListFile:
    pages = _pages(files)
    _check_size([len(files[path]) for path in pages], folder)
    entries, others = _entries(_with_languages(pages))
    if not entries:
        message = "This folder holds no Markdown file for each game."
        hint = "Name the list's file, or the folder in which each game has a file of its own."
        raise InputError(Place(folder), message, hint, "not-a-list")
    if len(entries) > MAX_GAMES:
        raise too_long(folder)
    problems, code_pages = Problems(), set()

    def read(file: _File, name: str) -> Record:
        place = str(Path(folder, file.path))
        saved = as_saved(files[file.path], place, encoding=encoding)
        code_pages.add(saved.code_page)
        return read_page(saved.plain, place, _as_title(name), problems)

    records = [
        {file.language: read(file, parts[-1]) for file in versions}
        for parts, versions in entries.items()
    ]
    tables = list(_by_folder(_table(records, folder), list(entries)))
    if len(records) == 1 and all(one.keys() <= {KEY, BODY} for one in records[0].values()):
        reason = "The folder has only one page, which was read as one game."
        tables = [replace(tables[0], doubt=Doubt(1, reason, "If it is a list, name that file."))]
    if others:
        numbered = enumerate(others, len(entries) + 1)
        skipped = (Row(number, (), ABOUT_THE_FOLDER, file.path) for number, file in numbered)
        tables[-1] = replace(tables[-1], rows=(*tables[-1].rows, *skipped))
    firsts = (*(versions[0] for versions in entries.values()), *others)
    places = tuple(str(Path(folder, file.path)) for file in firsts)
    found = ListFile(folder, tuple(tables), "file", encoding=max(code_pages), files=places)
    return replace(found, warnings=tuple(problems))


def _pages(paths: Collection[str]) -> list[str]:
    """The Markdown files, or where those are only about the folder, the files of data."""
    shown = sorted(path for path in paths if not any(map(_UNREAD.fullmatch, path.split("/"))))
    pages = [path for path in shown if path.lower().endswith(MARKDOWN)]
    data = [path for path in shown if path.lower().endswith(DATA)]
    return data if len(data) > 1 and not _entries(_with_languages(pages))[0] else pages


def _check_size(sizes: Sequence[int], folder: str) -> None:
    if len(sizes) > 2 * MAX_GAMES:
        raise too_long(folder)
    if sum(sizes) > MAX_FILE_BYTES:
        raise _too_large(folder, "10 MB of text")


def _too_large(folder: str, what: str) -> InputError:
    hint = "Name the folder that holds only the games."
    return InputError(Place(folder), f"This folder has over {what}.", hint, "too-large")


def _with_languages(paths: Sequence[str]) -> list[_File]:
    """The "no" of "dr.no.md" is no language: some page must be in two, or all in that one."""
    files = list(map(_marked, paths))
    versions = defaultdict(set)
    for file in files:
        versions[file.parts].add(file.language)
    codes = {code for found in versions.values() if len(found) > 1 for code in found}
    if len(files) > 1 and len({file.language for file in files}) == 1:
        codes = {files[0].language}
    return [
        file if file.language in codes else _File(file.path, _parts(file.path), "")
        for file in files
    ]


def _parts(path: str) -> tuple[str, ...]:
    return PurePosixPath(path).with_suffix("").parts


def _marked(path: str) -> _File:
    """A page's language ends its name, or is one of its folders."""
    *folders, name = _parts(path)
    stem, _, code = name.rpartition(".")
    if stem and _is_language(code):
        return _File(path, (*folders, stem), code)
    code = next(filter(_is_language, folders), "")
    return _File(path, (*(folder for folder in folders if folder != code), name), code)


def _is_language(word: str) -> bool:
    code = _CODE.fullmatch(word)
    return code is not None and code[1] in _LANGUAGES


def _entries(files: Sequence[_File]) -> tuple[dict[tuple[str, ...], list[_File]], list[_File]]:
    """Each entry's files by its place, and the other pages. "go/index.md" is the page of "go"."""
    places = {file.parts for file in files}
    sections = {parts[:end] for parts in places for end in range(len(parts) - 1)}
    entries, others = defaultdict(list), []
    for file in files:
        parent, name = file.parts[:-1], file.parts[-1].lower()
        if name in _ABOUT or (name in _OF_ITS_FOLDER and (not parent or parent in sections)):
            others.append(file)
        else:
            entries[file.parts].append(file)
    siblings = Counter(parts[:-1] for parts in entries)
    for parts in [parts for parts in entries if parts[-1].lower() in _OF_ITS_FOLDER]:
        versions = entries.pop(parts)
        if siblings[parts[:-1]] > 1:
            others += versions
        else:
            entries[parts[:-1]] += versions
    in_order = sorted(entries, key=lambda parts: (parts[:-1], parts[-1].lower()))
    return {parts: entries[parts] for parts in in_order}, others


def _as_title(name: str) -> str:
    """A name made for an address, such as "2024-05-01-river-towns", has its spaces again."""
    name = _DATE.sub("", name) or name
    if " " in name or not name.islower():
        return name
    return re.sub("[-_]+", " ", name).strip().capitalize()


def _table(entries: Sequence[dict[str, Record]], folder: str) -> Table:
    """A key gets a column for each language only if it differs between them in some entry."""
    codes = {code for versions in entries for code in versions}
    default = "" if "en" in codes else "en"  # of the pages that name none
    differing = set()
    for first, *others in (versions.values() for versions in entries):
        differing |= {key for one in others for key in one if first.get(key, one[key]) != one[key]}
    columns: dict[str, tuple[str, str]] = {}  # each label's key and language
    records: list[Record] = []
    for versions in entries:
        records.append({})
        for code, version in sorted(versions.items(), key=lambda pair: pair[0] not in ("", "en")):
            for key, value in version.items():
                is_text = key in differing and not isinstance(value, dict)
                language = (code or default) if is_text else ""
                label = f"{key}.{language}" if language else key
                columns[label] = key, language
                records[-1].setdefault(label, value)
    table = record_table(records, folder)
    about = [columns.get(label, (label, "")) for label in table.header or ()]
    return replace(
        table,
        languages={at: language for at, (_, language) in enumerate(about) if language},
        key_columns=frozenset(at for at, (key, _) in enumerate(about) if key == KEY),
        body_columns=frozenset(at for at, (key, _) in enumerate(about) if key == BODY),
    )


def _by_folder(table: Table, places: Sequence[tuple[str, ...]]) -> Iterator[Table]:
    for folders, rows in groupby(table.rows, lambda row: places[row.number - 1][:-1]):
        yield replace(table, rows=tuple(rows), headings=folders)
