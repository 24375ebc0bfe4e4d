"""The preview's web server. It answers from memory, so there is no file for a path to reach."""

import errno
import hashlib
import re
import socket
import socketserver
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from gamereel.base.counter import BEACON
from gamereel.base.problems import InputError, Place, quoted
from gamereel.pack.bundle import MISSING
from gamereel.pack.headers import TEXT_SUFFIXES, TYPES
from gamereel.server.snapshot import LatestSnapshot, Snapshot

EVENTS = "/.gamereel/events"  # the theme's live script listens here
HEARTBEAT_S = 15  # writing is the only way to notice that a listener has gone
RECONNECT_MS = 500
ENCODINGS = ("br", "gzip")  # the better first


class WebServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # Lets a restart take the port at once. On Windows it would also share a busy one.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, host: str, port: int, latest: LatestSnapshot) -> None:
        self.latest = latest
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host.strip("[]"), port), _Handler)
        except (OSError, TypeError, UnicodeError) as error:  # the last two: no possible host name
            raise _cannot_listen(host, port, error) from None

    @property
    def url(self) -> str:
        host, port = self.socket.getsockname()[:2]
        host = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        return f"http://{host}:{port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # a browser may hang up at any time
            super().handle_error(request, client_address)


def _cannot_listen(host: str, port: int, error: Exception) -> InputError:
    place, code = Place("gamereel serve"), getattr(error, "errno", None)
    other_port = "choose another with --port, or let --port 0 take a free one."
    if code == errno.EADDRINUSE:
        message = f"Port {port} is already in use, perhaps by another preview."
        return InputError(place, message, f"Stop that program, or {other_port}")
    if code == errno.EACCES:
        return InputError(
            place, f"You are not allowed to use port {port}.", other_port.capitalize()
        )
    hint = "Leave out --host for this computer only, or use 0.0.0.0 for your whole network."
    return InputError(place, f"{quoted(host)} is not an address of this computer.", hint)


def choose_encoding(accept_encoding: str) -> str | None:
    weights = {}
    for entry in accept_encoding.lower().split(","):
        weight = re.search(r";\s*q=([01](?:\.[0-9]*)?)", entry)
        weights[entry.partition(";")[0].strip()] = float(weight[1]) if weight else 1.0
    offered = {name: weights.get(name, weights.get("*", 0)) for name in ENCODINGS}
    best = max(offered, key=offered.__getitem__)
    return best if offered[best] else None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: WebServer

    def do_GET(self) -> None:
        snapshot = self.server.latest.current
        address, mark, query = self.path.partition("?")
        path = unquote(address).removeprefix("/")
        file = path + "index.html" if path == "" or path.endswith("/") else path
        if address == EVENTS and self.command == "GET":
            self._stream_stamps(unquote(query).removeprefix("/"))
        elif path == BEACON and snapshot.counter and self.command != "HEAD":
            self._send(HTTPStatus.NO_CONTENT, snapshot.headers)  # a look at a preview is no visit
        elif self.command == "POST":
            self._send(HTTPStatus.METHOD_NOT_ALLOWED, {**snapshot.headers, "Allow": "GET, HEAD"})
        elif file in snapshot.files:
            self._send_file(HTTPStatus.OK, snapshot, file)
        elif f"{path}/index.html" in snapshot.files:
            target = {"Location": f"/{path}/{mark}{query}"}
            self._send(HTTPStatus.MOVED_PERMANENTLY, {**snapshot.headers, **target})
        else:
            self._send_file(HTTPStatus.NOT_FOUND, snapshot, MISSING)

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_POST(self) -> None:
        self.close_connection = True  # any body stays unread, and must not pass for a request
        self.do_GET()

    def _send_file(self, status: HTTPStatus, snapshot: Snapshot, file: str) -> None:
        headers, encoding = dict(snapshot.headers), None
        if file.endswith(TEXT_SUFFIXES):
            headers["Vary"] = "Accept-Encoding"
            encoding = choose_encoding(self.headers.get("Accept-Encoding", ""))
        body = snapshot.body(file, encoding)
        if status == HTTPStatus.OK:
            headers["ETag"] = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
            known = re.findall(r'"[^"]*"|\*', self.headers.get("If-None-Match", ""))
            if headers["ETag"] in known or "*" in known:
                self._send(HTTPStatus.NOT_MODIFIED, headers)
                return
        headers["Content-Type"] = TYPES[PurePosixPath(file).suffix]
        if encoding:
            headers["Content-Encoding"] = encoding
        self._send(status, headers, body)

    def _send(self, status: HTTPStatus, headers: Mapping[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status not in (HTTPStatus.NO_CONTENT, HTTPStatus.NOT_MODIFIED):
            self.send_header("Content-Length", str(len(body)))
        if self.close_connection:
            self.send_header("Connection", "close")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def _stream_stamps(self, path: str) -> None:
        """Server-sent events, until the browser hangs up."""
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Connection", "close")
        self.end_headers()
        while True:
            snapshot = self.server.latest.current
            self.wfile.write(f"retry: {RECONNECT_MS}\ndata: {snapshot.stamp_at(path)}\n\n".encode())
            self.server.latest.wait_for_other(snapshot, HEARTBEAT_S)

    def version_string(self) -> str:
        return "gamereel"

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for builds and mistakes."""
