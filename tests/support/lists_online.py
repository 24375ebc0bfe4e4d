"""A server on loopback that hands out a list, or whatever a test puts in its place."""

import contextlib
from http.server import BaseHTTPRequestHandler

from support.web import running

SECRET = "k3y-0f-the-sheet"
LOGIN_PAGE = """<!DOCTYPE html><title>Sign in</title><form><table>
<tr><td>Name<td><input><tr><td>Password<td><input type="password"></table></form>"""


def answer(body="", status=200, **headers):
    data = body.encode() if isinstance(body, str) else body

    def send(request):
        request.send_response(status)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        for name, value in ({"Content-Length": len(data)} | named).items():
            if value is not None:
                request.send_header(name, value)
        request.end_headers()
        request.wfile.write(data)

    return send


class Shelf:
    """Each request gets the next of the answers, and the last one from then on."""

    def __init__(self):
        self.url, self.answers, self.requests = "", [], []

    def serve(self, *answers):
        self.answers = [one if callable(one) else answer(one) for one in answers]
        return self.url


@contextlib.contextmanager
def shelf_online():
    shelf = Shelf()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            shelf.requests.append(self)
            send = shelf.answers.pop(0) if len(shelf.answers) > 1 else shelf.answers[0]
            send(self)

        def log_message(self, *_):
            pass

    with running(Handler) as site:
        shelf.url = f"{site}d/{SECRET}/export?key={SECRET}"
        yield shelf
