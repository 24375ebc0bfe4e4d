"""A static host on loopback that applies a site's _headers file, as Netlify does."""

import contextlib
import fnmatch
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit


def header_rules(folder):
    """The rules of a _headers file, as (path pattern, name, value)."""
    file, pattern = Path(folder) / "_headers", None
    for line in file.read_text().splitlines() if file.exists() else []:
        if line.startswith("/"):
            pattern = line.strip()
        elif line.startswith(" "):
            name, _, value = line.strip().partition(": ")
            yield pattern, name, value


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self):
        for pattern, name, value in header_rules(self.directory):
            if fnmatch.fnmatchcase(urlsplit(self.path).path, pattern):
                self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def hosting(folder, handler=Handler):
    """Serves `folder`, and yields its address."""
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(handler, directory=str(folder))
    ) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
