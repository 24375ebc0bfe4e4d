"""A file's bytes as text, however an editor or a spreadsheet saved them."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from gamereel.base.bundled import DEFAULT_THEME
from gamereel.base.problems import InputError, Place, Problems, quoted
from gamereel.base.system_errors import refused

MAX_FILE_BYTES = 10_000_000
USUAL_FILE_BYTES = 65_536  # making room for the largest takes longer than reading a small one
SAVE_AS_UTF8 = 'Save it again with the encoding "UTF-8".'
WESTERN = "cp1252"
# One or two accents fit several code pages, and a catalogue has no option to name its own.
WESTERN_ODDS = 4

# What Windows saves. The Baltic and Vietnamese pages and Mac Roman draw Western text to them.
CODE_PAGES = {
    **{f"cp{number}": f"Windows-{number}" for number in (874, *range(1250, 1257))},
    **{"cp932": "Shift_JIS", "gb18030": "GB18030", "big5hkscs": "Big5", "cp949": "EUC-KR"},
}
_UNICODE = (
    "ascii", "utf-8", "utf-8-sig",
    "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class SavedText:
    text: str  # with its own line ends and byte order mark
    encoding: str  # Python's name for it

    @property
    def plain(self) -> str:
        """With "\\n" ending its lines."""
        return re.sub("\r\r?\n|\r", "\n", self.text).lstrip("\ufeff")

    @property
    def code_page(self) -> str:
        """What people call the encoding, unless it is Unicode."""
        return "" if self.encoding in _UNICODE else CODE_PAGES.get(self.encoding, self.encoding)

    def encoded(self, text: str) -> bytes:
        """Another text in this encoding, or in UTF-8 where it would not be read back the same."""
        with suppress(UnicodeError, InputError):
            data = text.encode(self.encoding)
            if as_saved(data, "").text == text:
                return data
        return text.encode()


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        if path.is_dir():
            raise InputError(place, "This is a folder, not a file.", "Name the file inside it.")
        with path.open("rb") as file:
            data = file.read(USUAL_FILE_BYTES)
            if len(data) == USUAL_FILE_BYTES:
                data += file.read(MAX_FILE_BYTES + 1 - len(data))
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(place, "There is no such file.", "Check its name and folder.") from None
    except OSError as error:
        raise refused(error, "The file cannot be read", path) from None
    return as_file(data, place)


def as_file(content: str | bytes, place: Place) -> bytes:
    """What a program hands over in place of a file, held to a file's limit."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if len(data) > MAX_FILE_BYTES:
        raise InputError(
            place, "The file is larger than 10 MB.", "Split it into smaller lists.", "too-large"
        )
    return data


def read_text(path: Path, problems: Problems) -> str:
    data = read_bytes(path)
    if path.is_relative_to(DEFAULT_THEME):  # a hundred files of ours, read for every build
        with suppress(UnicodeError):
            return SavedText(data.decode(), "utf-8").plain
    return decode(data, str(path), problems)


def decode(data: bytes, file: str, problems: Problems) -> str:
    """The text of a catalogue or of a theme's file."""
    saved = as_saved(data, file)
    if saved.code_page:
        lines = enumerate(saved.plain.split("\n"), 1)
        number = next((number for number, line in lines if not line.isascii()), None)
        problems.warn(
            Place(file, number),
            f"The file is not UTF-8, so it was read as {saved.code_page}.",
            f"If a letter looks wrong: {SAVE_AS_UTF8}",
            "encoding",
        )
    return saved.plain


def as_saved(
    data: bytes, file: str, *, encoding: str | None = None, western_odds: int = WESTERN_ODDS
) -> SavedText:
    """`encoding` is the user's word. It is remembered, so a file in Unicode still overrules it."""
    named = encoding and _codec(encoding)
    codec = _detected(data, western_odds)
    if named and (data.isascii() or not codec.startswith("utf")):
        codec = named
    elif codec in CODE_PAGES and _is_mostly_utf8(data):
        raise InputError(
            Place(file), "The file mixes UTF-8 with another encoding.", SAVE_AS_UTF8, "encoding"
        )
    codec = _keeping_its_mark(codec or "utf-8", data)
    try:
        text = data.decode(codec)
    except UnicodeError:
        text = None
    if text is None or text.count("\0") * 3 > len(text):
        message = f"The file is damaged, or is not text in {CODE_PAGES.get(codec, codec.upper())}."
        raise InputError(Place(file), message, SAVE_AS_UTF8, "encoding")
    return SavedText(text, codec)


def _detected(data: bytes, western_odds: int) -> str:
    """Empty where the bytes are not like text."""
    import chardet

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data) or 1,
        include_encodings=(*_UNICODE, *CODE_PAGES),
        compat_names=False,
    )
    odds: dict[str | None, int] = {WESTERN: western_odds}
    best = max(guesses, key=lambda guess: guess["confidence"] * odds.get(guess["encoding"], 1))
    return best["encoding"] or ""


def _codec(name: str) -> str:
    try:
        "text".encode(name)
    except (LookupError, ValueError):
        hint = "Use a name such as utf-8, windows-1250, shift_jis or macintosh."
        raise InputError(
            Place("--encoding"), f"{quoted(name)} is no encoding.", hint, "encoding"
        ) from None
    return codecs.lookup(name).name


def _is_mostly_utf8(data: bytes) -> bool:
    """Any code page would garble the letters that are whole."""
    broken = len(data) - len(data.decode(errors="ignore").encode())
    beyond_ascii = len(data) - len(data.decode("ascii", "ignore"))
    return beyond_ascii > 3 * broken


def _keeping_its_mark(codec: str, data: bytes) -> str:
    """Python's codecs for text with a byte order mark drop it, and would write their own."""
    if codec in ("utf-16", "utf-32"):
        return f"{codec}-be" if data.startswith((b"\xfe", b"\0")) else f"{codec}-le"
    return codec.removesuffix("-sig")
