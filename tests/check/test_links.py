import socket
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from gamereel.base.problems import Place, Problem, Problems
from gamereel.base.site import Game
from gamereel.check import links
from gamereel.read.catalogue.reader import read_catalogue
from support.sites import gamereel, write

pytestmark = pytest.mark.usefixtures("quick_brotli")

REDIRECTS = {
    "/moved": (301, "/200"),
    "/moved-twice": (308, "/moved"),
    "/moved-then-login": (301, "/login"),
    "/login": (302, "/200"),
    "/login-then-moved": (302, "/moved"),
    "/moved-to-nothing": (301, "/404"),
    "/loop": (302, "/loop"),
    "/to-mail": (301, "mailto:club@example.org"),
    "/to-nonsense": (301, "http://[broken"),
}


class Server(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.base = f"http://127.0.0.1:{self.server_port}"
        self.requests: list[str] = []
        self.closing = threading.Event()
        self.crowd = threading.Condition()
        self.waiting = self.most_waiting = 0


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        self.server.requests.append(f"{self.command} {self.path}")
        status, headers = 200, {}
        if self.path in REDIRECTS:
            status, headers["Location"] = REDIRECTS[self.path]
        elif self.path[1:].isdecimal():
            status = int(self.path[1:])
        elif self.path == "/no-head" and self.command == "HEAD":
            status = 405
        elif self.path == "/cookie" and "Cookie" not in self.headers:
            status, headers = 302, {"Location": "/cookie", "Set-Cookie": "seen=1"}
        elif self.path == "/silent":
            self.server.closing.wait()
            return
        elif self.path.startswith("/crowd"):
            self.wait_for_company()
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    do_HEAD = do_GET

    def wait_for_company(self) -> None:
        server = self.server
        with server.crowd:
            server.waiting += 1
            server.most_waiting = max(server.most_waiting, server.waiting)
            server.crowd.wait(0.05)
            server.waiting -= 1

    def log_message(self, *_: object) -> None:
        pass


@pytest.fixture
def server(monkeypatch: pytest.MonkeyPatch) -> Iterator[Server]:
    monkeypatch.setenv("no_proxy", "*")
    with Server() as running:
        threading.Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.closing.set()
        running.shutdown()


def games(*urls: str | None) -> list[Game]:
    return [
        Game(f"g{at}", {"en": f"Game {at}"}, Place("list"), url, {"url": Place("list", at, 10)})
        for at, url in enumerate(urls, 1)
    ]


def check(*urls: str | None) -> tuple[int, list[Problem]]:
    problems = Problems()
    return links.check_links(games(*urls), problems, lambda done, total: None), list(problems)


@pytest.mark.parametrize(
    "path", ["/200", "/no-head", "/login", "/login-then-moved", "/cookie", "/mühle?ä"]
)
def test_a_living_link_is_no_problem(server: Server, path: str) -> None:
    assert check(server.base + path) == (0, [])


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/404", "404"),
        ("/500", "500"),
        ("/moved-to-nothing", "404"),
        ("/loop", "keeps redirecting"),
        ("/to-mail", "not on the web"),
        ("/to-nonsense", "broken address"),
    ],
)
def test_a_dead_link_is_an_error_at_its_place(server: Server, path: str, cause: str) -> None:
    dead, [problem] = check(None, server.base + path)
    assert (dead, problem.severity, problem.place) == (1, "error", Place("list", 2, 10))
    assert cause in problem.message


@pytest.mark.parametrize(
    ("path", "new"),
    [("/moved#rules", "/200#rules"), ("/moved-twice", "/200"), ("/moved-then-login", "/login")],
)
def test_a_moved_link_is_a_warning_with_its_new_address(
    server: Server, path: str, new: str
) -> None:
    dead, [problem] = check(server.base + path)
    assert (dead, problem.severity) == (0, "warning")
    assert problem.message.endswith(f"moved to {server.base}{new}")


def test_a_site_that_refuses_robots_gets_one_warning(server: Server) -> None:
    dead, [problem] = check(*(f"{server.base}/{status}" for status in (401, 403, 429)))
    assert (dead, problem.severity) == (0, "warning")
    assert "3 links" in problem.message


def test_a_silent_server_times_out(server: Server, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(links, "TIMEOUT_SECONDS", 0.1)
    dead, [problem] = check(f"{server.base}/silent")
    assert dead == 1
    assert "no answer" in problem.message


@pytest.mark.usefixtures("server")
def test_a_port_where_nothing_listens() -> None:
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        dead, [problem] = check(f"http://127.0.0.1:{reserved.getsockname()[1]}/")
    assert dead == 1
    assert "is dead" in problem.message


def test_each_address_is_visited_once_and_relative_ones_never(server: Server) -> None:
    steps: list[tuple[int, int]] = []
    listed = games(f"{server.base}/200", f"{server.base}/200#rules", "tenzies/", None)
    assert links.check_links(listed, Problems(), lambda *step: steps.append(step)) == 0
    assert server.requests == ["HEAD /200"]
    assert steps == [(0, 1), (1, 1)]


def test_one_host_is_never_crowded(server: Server) -> None:
    assert check(*(f"{server.base}/crowd{number}" for number in range(10))) == (0, [])
    assert len(server.requests) == 10
    assert server.most_waiting <= links.AT_ONCE_PER_HOST


@pytest.mark.parametrize(
    ("path", "code", "severities"),
    [("/200", 0, []), ("/moved", 0, ["warning"]), ("/404", 1, ["error"])],
)
def test_the_command_goes_online_only_when_asked(server, tmp_path, path, code, severities):
    catalogue = write(tmp_path / "games.yaml", f"games: [{{name: A, url: '{server.base}{path}'}}]")
    assert (gamereel("check", catalogue).code, server.requests) == (0, [])
    run = gamereel("check", catalogue, "--links", "--json")
    assert (run.code, [one["severity"] for one in run.report["problems"]]) == (code, severities)
    assert "Checked 1 of 1 links" in run.err


def test_a_video_is_visited_too(server: Server) -> None:
    text = f"games:\n  - name: Go\n    url: {server.base}/200\n    video: {server.base}/404\n"
    problems = Problems()
    site = read_catalogue(Path("games.yaml"), problems, text).site
    assert links.check_links(site.games, problems, lambda done, total: None) == 1
    [problem] = problems
    assert problem.place.line == 4
    assert problem.message.startswith('The video of "Go" is dead')
