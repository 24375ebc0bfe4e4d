import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
import resvg_py
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageFilter

from gamereel.base.marks import Dot, Mark
from gamereel.base.problems import Problem, Problems
from gamereel.read.marks.reader import read_mark

ROOT = Path(__file__).parents[3]
FOLDER = ROOT / "themes/default/marks"
BUILT_IN = sorted(FOLDER.glob("*.svg"))
PEN = 'fill="none" stroke="#000" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'
LINE = '<path d="M10 38h28"/>'
DOT = '<circle cx="24" cy="24" r="3" fill="#000" stroke="none"/>'
PATH_DATA = re.compile(r"M[MmLlHhVvCcSsQqTtAaZz0-9 ,.-]+")
PIXELS = 4  # to a grid unit
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@pytest.fixture(scope="module")
def file(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("marks") / "own.svg"


def svg(*lines: str, box: str = "0 0 48 48") -> str:
    """A file with the first of `lines` on line 2."""
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {PEN}>'
    return "\n".join((head, *lines, "</svg>"))


def read(file: Path, content: str | bytes) -> tuple[Mark | None, list[Problem]]:
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    problems = Problems()
    return read_mark(file, problems), list(problems)


def redrawn(mark: Mark) -> str:
    dot = f'cx="{mark.dot.x}" cy="{mark.dot.y}" r="{mark.dot.radius}"'
    return svg(f'<path d="{mark.outline}"/><circle {dot} fill="#000" stroke="none"/>')


def ink(source: str) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_string=source, width=48 * PIXELS, height=48 * PIXELS, dpi=96, skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(png))).getchannel("A")


def assert_looks_like(mark: Mark | None, source: str) -> None:
    assert mark
    assert PATH_DATA.fullmatch(mark.outline)
    difference = ImageChops.difference(ink(redrawn(mark)), ink(source))
    # An edge may move by a pixel; anything wider is another drawing.
    assert difference.filter(ImageFilter.MinFilter(3)).getextrema()[1] < 48


def assert_safe_or_reported(mark: Mark | None, problems: list[Problem]) -> None:
    assert (mark is None) == any(problem.severity == "error" for problem in problems)
    if mark:
        assert PATH_DATA.fullmatch(mark.outline)
        assert all(0 < value < 48 for value in (mark.dot.x, mark.dot.y, mark.dot.radius))


class TestBuiltIn:
    @pytest.mark.parametrize("path", BUILT_IN, ids=lambda path: path.stem)
    def test_is_kept_as_drawn_centred_and_within_the_margins(self, path: Path) -> None:
        problems = Problems()
        mark = read_mark(path, problems)
        assert mark
        assert (mark.name, list(problems)) == (path.stem, [])
        assert f' d="{mark.outline}"' in path.read_text()
        left, top, right, bottom = (edge / PIXELS for edge in ink(redrawn(mark)).getbbox())
        assert min(left, top, 48 - right, 48 - bottom) >= 6
        assert max(right - left, bottom - top) >= 27
        assert (left + right) / 2 == pytest.approx(24, abs=1.5)
        assert (top + bottom) / 2 == pytest.approx(24, abs=1.5)

    def test_reading_them_imports_no_geometry(self) -> None:
        script = (
            "import sys; from gamereel.read.marks.reader import Path, Problems, read_mark\n"
            "assert all(read_mark(Path(name), Problems()) for name in sys.argv[1:])\n"
            "print('svgelements' in sys.modules)"
        )
        command = [sys.executable, "-c", script, *BUILT_IN]
        assert subprocess.check_output(command, cwd=ROOT / "generator").strip() == b"False"

    def test_every_mark_has_well_formed_words(self) -> None:
        words = yaml.safe_load((FOLDER / "words.yaml").read_bytes())
        assert len(words) >= 48
        assert set(words) == {path.stem for path in BUILT_IN}
        for entries in words.values():
            assert len(set(entries)) == len(entries)
            for entry in entries:
                assert re.fullmatch(r"=?\w+( \w+)*|\w{3,}\*|\*\w{4,}", entry)
                assert entry == entry.lower()


INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="12.7mm" height="12.7mm" viewBox="0 0 12.7 12.7" xmlns="http://www.w3.org/2000/svg"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
  xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
  <sodipodi:namedview pagecolor="#fff"><inkscape:grid type="xygrid"/></sodipodi:namedview>
  <defs><inkscape:path-effect effect="spiro"/><linearGradient id="unused"/></defs>
  <metadata><RDF xmlns="http://www.w3.org/1999/02/22-rdf-syntax-ns#">Käse</RDF></metadata>
  <g inkscape:label="Sketch" style="display:none"><text>draft</text></g>
  <g inkscape:groupmode="layer" transform="translate(-100,-2.0e1)">
    <path d="m 103,30 c 0,-9 7,-9 7,0 z" style="fill:#f00;fill-opacity:0;stroke:#000;
      stroke-width:0.79375;stroke-linejoin:round;stroke-dasharray:none;marker:none"/>
    <ellipse style="fill:#fc0;stroke-width:0.26" cx="106.5" cy="27" rx="0.9" ry="0.91"/>
  </g>
</svg>"""
FIGMA = """<svg width="96" height="96" viewBox="0 0 96 96" fill="none"
  xmlns="http://www.w3.org/2000/svg"><g clip-path="url(#clip0_1_2)">
<rect x="20" y="20" width="56" height="56" rx="9" stroke="white" stroke-width="6"/>
<path d="M55 48C55 51.866 51.866 55 48 55C44.134 55 41 51.866 41 48C41 44.134 44.134 41 48 41C51.866
  41 55 44.134 55 48Z" fill="#FFD84D"/></g>
<defs><clipPath id="clip0_1_2"><rect width="96" height="96" fill="white"/></clipPath></defs>
</svg>"""
ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
<svg xmlns="http://www.w3.org/2000/svg" x="0px" y="0px" viewBox="0 0 48 48" xml:space="preserve"
  style="enable-background:new 0 0 48 48;"><title>Ebene 1</title>
<style type="text/css"><![CDATA[ /* exported */
  .st0,.st2{fill:none;} .st1{fill:#FC0;}
  .st0{stroke:#000;stroke-width:3px;stroke-linecap:round;stroke-linejoin:round;}
]]></style>
<rect class="st2" width="48" height="48"/>
<polyline class="st0" points="10,38 24,10 38,38 "/><circle class="st1" cx="24" cy="30" r="3"/>
</svg>"""


class TestReducing:
    @pytest.mark.parametrize("source", [INKSCAPE, FIGMA, ILLUSTRATOR], ids=["ink", "fig", "ill"])
    def test_files_in_the_manner_of_drawing_programs(self, file: Path, source: str) -> None:
        mark, problems = read(file, source)
        assert problems == []
        assert_looks_like(mark, source)

    @pytest.mark.parametrize(
        "shape",
        [
            '<line x1="10" y1="10" x2="38" y2="12" fill="red"/>',
            '<polygon points="10 10,38 10 24,16"/>',
            '<rect x="10" y="10" width="28" height="20" ry="40"/>',
            '<rect x="10" y="10" width="21pt" height="0.25in"/>',
            '<circle cx="24" cy="24" r="14"/>',
            '<ellipse cx="24" cy="24" rx="16" ry="8" transform="rotate(30 24 24)"/>',
            '<path d="m10 10 5 5 5-5zl0 20"/>',
            '<path d="m10 14q4-8 8 0t8 0s4 9 9 0"/>',
            '<path d="m10 14c2-8 6-8 8 0t8 0"/>',
            '<path d="m10 14a5 5 0 0110 0 0 0 0 0 0 8 0a-4 -4 0 1 0 8 0"/>',
            '<path d="m24 10a14 14 0 1 0 .01 0"/>',
            '<path d="M1e1 1E1h+0"/>',
            '<path d="M10 10a9 5 20 0 1 9 9" transform="matrix(-1 0 0 1 48 0)"/>',
            '<g transform="scale(3)" stroke-width="1"><line x2="5" transform="rotate(45)"/></g>',
            '<g visibility="hidden"><path d="M9 9h9"/><path d="M9 19h9" visibility="visible"/></g>',
            '<g opacity="0"><rect width="9" height="9" fill="red"/></g>',
            '<circle cx="9" cy="9" r="0" fill="red"/><path d=""/>',
            '<style>#a{fill:none}.b{fill:red}</style><path id="a" class="b" d="M9 9h9v9"/>',
            '<style>.a{fill:red}.b{fill:none}</style><path class="b a" d="M9 9h9v9"/>',
        ],
    )
    def test_shapes_look_the_same(self, file: Path, shape: str) -> None:
        source = svg(LINE, shape, DOT)
        mark, problems = read(file, source)
        assert problems == []
        assert_looks_like(mark, source)

    @seeded
    @given(
        path=st.sampled_from(BUILT_IN),
        turn=st.integers(-180, 180),
        size=st.sampled_from([0.25, 1, 3, 20]),
        flip=st.sampled_from([1, -1]),
    )
    def test_any_mark_survives_any_turn_and_page(
        self, file: Path, path: Path, turn: int, size: float, flip: int
    ) -> None:
        shapes = "".join(path.read_text().splitlines()[1:-1]).replace(
            "<circle", '<circle stroke="none"'
        )
        move = f"rotate({turn}) scale({flip * size},{size}) translate(-24 -24)"
        box = f"{-24 * size} {-24 * size} {48 * size} {48 * size}"
        source = svg(f'<g transform="{move}">{shapes}</g>', box=box)
        mark, problems = read(file, source)
        assert problems == []
        assert_looks_like(mark, source)

    def test_a_wide_page_is_centred(self, file: Path) -> None:
        line = '<path d="M20 40h56" stroke-width="6"/>'
        dot = '<circle cx="48" cy="24" r="6" fill="red" stroke="none"/>'
        expected = Mark("own", "M10 32l28 0", Dot(24, 24, 3))
        assert read(file, svg(line, dot, box="0 0 96 48")) == (expected, [])

    def test_a_stroke_around_the_dot_adds_to_its_size(self, file: Path) -> None:
        source = svg(LINE, '<circle cx="24" cy="24" r="2" fill="red" stroke-width="4"/>')
        assert read(file, source) == (Mark("own", "M10 38h28", Dot(24, 24, 4)), [])

    @pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
    def test_a_file_typed_by_hand(self, file: Path, encoding: str) -> None:
        line = '<path d="M9 9h9" stroke="red" stroke-width="3"/>'
        source = f'<svg width="48" height="48">\r\n{line}{DOT}</svg>'
        assert read(file, source.encode(encoding)) == (Mark("own", "M9 9h9", Dot(24, 24, 3)), [])

    @pytest.mark.parametrize(
        ("lines", "says"),
        [
            (['<rect width="48" height="48" rx="12" fill="red"/>', LINE], "background"),
            (['<path d="M0 0h48v48H0z" fill="red"/>', LINE], "background"),
            (['<path d="M10 38h28" stroke-width="4"/>'], "4 wide, but are drawn thinner"),
        ],
    )
    def test_a_change_of_look_is_a_warning(self, file: Path, lines: list[str], says: str) -> None:
        mark, (problem,) = read(file, svg(*lines, DOT))
        assert mark == Mark("own", "M10 38h28", Dot(24, 24, 3))
        assert (problem.severity, problem.place.line) == ("warning", 2)
        assert says in problem.message


class TestRefusing:
    @pytest.mark.parametrize(
        ("element", "says"),
        [
            ('<path d="M9 9h9" stroke-width="2"/>', "one stroke weight"),
            ('<path d="M9 9h9" transform="scale(2)"/>', "this is 6 wide"),
            ('<circle cx="9" cy="9" r="3" fill="red"/>', "exactly one dot"),
            ('<rect x="9" y="9" width="6" height="6" fill="red"/>', "filled"),
            ('<ellipse cx="9" cy="9" rx="3" ry="4" fill="red"/>', "filled"),
            ('<path d="M9 9a3 3 0 0 0 6 0z" fill="red"/>', "filled"),
            ('<path d="M9 9h40"/>', "off the tile"),
            ("<text>A</text>", "text"),
            ('<image href="photo.png"/>', "picture"),
            ('<use href="#line"/>', "clone"),
            (f'<a href="page.html">{LINE}</a>', "link"),
            ("<script>go()</script>", "script"),
            ('<path d="M9 9h9" onclick="go()"/>', "script"),
            ("<foreignObject/>", "<foreignObject>"),
            ('<animate attributeName="d"/>', "<animate>"),
            ("<svg/>", "second <svg>"),
            ('<style>@import "more.css";</style>', "style rule"),
            ("<style>g > path{fill:red}</style>", "style rule"),
            ('<?xml-stylesheet href="more.css"?>', "style sheet"),
            ('<path d="M9 9h9" style="transform:scale(2)"/>', "in a style"),
            ('<path d="M9 9h9" transform="rotate(9)" transform-origin="center"/>', "origin"),
            (f'<g stroke-dasharray="2 2">{LINE}{LINE}</g>', "dashed"),
            ('<path d="M9 9h9" marker-end="url(#tip)"/>', "arrowhead"),
            ('<g filter="url(#blur)"/>', "filter"),
            (f'<clipPath id="c">{DOT}</clipPath><g clip-path="url(#c)"/>', "clipping"),
            ('<path d="M9 9h9&quot;&gt;&lt;b"/>', "path data"),
            ('<path d="M9 9L9"/>', "ends before"),
            ('<path d="h9"/>', "path data"),
            ('<path d="M9 9h1e999"/>', "too large"),
            ('<path d="m9 9s0 9999999 0 0"/>', "too large"),
            ('<circle r="NaN"/>', "not a length"),
            ('<rect width="100%" height="9"/>', "not a length"),
            ('<polyline points="1 2 3"/>', "one number"),
            ('<path d="M9 9h9" transform="spin(3)"/>', "transform"),
            ("<g>" * 40 + "</g>" * 40, "nested"),
            ("<g/>" * 1001, "1000 elements"),
            (f'<path d="M9 9{"h0" * 501}"/>', "500 segments"),
            ("<path d=M9/>", "not a valid SVG"),
            ("<desc>&nbsp;</desc>", "undefined entity"),
        ],
        ids=lambda value: value[:30],
    )
    def test_an_element_with_its_line_and_a_fix(self, file: Path, element: str, says: str) -> None:
        mark, (problem,) = read(file, svg(LINE, DOT, element))
        assert mark is None
        assert (problem.severity, problem.place.file, problem.place.line) == ("error", str(file), 4)
        assert says in problem.message
        assert problem.hint

    @pytest.mark.parametrize(
        ("source", "says"),
        [
            (svg(LINE), "no dot"),
            (svg(DOT), "no lines"),
            (svg(LINE, DOT.replace('r="3"', 'r="1"')), "too small"),
            (svg(LINE, DOT.replace('r="3"', 'r="12"')), "too large"),
            (svg(LINE, DOT.replace('cx="24"', 'cx="47"')), "off the tile"),
            (svg(f'<path d="M9 9{"h0.00000001" * 400}"/>', DOT), "4000 characters"),
            (svg(LINE, DOT, box="0 0 0 48"), "page size"),
            (svg(LINE, DOT, box=""), "page size"),
            (svg(LINE, DOT, " " * 250_000), "250 KB"),
            ('<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(LINE, DOT), "entities"),
            ("<html/>", "not an SVG"),
            ("", "not a valid SVG"),
            (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not text"),
        ],
        ids=lambda value: value[:16],
    )
    def test_a_file(self, file: Path, source: str | bytes, says: str) -> None:
        mark, (problem,) = read(file, source)
        assert mark is None
        assert says in problem.message
        assert problem.hint

    def test_all_problems_in_one_run(self, file: Path) -> None:
        _, problems = read(file, svg(LINE, "  <text/>", DOT, DOT, "<image/>"))
        places = {(problem.place.line, problem.place.column) for problem in problems}
        assert places == {(3, 3), (5, 1), (6, 1)}

    def test_a_missing_file_does_not_spoil_the_next(self, tmp_path: Path) -> None:
        problems = Problems()
        assert read_mark(tmp_path / "gone.svg", problems) is None
        assert read_mark(tmp_path, problems) is None
        assert read_mark(BUILT_IN[0], problems)
        assert len(list(problems)) == 2


NUMBERS = st.sampled_from(
    ["0", "-0", "1", "9", "24", "-9", ".5", "90", "1e-7", "1e-170", "1e-320", "9999999"]
)
COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "z": 0}


def call(pattern: str, count: int) -> st.SearchStrategy[str]:
    return st.tuples(*[NUMBERS] * count).map(lambda values: pattern.format(*values))


COMMANDS = st.one_of(
    *(call(c + " {}" * n, n) for letter, n in COUNTS.items() for c in (letter, letter.upper())),
    *(call(arc, 5) for arc in ("a{} {} {} 1 0 {} {}", "A{} {} {} 0 1 {} {}")),
)
TRANSFORMS = st.one_of(
    call("matrix({} {} {} {} {} {})", 6),
    call("rotate({} {} {})", 3),
    call("scale({})", 1),
    call("skewX({})", 1),
)


class TestAnyInput:
    @seeded
    @given(st.lists(COMMANDS, max_size=5), st.lists(TRANSFORMS, max_size=2), st.booleans())
    def test_geometry(
        self, file: Path, commands: list[str], transforms: list[str], filled: bool
    ) -> None:
        fill = "red" if filled else "none"
        path = (
            f'<path d="m9 9{"".join(commands)}" transform="{" ".join(transforms)}" fill="{fill}"/>'
        )
        assert_safe_or_reported(*read(file, svg(path, DOT)))

    @seeded
    @given(st.sampled_from([INKSCAPE, FIGMA, ILLUSTRATOR]), st.data())
    def test_attribute_values(self, file: Path, source: str, data: st.DataObject) -> None:
        start, end = data.draw(
            st.sampled_from([m.span(1) for m in re.finditer('="(.*?)"', source)])
        )
        value = data.draw(NUMBERS | COMMANDS | TRANSFORMS | st.text(max_size=12))
        assert_safe_or_reported(*read(file, source[:start] + value + source[end:]))

    @seeded
    @given(st.integers(0, len(ILLUSTRATOR)), st.integers(0, 20), st.binary(max_size=6))
    def test_damaged_bytes(self, file: Path, at: int, lost: int, junk: bytes) -> None:
        source = ILLUSTRATOR.encode()
        assert_safe_or_reported(*read(file, source[:at] + junk + source[at + lost :]))
