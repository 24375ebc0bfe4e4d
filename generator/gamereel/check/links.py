"""Visits each game's link and video, and reports those that are dead or have moved."""

import http.client
import socket
import ssl
import threading
import urllib.request
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from http.cookiejar import CookieJar
from itertools import chain, zip_longest
from typing import Literal
from urllib.error import URLError
from urllib.parse import quote, urldefrag, urljoin, urlsplit, urlunsplit

from gamereel import __version__
from gamereel.base.problems import Place, Problems, quoted
from gamereel.base.site import LINKS, Game

TIMEOUT_SECONDS = 10.0  # for each request, from looking up the host to the last header
AT_ONCE = 8
AT_ONCE_PER_HOST = 2
MAX_REDIRECTS = 10

_MOVED = (301, 308)
_REDIRECTS = (*_MOVED, 302, 303, 307)
_REFUSALS = (401, 403, 429, 999)  # 999 is how some large sites turn robots away
_URL_SIGNS = "%/:?@!$&'()*+,;=[]~"
_HEADERS = {"User-Agent": f"gamereel/{__version__} (link check)", "Accept": "text/html,*/*"}


@dataclass(frozen=True, slots=True)
class _Verdict:
    state: Literal["alive", "moved", "refused", "dead"]
    detail: str = ""  # the new address, or what went wrong


@dataclass(frozen=True, slots=True)
class _Link:
    url: str
    title: str  # as in 'The video of "Go"'
    place: Place


def check_links(
    games: Sequence[Game], problems: Problems, progress: Callable[[int, int], None]
) -> int:
    """Returns the number of dead links. `progress` gets how many are done, and of how many."""
    users: dict[str, list[_Link]] = defaultdict(list)
    for link in chain.from_iterable(map(_links_of, games)):
        users[link.url.partition("#")[0]].append(link)
    verdicts = _visit_all(list(users), progress)

    refused: dict[str, list[_Link]] = defaultdict(list)
    for url, linking in users.items():
        verdict = verdicts[url]
        if verdict.state == "refused":
            refused[_host(url)] += linking
        else:
            for link in linking:
                _report(link, verdict, problems)
    for host, linking in refused.items():
        count = "this link was" if len(linking) == 1 else f"{len(linking)} links to it were"
        message = f"{host} turns away robots, so {count} not checked."
        problems.warn(linking[0].place, message, "Open it in a browser to be sure.")
    return sum(verdict.state == "dead" for verdict in verdicts.values())


def _links_of(game: Game) -> Iterator[_Link]:
    name = quoted(next(iter(game.name.values())))
    for key, word in LINKS.items():
        if (url := getattr(game, key)) and _is_web(url):
            yield _Link(url, f"The {word} of {name}", game.link_places.get(key, game.place))


def _report(link: _Link, verdict: _Verdict, problems: Problems) -> None:
    if verdict.state == "dead":
        hint = f"Open {link.url} in a browser. If it is gone, correct or remove the link."
        problems.error(link.place, f"{link.title} is dead: {verdict.detail}.", hint)
    elif verdict.state == "moved":
        anchor = "" if "#" in verdict.detail else "".join(link.url.partition("#")[1:])
        message = f"{link.title} has moved to {verdict.detail}{anchor}"
        problems.warn(link.place, message, "If that is still the game, use the new address.")


def _is_web(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))


def _host(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _visit_all(urls: list[str], progress: Callable[[int, int], None]) -> dict[str, _Verdict]:
    if not urls:
        return {}
    visitor, verdicts = _Visitor(), {}
    pool = ThreadPoolExecutor(AT_ONCE)
    try:
        progress(0, len(urls))
        visits = {pool.submit(visitor.visit, url): url for url in _host_by_host(urls)}
        for visit in as_completed(visits):
            verdicts[visits[visit]] = visit.result()
            progress(len(verdicts), len(urls))
    finally:
        visitor.stopped.set()
        pool.shutdown(wait=False, cancel_futures=True)  # so that Ctrl+C need not wait for the rest
    return verdicts


def _host_by_host(urls: list[str]) -> Iterator[str]:
    """Hosts take turns, so that one with many links does not hold up the others."""
    by_host: dict[str, list[str]] = defaultdict(list)
    for url in urls:
        by_host[_host(url)].append(url)
    return filter(None, chain.from_iterable(zip_longest(*by_host.values())))


class _Visitor:
    def __init__(self) -> None:
        self.stopped = threading.Event()
        self._turns: dict[str, threading.Semaphore] = {}
        self._tls = ssl.create_default_context()

    def visit(self, url: str) -> _Verdict:
        # Many servers answer HEAD wrongly or not at all, so only good news is taken from it.
        verdict = self._follow(url, "HEAD")
        return verdict if verdict.state in ("alive", "moved") else self._follow(url, "GET")

    def _follow(self, url: str, method: str) -> _Verdict:
        # Built by hand, so that it knows neither redirects nor file: and ftp: addresses.
        opener = urllib.request.OpenerDirector()
        opener.add_handler(urllib.request.ProxyHandler())
        opener.add_handler(urllib.request.HTTPHandler())
        opener.add_handler(urllib.request.HTTPSHandler(context=self._tls))
        opener.add_handler(urllib.request.HTTPCookieProcessor(CookieJar()))
        opener.add_handler(urllib.request.UnknownHandler())
        home = current = url  # home follows only the redirects that are meant to last
        for _ in range(MAX_REDIRECTS + 1):
            try:
                status, location = self._ask(opener, current, method)
                target = quote(urljoin(current, location), _URL_SIGNS + "#")
            except (OSError, ValueError, http.client.HTTPException) as error:
                return _Verdict("dead", _cause(error))
            if status not in _REDIRECTS or not location:
                return _verdict(status, home if urldefrag(home).url != url else None)
            if not _is_web(target):
                return _Verdict("dead", "it leads to an address that is not on the web")
            if status in _MOVED and home == current:
                home = target
            current = target
        return _Verdict("dead", "it keeps redirecting")

    def _ask(self, opener: urllib.request.OpenerDirector, url: str, method: str) -> tuple[int, str]:
        """The status, and the address that it redirects to. The body is never read."""
        request = urllib.request.Request(_for_the_wire(url), headers=_HEADERS, method=method)
        answer: Future[tuple[int, str]] = Future()

        def ask() -> None:
            try:
                with opener.open(request, timeout=TIMEOUT_SECONDS) as response:
                    location = response.headers.get("Location", "").strip().encode("latin-1")
                    answer.set_result((response.status, location.decode(errors="replace")))
            except Exception as error:
                answer.set_exception(error)

        with self._turns.setdefault(_host(url), threading.Semaphore(AT_ONCE_PER_HOST)):
            if self.stopped.is_set():
                raise InterruptedError
            # A socket's own time-out covers neither the name lookup nor an answer that trickles.
            threading.Thread(target=ask, daemon=True).start()
            return answer.result(TIMEOUT_SECONDS)


def _for_the_wire(url: str) -> str:
    parts = urlsplit(url)
    host = parts.netloc.rpartition("@")[2]
    host = host if host.isascii() else host.encode("idna").decode()
    if parts.port == 0:  # reading the port also refuses one that is out of range
        raise ValueError(url)
    path, query = quote(parts.path, _URL_SIGNS), quote(parts.query, _URL_SIGNS)
    return urlunsplit((parts.scheme, host, path, query, ""))


def _verdict(status: int, new_address: str | None) -> _Verdict:
    if status >= 300 and status not in _REFUSALS:
        words = http.client.responses.get(status, "an error")
        return _Verdict("dead", f"the site answers {status} ({words})")
    if new_address:
        return _Verdict("moved", new_address)
    return _Verdict("refused" if status in _REFUSALS else "alive")


def _cause(error: Exception) -> str:
    reason = error.reason if isinstance(error, URLError) else error
    causes: tuple[tuple[type[Exception], str], ...] = (
        (TimeoutError, f"no answer came within {TIMEOUT_SECONDS:g} seconds"),
        (socket.gaierror, "its host was not found, or this computer is offline"),
        (ssl.SSLCertVerificationError, "its security certificate is not valid"),
        (ssl.SSLError, "no secure connection could be made"),
        (ConnectionRefusedError, "its host refuses the connection"),
        (ConnectionError, "its host hung up"),
        (ValueError, "it is, or leads to, a broken address"),
        (http.client.HTTPException, "its answer is not a web page"),
    )
    known = (text for kind, text in causes if isinstance(reason, kind))
    return next(known, "its host cannot be reached")
