"""Whatever people type: it comes out as typed, or there is a message. Never a traceback."""

import json
from html.parser import HTMLParser

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gamereel import pipeline
from gamereel.base.problems import Problems
from support.catalogues import read
from support.sites import SAMPLE, write

pytestmark = pytest.mark.usefixtures("quick_brotli")

reusing_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
AWKWARD = ["<b>", "</script>", "</title>", "&copy;", "&", '"', "'", "{{ x }}", "{% y", "<!--", "\\"]
words = st.sampled_from(AWKWARD) | st.text(st.characters(categories="LNPS"), min_size=1, max_size=6)
texts = st.lists(words, min_size=1, max_size=4).map(" ".join)
SAMPLE_LINES = SAMPLE.read_text(encoding="utf-8").splitlines()[:36]
KEYS = ["games", "site", "kinds", "name", "text", "tile", "color", "mark", "players", "languages"]
KEYS += ["builtin", "kind", "mode", "url", "colors", "accent", "theme", "icon", "en", "<<", "id"]
values = st.recursive(
    st.sampled_from(["", "tenzies", "2-6", "#fff", "en", "dice", "..", "\0"]) | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4)
    ),
    max_leaves=10,
)


class Page(HTMLParser):
    """The text directly inside each kind of element, and every attribute's value."""

    def __init__(self, html):
        super().__init__()
        self.texts, self.attributes, self.tag = {}, [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tag = tag
        self.attributes += [value for _, value in attrs]

    def handle_endtag(self, tag):
        self.tag = None

    def handle_data(self, data):
        self.texts.setdefault(self.tag, []).append(data)


@settings(reusing_folder, max_examples=25)
@given(texts)
def test_any_text_is_shown_as_typed(tmp_path, text):
    game = {"name": text, "text": text, "kind": text}
    catalogue = {"site": {"title": text, "description": text}, "games": [game, "Go"]}
    path = write(tmp_path / "games.yaml", json.dumps(catalogue, ensure_ascii=False))
    files = pipeline.build(path, Problems()).bundle.files
    page = Page(files["index.html"].decode())
    for tag in ("title", "h1", "h2", "p", "i", "button"):
        assert text in page.texts[tag], tag
    assert text in page.attributes
    assert json.loads(files["manifest.webmanifest"])["name"] == text


def assert_site_or_error(site, problems):
    assert (site is None) == any(problem.severity == "error" for problem in problems)


@settings(reusing_folder, max_examples=150)
@given(st.data())
def test_a_slip_of_the_finger_gives_a_site_or_a_message(tmp_path, data):
    lines = list(SAMPLE_LINES)
    for _ in range(data.draw(st.integers(1, 4))):
        row = data.draw(st.integers(0, len(lines) - 1))
        start = data.draw(st.integers(0, len(lines[row])))
        typed = data.draw(st.text(":-#\t \n\"'[]{},&*!|>%?\\", max_size=2))
        lines[row] = lines[row][:start] + typed + lines[row][start + data.draw(st.integers(0, 3)) :]
    assert_site_or_error(*read(tmp_path, "\n".join(lines).encode()))


@settings(reusing_folder, max_examples=150)
@given(values, values, values)
def test_any_structure_gives_a_site_or_a_message(tmp_path, site, kinds, game):
    catalogue = json.dumps({"site": site, "kinds": kinds, "games": ["Go", game]})
    assert_site_or_error(*read(tmp_path, catalogue.encode()))


@settings(reusing_folder, max_examples=100)
@given(st.binary(max_size=40))
def test_any_bytes_give_a_site_or_a_message(tmp_path, data):
    assert_site_or_error(*read(tmp_path, b"games:\n- " + data))
