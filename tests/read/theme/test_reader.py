"""A theme folder overrides the default one file by file."""

import json

import pytest

from support.sites import build, gamereel, write

pytestmark = pytest.mark.usefixtures("quick_brotli")

THEMED = "site: {theme: mine}\ngames: [Chess, {builtin: tenzies}]"


def page(folder, catalogue, name="index.html"):
    return (build(folder, catalogue) / name).read_text(encoding="utf-8")


def problems(folder, catalogue):
    run = gamereel("check", write(folder / "games.yaml", catalogue), "--json")
    return run.code, run.report["problems"]


def test_a_style_sheet_replaces_its_namesake_and_custom_css_is_added(tmp_path):
    write(tmp_path / "mine/styles/cards.css", "li { color: var(--muted) }")
    write(tmp_path / "mine/styles/custom.css", "h1 { font-family: serif }")
    html = page(tmp_path, THEMED)
    assert "li { color: var(--muted) }h1 { font-family: serif }</style>" in html
    assert "#reel" in html
    assert "content-visibility" not in html


def test_a_template_can_extend_its_original(tmp_path):
    write(
        tmp_path / "mine/templates/picker.html",
        """
        {% extends "default/picker.html" %}
        {% block footer %}<b>Every</b>
        <i>Friday</i>{% endblock %}
        """,
    )
    html = page(tmp_path, THEMED)
    assert "<b>Every</b> <i>Friday</i>" in html
    assert "data-game=chess" in html


def test_a_locale_file_replaces_single_strings(tmp_path):
    write(tmp_path / "mine/locales/en.yaml", "picker: {draw: Spin <it>}")
    html = page(tmp_path, THEMED)
    assert "Spin &lt;it&gt;" in html
    assert "Again" in html


def test_a_partial_locale_falls_back_to_english_with_one_warning(tmp_path):
    write(tmp_path / "locales/sv.yaml", "picker: {draw: Vad ska vi spela?}")
    catalogue = "site: {languages: [sv]}\ngames: [Go]"
    code, (warning,) = problems(tmp_path, catalogue)
    assert (code, warning["severity"]) == (0, "warning")
    assert "locales/sv.yaml" in warning["hint"]
    assert "Vad ska vi spela?" in page(tmp_path, catalogue)


def test_a_regional_language_uses_its_familys_locale(tmp_path):
    catalogue = "site: {languages: [de-at]}\ngames: [{name: {de: Schach}}]"
    assert problems(tmp_path, catalogue) == (0, [])
    assert "<html lang=de-AT" in page(tmp_path, catalogue)


def test_site_colours_and_icon_reach_page_and_app(tmp_path):
    plain = (build(tmp_path, "games: [Go]") / "favicon.svg").read_text()
    html = page(tmp_path, 'site: {colors: {accent: "#1f6fe0"}, icon: dice}\ngames: [Go]')
    icon = (tmp_path / "dist/favicon.svg").read_text()
    assert "--accent:#1f6fe0;--on-accent:#fff" in html
    assert "#1f6fe0" in icon
    assert icon.partition("<path")[2] != plain.partition("<path")[2]


def test_a_theme_can_declare_a_game_of_its_own(tmp_path):
    write(tmp_path / "mine/pages/coin.yaml", "scripts: [coin]\ncard: {name: Coin toss}")
    write(tmp_path / "mine/scripts/coin.js", "document.title += '!'")
    write(tmp_path / "mine/templates/coin.html", '{% extends "base.html" %}')
    html = page(tmp_path, "site: {theme: mine}\ngames: [{builtin: coin}]", "coin/index.html")
    manifest = json.loads((tmp_path / "dist/manifest.webmanifest").read_bytes())
    assert "<title>Coin toss</title>" in html
    assert manifest["shortcuts"][-1]["url"] == "coin/"


@pytest.mark.parametrize(
    ("file", "text", "line", "says"),
    [
        ("templates/cards.html", "<ul>\n{% for %}", 2, "cannot be read"),
        ("templates/cards.html", "<ul>\n\n{{ gmes }}", 3, "'gmes' is undefined"),
        ("templates/cards.html", '{{ t("no.such") }}', 1, 'no text "no.such"'),
        ("templates/cards.html", '{% include "gone.html" %}', 1, "no template gone.html"),
        ("templates/picker.html", '{% extends "picker.html" %}', 1, "recursion"),
        ("styles/custom.css", "a{}\n</style>", 2, "end this file early"),
        ("theme.yaml", "colors:\n  page: beigey", 2, "not a colour"),
        ("theme.yaml", "palette: []", 1, "palette is empty"),
        ("theme.yaml", "contrast:\n  - {fore: txt, back: page}", 2, 'no colour "txt"'),
        ("pages/picker.yaml", "styles: [base, crds]", 1, 'no file for "crds"'),
        ("pages/tenzies.yaml", "path: ../out", 1, "cannot be a page's path"),
        ("locales/en.yaml", "picker: Hello", 1, "group of texts"),
    ],
)
def test_a_mistake_in_a_theme_names_its_file_and_line(tmp_path, file, text, line, says):
    path = write(tmp_path / "mine" / file, text)
    code, (problem,) = problems(tmp_path, THEMED)
    assert (code, problem["file"], problem["line"]) == (2, str(path), line)
    assert says in problem["message"]


def test_an_unknown_colour_token_suggests_the_near_match(tmp_path):
    code, (problem,) = problems(tmp_path, 'site: {colors: {acent: "#123456"}}\ngames: [Go]')
    assert (code, problem["hint"]) == (2, 'Did you mean "accent"?')


def test_a_page_without_a_card_is_always_built(tmp_path):
    write(tmp_path / "mine/pages/about.yaml", "styles: [base]")
    write(tmp_path / "mine/templates/about.html", '{% extends "base.html" %}')
    assert "<title>Game Night" in page(tmp_path, THEMED, "about/index.html")
