"""What a build holds for hosts, the worker and link previews."""

import gzip
import io
import json
import re
from html.parser import HTMLParser

import brotli
import pytest
from PIL import Image

from gamereel.base.site import HOSTS
from gamereel.write.receipt import RECEIPT
from support.deploys import catalogue
from support.host import header_rules
from support.sites import build

MAX_WORKER_BYTES = 1200
COUNTER = "counter: https://stats.example.org:8443/count"


def tags(file):
    """The content of each <meta> and the address of each <link>, by what it is."""
    found = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            at = dict(attributes)
            if tag in ("meta", "link"):
                name = at.get("property") or at.get("name") or at.get("http-equiv") or at.get("rel")
                found[name] = at.get("content") or at.get("href")

    Reader().feed(file.read_text(encoding="utf-8"))
    return found


def headers(dist):
    return {name: value for pattern, name, value in header_rules(dist) if pattern == "/*"}


def test_headers_file_suits_netlify_and_cloudflare(sample_dist):
    rules = list(header_rules(sample_dist))
    assert sorted(name for _, name, _ in rules) == [
        "Cache-Control",
        "Content-Security-Policy",
        "Content-Type",
        "Cross-Origin-Embedder-Policy",
        "Cross-Origin-Opener-Policy",
        "Cross-Origin-Resource-Policy",
        "Permissions-Policy",
        "Referrer-Policy",
        "Strict-Transport-Security",
        "X-Content-Type-Options",
    ]
    assert ("/manifest.webmanifest", "Content-Type", "application/manifest+json") in rules
    assert ("/*", "Cache-Control", "no-cache") in rules
    assert max(map(len, (sample_dist / "_headers").read_text().splitlines())) < 2000


@pytest.mark.parametrize("page", ["index.html", "tenzies/index.html", "404.html"])
def test_the_policy_is_strict_in_page_and_header(sample_dist, page):
    meta = tags(sample_dist / page)["Content-Security-Policy"]
    header = headers(sample_dist)["Content-Security-Policy"]
    for policy in (meta, header):
        assert policy.startswith("default-src 'none';")
        assert "require-trusted-types-for 'script'" in policy
        assert not re.search(r"unsafe-|\*|https?:|data:", policy)
    assert "frame-ancestors 'none'" in header
    assert set(re.split("[ ;]", meta)) < set(re.split("[ ;]", header))


def test_each_text_file_is_precompressed(sample_dist):
    texts = ["404.html", "favicon.svg", "index.html", "manifest.webmanifest", "sw.js"]
    for name in [*texts, "tenzies/index.html"]:
        data = (sample_dist / name).read_bytes()
        assert brotli.decompress((sample_dist / f"{name}.br").read_bytes()) == data
        assert gzip.decompress((sample_dist / f"{name}.gz").read_bytes()) == data
    assert (sample_dist / "sw.js.br").stat().st_size <= MAX_WORKER_BYTES


def test_a_new_game_changes_the_list_and_the_worker_alone(tmp_path):
    one = build(tmp_path / "one", catalogue("Chess", "Skat"))
    two = build(tmp_path / "two", catalogue("Chess", "Skat", '"</script><script>Go"'))
    names = (file.relative_to(one).as_posix() for file in one.rglob("*") if file.is_file())
    changed = {name for name in names if (one / name).read_bytes() != (two / name).read_bytes()}
    assert {re.sub(r"\.(br|gz)$", "", name) for name in changed - {RECEIPT}} == {
        "index.html",
        "sw.js",
    }


@pytest.mark.parametrize("host", HOSTS)
def test_only_apache_and_vercel_get_a_file(tmp_path, host):
    dist = build(tmp_path, catalogue("Chess", site=f"host: {host}"))
    assert (dist / ".htaccess").exists() == (host == "apache")
    assert (dist / "vercel.json").exists() == (host == "vercel")


def test_vercel_gets_slashes_headers_and_the_counter(tmp_path):
    dist = build(tmp_path, catalogue("Chess", site=f"host: vercel, {COUNTER}"))
    config = json.loads((dist / "vercel.json").read_text())
    assert config["trailingSlash"] is True
    assert {rule["key"]: rule["value"] for rule in config["headers"][0]["headers"]} == headers(dist)
    beacon = "/" + tags(dist / "index.html")["counter"]
    assert config["rewrites"] == [{"source": beacon, "destination": COUNTER.split()[1]}]


@pytest.mark.parametrize(
    ("host", "allowed"),
    [("github", "'self' https://stats.example.org:8443"), ("nginx", "'self'")],
)
def test_the_policy_opens_for_a_counter_only_where_it_must(tmp_path, host, allowed):
    dist = build(tmp_path, catalogue("Chess", site=f"host: {host}, {COUNTER}"))
    for source in (headers(dist), tags(dist / "index.html"), tags(dist / "tenzies/index.html")):
        assert f"connect-src {allowed};" in source["Content-Security-Policy"]
    embedding = "require-corp" if allowed == "'self'" else "credentialless"
    assert headers(dist)["Cross-Origin-Embedder-Policy"] == embedding


def test_nothing_unasked_for_is_shipped(sample_dist):
    for file in (*sample_dist.rglob("*.html"), sample_dist / "sw.js"):
        text = file.read_text(encoding="utf-8")
        assert not re.search("globalPrivacyControl|EventSource|og:image|canonical", text)
    assert not (sample_dist / "preview.png").exists()


def test_an_address_brings_a_link_preview(tmp_path):
    site = """url: https://example.org/play, title: 'Tom & "Jerry" <3'"""
    dist = build(tmp_path, catalogue("Chess", "Xyzzy", site=site))
    picker, tenzies = tags(dist / "index.html"), tags(dist / "tenzies/index.html")
    assert picker["canonical"] == picker["og:url"] == "https://example.org/play/"
    assert tenzies["canonical"] == "https://example.org/play/tenzies/"
    assert (picker["og:title"], tenzies["og:title"]) == ('Tom & "Jerry" <3', "Tenzies")
    assert picker["og:image"] == "https://example.org/play/preview.png"
    assert "href=/play/" in (dist / "404.html").read_text(encoding="utf-8").replace('"', "")


def test_the_preview_picture_is_made_of_the_tiles(tmp_path):
    game = '{name: Chess, tile: {color: ["#00ff00", "#00fe00"]}}'
    dist = build(tmp_path, catalogue(game, site="url: https://example.org/"))
    picture = Image.open(io.BytesIO((dist / "preview.png").read_bytes())).convert("RGB")
    assert picture.size == (1200, 630)
    assert (0, 255, 0) in {colour for _, colour in picture.getcolors(2**24)}


def test_the_manifest_is_the_sites_own(tmp_path):
    dist = build(
        tmp_path, catalogue("Chess", site='title: Club, colors: {page: {light: "#fffaf0"}}')
    )
    manifest = json.loads((dist / "manifest.webmanifest").read_text(encoding="utf-8"))
    assert (manifest["name"], manifest["theme_color"]) == ("Club", "#fffaf0")
    assert manifest["shortcuts"] == [
        {"name": "Draw a game", "url": "./#spin"},
        {"name": "Tenzies", "url": "tenzies/"},
    ]
    assert all((dist / icon["src"]).exists() for icon in manifest["icons"])
