"""What is opened as it is, and not imported: a catalogue, alone or in a download or a folder."""

import base64
import posixpath
import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from gamereel.base.command import CATALOGUE
from gamereel.base.problems import InputError, Place, Problems
from gamereel.importing.formats.yaml_list import is_catalogue
from gamereel.read.catalogue.fields import GAME_KEYS
from gamereel.read.text import as_file, decode
from studio.engine.archives import MANIFEST, files_in, named_catalogue
from studio.engine.forms import opened
from studio.engine.project import Source
from studio.engine.reading_back import read_back

MOST_UNKNOWN_KEYS = 0.2  # with a larger share, a YAML file is another site's
_OWN_KEYS = {one.name for one in GAME_KEYS}
_GAMES_KEY = re.compile(r"(?m)^games:")
_SUFFIXES = (".yaml", ".yml", ".txt")
_OF_A_SITE = ("sw.js", "manifest.webmanifest")
_PAGE = "index.html"
_PICKER = re.compile(rb"<!doctype html><html [^>]*\bdata-languages=")


def own_work(content: bytes | Mapping[str, bytes], name: str) -> Source | None:
    """None for a list. Raises InputError for a download that cannot be opened."""
    if isinstance(content, bytes) and name.lower().endswith(_SUFFIXES):
        text = _own_text(content, name)
        return None if text is None else Source(text, {})
    files = files_in(content, name) if isinstance(content, bytes) else content
    if manifest := _outermost(files, MANIFEST):
        path = named_catalogue(files, manifest, name)
        return _with_logo(_text(files[path], name), files, path)
    if (found := _outermost(files, CATALOGUE.name)) and (text := _own_text(files[found], name)):
        return _with_logo(text, files, found)
    return None


def bare_site(content: bytes | Mapping[str, bytes], name: str) -> Source | None:
    """What a site's page tells of its catalogue. Raises InputError if that is nothing."""
    files = files_in(content, name) if isinstance(content, bytes) else content
    if isinstance(content, bytes) and _PICKER.match(content):
        files = {_PAGE: content}
    elif not all(_outermost(files, one) for one in _OF_A_SITE):
        return None
    if (path := _outermost(files, _PAGE)) and (text := read_back(_text(files[path], name))):
        return _with_logo(text, files, path)
    message = "This site holds no list, and its page has no games that the studio can read."
    raise InputError(Place(name), message, code="bare-site")


def _outermost(files: Mapping[str, bytes], name: str) -> str | None:
    """A download that was unpacked and packed again lies in a folder."""
    paths = (path for path in files if PurePosixPath(path).name == name)
    return min(paths, key=lambda path: path.count("/"), default=None)


def _text(data: bytes, name: str) -> str:
    return decode(as_file(data, Place(name)), name, Problems())


def _own_text(data: bytes, name: str) -> str | None:
    try:
        text = _text(data, name)
    except InputError:
        return None  # the import says why, or reads it as a workbook
    return text if _has_own_games(text) or is_catalogue(text) else None


def _has_own_games(text: str) -> bool:
    """Whether `games:` is written for gamereel, even with mistakes that the forms can then show."""
    if not _GAMES_KEY.search(text):
        return False
    catalogue = opened(text)
    keys = [key for game in catalogue.games for key in game] if catalogue else []
    return sum(key not in _OWN_KEYS for key in keys) <= MOST_UNKNOWN_KEYS * len(keys)


def _with_logo(text: str, files: Mapping[str, bytes], catalogue_path: str) -> Source:
    catalogue = opened(text)
    logo = str(catalogue.settings.get("logo", "")) if catalogue else ""
    path = posixpath.normpath(PurePosixPath(catalogue_path).parent / logo.replace("\\", "/"))
    if not logo or path not in files:
        return Source(text, {})
    return Source(text, {logo: base64.b64encode(files[path]).decode()})
