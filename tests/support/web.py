"""Plain HTTP requests, waiting for a state, and a visit counter to send to."""

import contextlib
import http.client
import threading
import time
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

GIVE_UP_S = 60  # only so that a failing test ends


@dataclass
class Answer:
    status: int
    headers: Message
    body: bytes


def fetch(site, path="", method="GET", **headers):
    """One request, sent as typed: no redirect is followed, and nothing is decoded."""
    parts = urlsplit(site)
    with contextlib.closing(http.client.HTTPConnection(parts.netloc, timeout=GIVE_UP_S)) as link:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        link.request(method, parts.path + path, headers=named)
        response = link.getresponse()
        return Answer(response.status, response.headers, response.read())


def until(condition, what="the condition"):
    """Returns the first true value of condition()."""
    deadline, pause = time.monotonic() + GIVE_UP_S, 0.01
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.15)  # asking takes time from what is waited for
    return value


@contextlib.contextmanager
def running(handler):
    """Serves on loopback, and yields the address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.handle_error = lambda *_: None  # browsers hang up when they like
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@dataclass
class Visit:
    path: str
    query: dict
    headers: Message


@dataclass
class Counter:
    url: str
    visits: list

    def wait_for(self, count):
        until(lambda: len(self.visits) >= count, f"visit {count}")
        return self.visits[count - 1]


@contextlib.contextmanager
def counting(path="count"):
    """A counter that notes each visit, and tries to set a cookie."""
    visits = []

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            parts = urlsplit(self.path)
            visits.append(Visit(parts.path, dict(parse_qsl(parts.query)), self.headers))
            self.send_response(200)
            self.send_header("Set-Cookie", "visitor=1; Path=/")
            self.send_header("Content-Length", "0")
            self.end_headers()

        def log_message(self, *_):
            pass

    with running(Receiver) as url:
        yield Counter(url + path, visits)
