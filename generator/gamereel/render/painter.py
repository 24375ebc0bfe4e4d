"""Turns SVG into PNG."""

from collections.abc import Callable
from functools import cache


def to_png(svg: str, width: int, height: int) -> bytes:
    """Draws an SVG of our own making. It must hold no text, which would depend on system fonts."""
    return _painter()(svg, width, height)


@cache
def _painter() -> Callable[[str, int, int], bytes]:
    try:
        import cairosvg
    except OSError:  # no libcairo, as on plain Windows and macOS
        import resvg_py

        return lambda svg, width, height: bytes(
            resvg_py.svg_to_bytes(svg_string=svg, width=width, height=height)
        )
    return lambda svg, width, height: bytes(
        cairosvg.svg2png(bytestring=svg.encode(), output_width=width, output_height=height)
    )
