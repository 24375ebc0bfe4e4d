"""How much room a text takes on paper. A guess, since the font is that of whoever prints."""

from collections.abc import Iterable, Iterator, Sequence
from unicodedata import east_asian_width

LINE_HEIGHT = 1.15
# Of bold type in DejaVu Sans, a wide one among system fonts.
NARROW_LETTER_EM, LETTER_EM, CAPITAL_EM, WIDE_LETTER_EM = 0.36, 0.68, 0.82, 1.05
REGULAR_SHARE = 0.9  # what is left of a letter that is not bold; wide ones keep their square


def font_size(phrases: Sequence[str], width: float, height: float, largest: float) -> str:
    """The largest size at which the phrases fit a box, all in millimetres. Of several, each is
    kept on one line."""
    pieces = phrases if len(phrases) > 1 else _words(phrases[0])
    widths = [_width_in_em(piece, is_bold=True) for piece in pieces]

    def fits(size: float) -> bool:
        lines = _wrapped(widths, width / size)
        return lines * size * LINE_HEIGHT <= height and max(widths, default=0) * size <= width

    sizes = [largest * share / 20 for share in range(20, 4, -1)]
    return f"font-size:{next(filter(fits, sizes), sizes[-1]):g}mm"


def line_count(text: str, width_em: float, *, is_bold: bool = False) -> int:
    return _wrapped((_width_in_em(word, is_bold=is_bold) for word in _words(text)), width_em)


def _wrapped(widths: Iterable[float], room: float) -> int:
    lines, used = 1, 0.0
    for width in widths:
        if used and used + width > room:
            lines, used = lines + 1, 0
        broken, used = divmod(used + width, room)  # a word that is longer than a line
        lines += int(broken)
    return lines


def _words(text: str) -> Iterator[str]:
    """The pieces between which a line may break. Scripts of wide letters break anywhere."""
    for word in text.split():
        yield from word if any(map(_is_wide, word)) else [f"{word} "]


def _is_wide(letter: str) -> bool:
    return east_asian_width(letter) in "WF"


def _width_in_em(text: str, *, is_bold: bool) -> float:
    share = 1 if is_bold else REGULAR_SHARE
    return sum(WIDE_LETTER_EM if _is_wide(one) else share * _letter_em(one) for one in text)


def _letter_em(letter: str) -> float:
    if letter in " ,.ijl":
        return NARROW_LETTER_EM
    if letter in "MWmwжмфшщыю":
        return WIDE_LETTER_EM
    return CAPITAL_EM if letter.isupper() else LETTER_EM
