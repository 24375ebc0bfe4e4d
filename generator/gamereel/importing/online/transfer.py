"""One request and its redirects, within limits of time and size."""

import base64
import gzip
import http.client
import io
import socket
import ssl
import threading
import urllib.request
import zlib
from concurrent.futures import Future
from dataclasses import dataclass
from http import HTTPStatus
from urllib.error import URLError
from urllib.parse import quote, unquote, urljoin, urlsplit, urlunsplit

from gamereel import __version__
from gamereel.base.problems import InputError, Place
from gamereel.read.text import MAX_FILE_BYTES

SILENCE_SECONDS = 12.0
TOTAL_SECONDS = 30.0
MAX_REDIRECTS = 8
CODE = "download"
SHARE_IT = 'Share the list so that "anyone with the link" can view it, and copy that link.'

_LATER = "Try again later."
_COPY_IT = "Copy it again, whole, and put it in quotes."
_REDIRECTS = (301, 302, 303, 307, 308)
_URL_SIGNS = "%/:?@!$&'()*+,;=[]~"


@dataclass(frozen=True, slots=True)
class Answer:
    data: bytes
    address: str  # where it came from in the end
    is_redirected: bool
    file_name: str
    subtype: str  # of its media type, like "csv"
    has_sure_end: bool  # without a length or chunks, a lost connection looks like the end


def failure(message: str, hint: str) -> InputError:
    return InputError(Place("ADDRESS"), message, hint, code=CODE)


def cut_off() -> InputError:
    return failure("The answer was cut off.", _LATER)


def fetch(address: str) -> Answer:
    """In a thread, since a socket's timeout ends neither a look-up nor an answer that drips."""
    outcome: Future[Answer] = Future()

    def run() -> None:
        try:
            outcome.set_result(_follow(address))
        except Exception as error:  # it is raised again below
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    try:
        return outcome.result(TOTAL_SECONDS)
    except (OSError, ValueError, EOFError, zlib.error, http.client.HTTPException) as error:
        raise _explained(error) from None  # its own words may hold the address


def _follow(address: str) -> Answer:
    # Without the handlers that open ftp: and file:, or follow redirects to them.
    opener = urllib.request.OpenerDirector()
    opener.add_handler(urllib.request.ProxyHandler())
    opener.add_handler(urllib.request.HTTPHandler())
    opener.add_handler(urllib.request.HTTPSHandler())
    opener.add_handler(urllib.request.HTTPCookieProcessor())
    for redirects in range(MAX_REDIRECTS + 1):
        if urlsplit(address).scheme not in ("http", "https"):
            message = (
                f"The address {'leads on to one that ' * bool(redirects)}is not http or https."
            )
            raise failure(message, "Download the list, and import the file.")
        with opener.open(_request(address), timeout=SILENCE_SECONDS) as response:
            headers = response.headers
            if response.status not in _REDIRECTS or "Location" not in headers:
                name, subtype = headers.get_filename(""), headers.get_content_subtype()
                has_sure_end = response.length is not None or bool(response.chunked)
                data = _body(response)
                return Answer(data, address, bool(redirects), name, subtype, has_sure_end)
            address = urljoin(address, quote(headers["Location"], _URL_SIGNS + "#", "latin-1"))
    raise failure("The address has too many redirects, as when it asks for a login.", SHARE_IT)


def _request(address: str) -> urllib.request.Request:
    parts = urlsplit(address)
    if not parts.hostname:
        raise ValueError("no host")
    login, _, host = parts.netloc.rpartition("@")
    headers = {"User-Agent": f"gamereel/{__version__}", "Cache-Control": "no-cache"}
    if login:
        headers["Authorization"] = f"Basic {base64.b64encode(unquote(login).encode()).decode()}"
    path, query = quote(parts.path, _URL_SIGNS), quote(parts.query, _URL_SIGNS)
    whole = urlunsplit((parts.scheme, host.encode("idna").decode(), path, query, ""))
    return urllib.request.Request(whole, headers=headers)


def _body(response: http.client.HTTPResponse) -> bytes:
    if response.status != HTTPStatus.OK:
        raise _refusal(response.status)
    _require_small(response.length or 0)
    data = response.read(MAX_FILE_BYTES + 1)
    _require_small(len(data))
    if response.length:  # of the bytes that were announced, these are still to come
        raise cut_off()
    if response.headers.get("Content-Encoding") == "gzip":  # some storage sends it unasked
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_FILE_BYTES + 1)
        _require_small(len(data))
    return data


def _require_small(size: int) -> None:
    if size > MAX_FILE_BYTES:
        message = f"The file at the address is larger than {MAX_FILE_BYTES / 1e6:.0f} MB."
        raise failure(message, "Keep the games in a file of their own, without pictures.")


def _refusal(status: int) -> InputError:
    match status:
        case 401 | 403:
            return failure(f"The address asks for a login (HTTP {status}).", SHARE_IT)
        case 404 | 410:
            hint = "The list may have been moved or deleted. Copy its link again."
            return failure(f"There is nothing at the address (HTTP {status}).", hint)
        case 202:
            return failure("The server is still preparing the file (HTTP 202).", _LATER)
        case 204:
            return failure("The address gave an empty answer (HTTP 204).", _LATER)
        case 206:
            return cut_off()
    hint = "Copy the list's link again." if status == HTTPStatus.BAD_REQUEST else _LATER
    return failure(f"The server answered with an error (HTTP {status}).", hint)


def _explained(error: Exception) -> InputError:
    match error.reason if isinstance(error, URLError) else error:
        case TimeoutError():
            return failure("The server stalled: it took too long to send the file.", _LATER)
        case ssl.SSLCertVerificationError():
            hint = "Open the address in a browser, which says what is wrong with it."
            return failure("The server's certificate cannot be trusted.", hint)
        case socket.gaierror():
            return failure("The server was not found.", "Check the address, and the connection.")
        case ValueError() | http.client.InvalidURL():
            return failure("This is not a complete address.", _COPY_IT)
        case http.client.IncompleteRead() | ConnectionResetError() | EOFError() | zlib.error():
            return cut_off()
    return failure("The server cannot be reached.", "Check the address, or try again later.")
