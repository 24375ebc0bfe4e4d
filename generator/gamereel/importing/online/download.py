"""Downloads a list, whole and quickly, or says why not."""

import io
import re
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from gamereel.importing.online.address import sheet_exports, whole_address
from gamereel.importing.online.transfer import SHARE_IT, Answer, cut_off, failure, fetch

NAME = "download"  # the file's own name may be the secret part of its address
FEWEST_ROWS = 5  # of a table that is a list, on a page that also lets members sign in
LONGEST_NOTICE = 200  # bytes of a single line that is a server's remark, and no list

_SUFFIXES = {".csv", ".tsv", ".txt", ".md", ".markdown", ".org", ".json", ".jsonl", ".ndjson"}
_SUFFIXES |= {".yaml", ".yml", ".toml", ".xml", ".html", ".htm", ".xlsx", ".xlsm", ".xls", ".ods"}
_PAGE = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:\s*<(?:\?xml|!--)[^>]*>)*\s*"
    rb"<(?:!doctype html|html|head|body|title|meta|script|form|div|h1|p)\b",
    re.IGNORECASE,
)
# Many logins ask for the account first, and for the password on the next page.
_LOGIN_FIELD = re.compile(
    rb"<input\b[^>]{0,500}\b(?:type|name|autocomplete)=[\"']?(?:password|email|username)",
    re.IGNORECASE,
)
_SIGNING_IN = re.compile(r"log[-_]?[io]n|sign[-_]?in|\baccounts\.|\bo?auth|\bsso\b", re.IGNORECASE)
_WORKSHEET = re.compile(r"xl/worksheets/[^/]+\.xml")


@dataclass(frozen=True, slots=True)
class Download:
    data: bytes
    name: str  # for messages. Its ending tells the format, as a file's does.


def download(typed: str) -> Download:
    """Raises InputError, whose code is "download", unless a whole file arrives."""
    address = whole_address(typed)
    try:
        exports = sheet_exports(address)
    except ValueError:  # no address at all, as `fetch` goes on to say
        exports = ()
    for one in exports or [address]:
        answer = fetch(one)
        _require_a_list(answer, is_export=bool(exports))
        if _sheets_in(answer.data) == 1:
            break
    return Download(answer.data, NAME + _suffix(answer))


def _require_a_list(answer: Answer, is_export: bool) -> None:
    data = answer.data.strip()
    if not data.removeprefix(b"\xef\xbb\xbf").strip(b'\r\n\t ,;"'):
        raise failure("The address gave an empty file.", "Check that the list still has its rows.")
    if _PAGE.match(data):
        rows = data.lower().count(b"<tr")
        was_sent_on = answer.is_redirected and _SIGNING_IN.search(answer.address.partition("?")[0])
        if is_export or was_sent_on or (_LOGIN_FIELD.search(data) and rows < FEWEST_ROWS):
            raise failure("The address leads to a login page, not to the list.", SHARE_IT)
        if not rows:
            message = "The address leads to a web page with no table, such as a login page."
            raise failure(message, f"Use the link that downloads the file. {SHARE_IT}")
    elif len(data) < LONGEST_NOTICE and not re.search(rb"[\r\n\t,;\[]", data):
        message = "The address gave one short line, which is an error or a list without games."
        raise failure(message, "Open it in a private window of your browser to see which.")
    elif not answer.has_sure_end and _ends_inside_a_row(answer.data):
        raise cut_off()


def _ends_inside_a_row(data: bytes) -> bool:
    """Whether it is a table of even rows, but for a last one that is short and has no line end."""
    header, *lines = data.split(b"\n")
    if len(lines) < 2 or not lines[-1].strip() or header.lstrip().startswith((b"[", b"{")):
        return False
    sign = max(b",;\t", key=header.count)
    *others, last = (line.count(sign) for line in lines)
    return last < header.count(sign) <= min(others)


def _sheets_in(data: bytes) -> int:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as workbook:
        return sum(bool(_WORKSHEET.fullmatch(name)) for name in workbook.namelist())
    return 0


def _suffix(answer: Answer) -> str:
    for name in (answer.file_name, urlsplit(answer.address).path):
        if (suffix := PurePosixPath(name).suffix.lower()) in _SUFFIXES:
            return suffix
    by_type = "." + answer.subtype.removeprefix("x-").replace("tab-separated-values", "tsv")
    return by_type if by_type in _SUFFIXES - {".html"} else ""  # servers call anything HTML
