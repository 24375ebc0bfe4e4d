import io
from xml.etree import ElementTree

import pytest
from PIL import Image

import gamereel
from gamereel.base.problems import Place, Problems
from gamereel.read.catalogue.reader import read_catalogue
from gamereel.read.logo.reader import read_logo
from gamereel.render.logo import plate
from gamereel.render.painter import to_png
from support.sites import write

PLACE = Place("games.yaml", 2, 9)
LIGHT, DARK = "#f6f5f2", "#111216"
PALE_GRADIENT = (
    '<linearGradient id="g"><stop stop-color="#ffe"/><stop offset="1" style="stop-color:#fef"/>'
    "</linearGradient>"
)


def svg(content, size='viewBox="0 0 80 40"'):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f"{size}>\n{content}</svg>"
    )


def picture(kind="PNG", size=(60, 20)):
    data = io.BytesIO()
    Image.new("RGB", size, "navy").save(data, kind)
    return data.getvalue()


def read(folder, content, name="logo.svg"):
    if content is not None:
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    problems = Problems()
    return read_logo(name, PLACE, folder, problems), list(problems)


def refusal(folder, content, name="logo.svg"):
    logo, (problem,) = read(folder, content, name)
    assert logo is None
    assert problem.hint
    return problem


def test_a_site_has_its_png_as_it_is(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/Our Club.PNG").write_bytes(picture())
    path = write(tmp_path / "games.yaml", "site: {logo: art/Our Club.PNG}\ngames: [Go]")
    logo = read_catalogue(path, Problems()).site.logo
    assert (logo.file, logo.data, logo.width, logo.height) == ("logo.png", picture(), 60, 20)
    assert gamereel.build(path).files["logo.png"] == picture()


@pytest.mark.parametrize("size", ['viewBox="5,5, 80,40"', 'width="2in" height="72pt"'])
def test_an_svg_gives_its_proportions_and_can_be_scaled(tmp_path, size):
    logo, _ = read(tmp_path, svg("", size))
    assert logo.width == 2 * logo.height
    assert ElementTree.fromstring(logo.data).get("viewBox")


def test_an_editors_svg_draws_the_same_without_the_editors_data(tmp_path):
    typed = svg(
        '<metadata>/home/me</metadata><i:view xmlns:i="urn:editor" i:file="/home/me"/>'
        "<style><![CDATA[g > .a{fill:url(#g)}]]></style><!-- /home/me -->"
        '<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>'
        '<g><path id="p" class="a" d="M0 0h30v30z"/></g><use xlink:href="#p" x="40"/>'
        '<a href="https://example.org/"><circle r="9" cy="30" style="fill:rgb(0,0,255)"/></a>'
        '<text y="-50">A &lt;<tspan>&amp;</tspan> B</text>'
    )
    logo, problems = read(tmp_path, typed)
    assert problems == []
    assert to_png(logo.data.decode(), 80, 40) == to_png(typed, 80, 40)
    assert b"A &lt;<tspan>&amp;</tspan> B" in logo.data
    assert b"/home" not in logo.data
    assert b"example.org" not in logo.data


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("<script>alert(1)</script>", "script"),
        ('<h:script xmlns:h="http://www.w3.org/1999/xhtml">alert(1)</h:script>', "script"),
        ('<rect onLoad="alert(1)"/>', "script (onLoad)"),
        ("<foreignObject/>", "<foreignObject>"),
        ('<a><set attributeName="href" to="javascript:alert(1)"/></a>', "<set>"),
        ('<image href="https://example.org/a.png"/>', "example.org"),
        ('<image xlink:href="photo.png"/>', "photo.png"),
        ('<use href="data:image/svg+xml,x#a"/>', "data:image/svg"),
        ('<filter><feImage href="//example.org/a"/></filter>', "example.org"),
        ('<rect fill="url(https://example.org/#a)"/>', "example.org"),
        ("<rect style=\"fill:\\75rl( 'a.svg#a')\"/>", "a.svg"),
        ("<style>@\\69mport 'a.css';</style>", "import"),
        ("<style>@imp<g/>ort 'a.css';</style>", "import"),
        ("<style>@media all{@font-face{src:url(a.woff)}}</style>", "a.woff"),
        ("<style>svg{background:image-set('#a' 1x,'a.png' 2x)}</style>", "image-set"),
    ],
)
def test_what_could_run_or_fetch_is_refused_at_its_line(tmp_path, content, says):
    problem = refusal(tmp_path, svg(content))
    assert says in problem.message
    assert (problem.place.file, problem.place.line) == (str(tmp_path / "logo.svg"), 2)


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("logo.svg", '<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(""), "A logo cannot declare"),
        ("logo.svg", '<?xml-stylesheet href="a.css"?>' + svg(""), "style sheet"),
        ("logo.svg", svg('<g id="a"><use href="#a"/></g>'), "With its copies"),
        ("logo.svg", svg("", 'width="100%" height="100%"'), "how large"),
        ("logo.svg", svg("", 'viewBox="0 0 nan 0"'), "how large"),
        ("logo.svg", "<html/>", "not an SVG"),
        ("logo.svg", "", "not a valid SVG"),
        ("logo.svg", " " * 500_001, "500,001 bytes"),
        ("logo.png", picture()[:-20], "cut short"),
        ("logo.png", picture().replace(b"IDATx", b"IDATy"), "cut short"),
        ("logo.png", picture(size=(5000, 1)), "5,000 by 1 pixels"),
        ("logo.png", picture("JPEG"), "holds something else"),
        ("logo.jpg", picture("JPEG"), "neither an SVG nor a PNG"),
        ("https://example.org/logo.png", None, "not a web address"),
        ("x" * 5000, None, "no file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_is_no_logo_is_explained(tmp_path, name, content, says):
    assert says in refusal(tmp_path, content, name).message


def test_a_misspelt_name_gets_the_near_match(tmp_path):
    write(tmp_path / "logo.svg", svg(""))
    problem = refusal(tmp_path, None, "logo.png")
    assert (problem.place, problem.hint) == (PLACE, 'Did you mean "logo.svg"?')


def test_nothing_outside_the_folder_is_published(tmp_path):
    outside = write(tmp_path / "private.svg", svg(""))
    (tmp_path / "site").mkdir()
    (tmp_path / "site/link.svg").symlink_to(outside)
    for name in ("../private.svg", "..\\private.svg", str(outside), "link.svg"):
        assert "outside" in refusal(tmp_path / "site", None, name).message


@pytest.mark.parametrize(
    ("content", "needs_plate"),
    [
        ('<path d="M9 9h60v20z" fill="#0b1f3a"/>', [DARK]),
        ('<path d="M9 9h60v20z" fill="white"/>', [LIGHT]),
        ('<style>.a{fill:#fff}</style><path class="a" d="M9 9h60v20z"/>', [LIGHT]),
        ('<path d="M9 9h60" fill="none" stroke="#fff" stroke-width="8"/>', [LIGHT]),
        ('<text y="30" font-size="30" fill="white">Club</text>', [LIGHT]),
        (f'{PALE_GRADIENT}<path d="M9 9h60v20z" fill="url(#g)"/>', [LIGHT]),
        ('<path d="M9 9h60v20z" fill="#e8452f"/>', []),
        ('<circle cx="20" cy="20" r="9" fill="orangered"/><path d="M40 9h30v20z"/>', [DARK]),
        ('<circle cx="40" cy="20" r="19" fill="white"/><path d="M30 12h20v16H30z"/>', []),
    ],
)
def test_a_logo_gets_a_plate_only_on_a_page_that_would_hide_it(tmp_path, content, needs_plate):
    for name, data in (("logo.svg", svg(content)), ("logo.png", to_png(svg(content), 160, 80))):
        logo, _ = read(tmp_path, data, name)
        assert [page for page in (LIGHT, DARK) if plate(logo, page) != page] == needs_plate, name
