"""What the preview's server does beyond the promises in tests/hosts."""

import signal
import socket
from urllib.parse import urlsplit

import pytest

from gamereel.server.web import choose_encoding
from support.deploys import catalogue
from support.servers import previewing
from support.sites import gamereel, write
from support.web import counting, fetch, until


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="module")
def url(folder):
    with counting() as gone:
        site = f"url: https://example.org/, counter: {gone.url}"
    with previewing(write(folder / "games.yaml", catalogue("Chess", site=site))) as preview:
        yield preview.url


@pytest.mark.parametrize(
    ("accepted", "chosen"),
    [
        ("gzip, deflate, br, zstd", "br"),
        ("GZIP", "gzip"),
        ("br;q=0.5, gzip;q=0.8", "gzip"),
        ("br; q=0, gzip;q=0.0", None),
        ("*", "br"),
        ("*, br;q=0", "gzip"),
        ("br;q=much", "br"),
        ("", None),
    ],
)
def test_encodings_are_negotiated(accepted, chosen):
    assert choose_encoding(accepted) == chosen


def test_head_has_the_headers_of_get_and_no_body(url):
    with socket.create_connection(("127.0.0.1", urlsplit(url).port)) as link:
        link.sendall(b"HEAD / HTTP/1.0\r\n\r\n")
        head, _, body = link.makefile("rb").read().partition(b"\r\n\r\n")
    assert f"Content-Length: {len(fetch(url).body)}".encode() in head
    assert body == b""


def test_each_encoding_has_its_own_etag(url):
    tag = fetch(url).headers["ETag"]
    assert fetch(url, If_None_Match=f'"other", W/{tag}').status == 304
    assert fetch(url, If_None_Match=tag, Accept_Encoding="gzip").status == 200


def test_nothing_outside_the_site_is_served(url, folder):
    paths = ["games.yaml", "../games.yaml", "%2e%2e/games.yaml", "tenzies/../games.yaml", "%00"]
    for path in [*paths, str(folder / "games.yaml"), "..\\games.yaml", "%ff"]:
        assert fetch(url, path).status == 404
    assert [file.name for file in folder.iterdir()] == ["games.yaml"]


def test_only_the_counter_takes_a_post(url):
    assert fetch(url, "", "POST").status == 405
    assert fetch(url, "count?p=/", "POST").status == 204


def test_the_link_picture_follows_the_page(url):
    until(lambda: fetch(url, "preview.png").status == 200)
    assert fetch(url, "preview.png").body.startswith(b"\x89PNG")


def test_a_busy_port_is_explained(url, folder):
    port = urlsplit(url).port
    run = gamereel("serve", folder / "games.yaml", "--port", port)
    assert run.code == 2
    assert f"Port {port} is already in use" in run.err
    assert "--port" in run.err


def test_an_impossible_host_or_catalogue_is_explained(url, folder):
    by_host = gamereel("serve", folder / "games.yaml", "--host", "no:such:address")
    by_file = gamereel("serve", folder / "nope.yaml")
    assert (by_host.code, by_file.code) == (2, 2)
    assert "is not an address of this computer" in by_host.err
    assert "There is no such file" in by_file.err


def test_ctrl_c_ends_it_quietly(tmp_path):
    with previewing(write(tmp_path / "games.yaml", "games: [Go]")) as preview:
        fetch(preview.url)
        preview.child.send_signal(signal.SIGINT)
        assert preview.child.wait(60) == 0
