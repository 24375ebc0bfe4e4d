"""A stored value as its number format shows it."""

import operator
import re
from datetime import date, datetime, time, timedelta

from gamereel.importing.table import Cell, text_cell

GENERAL = "General"
MAX_FORMAT_LETTERS = 255  # Excel's own limit

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"?|\\(?P<escaped>.)|[_*].|\[\$(?P<currency>[^\]-]*)[^\]]*\]'
    r"|\[(?P<test>[<>=]{1,2})(?P<limit>-?[0-9]+(?:\.[0-9]+)?)\]|\[[^\]]*\]"
    r"|(?P<digits>general|@|[.,]?[0#?](?:[0#?.,]|[ ][#?]+/|/(?=[#?1-9])[0-9]*|e[+-])*)"
    r"|(?P<sign>.)",
    re.IGNORECASE,
)
_TESTS = {
    "<": operator.lt, "<=": operator.le, "=": operator.eq,
    "<>": operator.ne, ">=": operator.ge, ">": operator.gt,
}  # fmt: skip

Section = list[re.Match[str]]


def number_cell(value: float, number_format: str = GENERAL, *, from_1904: bool = False) -> Cell:
    """With the format's words and signs, but never rounded: 1.5 under `0" h"` is not "2 h"."""
    if number_format == GENERAL:
        return Cell(f"{value:.15g}")
    from openpyxl.styles.numbers import is_date_format, is_timedelta_format
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

    number_format = number_format[:MAX_FORMAT_LETTERS]
    if is_date_format(number_format):
        epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
        try:
            moment = from_excel(value, epoch, is_timedelta_format(number_format))
        except (OverflowError, ValueError):
            return Cell("#VALUE!")
        return date_cell(moment, number_format)
    sections = _sections(number_format)
    section = _section_for(value, sections[:3])
    if value < 0 and section is not sections[0]:  # it has a sign of its own
        value = -value
    if any(token["sign"] == "%" for token in section):
        value *= 100
    return _filled_in(section, f"{value:.15g}")


def formatted_text(cell: Cell, number_format: str) -> Cell:
    """Only a last section with an @ is for text. An empty fourth one hides it."""
    if not number_format.endswith(";") and number_format.replace("@", "") in (number_format, ""):
        return cell
    sections = _sections(number_format[:MAX_FORMAT_LETTERS])
    is_for_text = len(sections) > 3 or any(token["digits"] == "@" for token in sections[-1])
    return _filled_in(sections[-1], cell.prose) if is_for_text else cell


def _sections(number_format: str) -> list[Section]:
    sections: list[Section] = [[]]
    for token in _TOKEN.finditer(number_format or GENERAL):
        if token["sign"] == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section_for(value: float, sections: list[Section]) -> Section:
    """Without tests of their own, they are for numbers above zero, below it, and for zero."""
    usual = (">" if len(sections) > 2 else ">=", "<")
    for section, test in zip(sections[:-1], usual, strict=False):
        own = next((token for token in section if token["test"] in _TESTS), None)
        if _TESTS[own["test"] if own else test](value, float(own["limit"]) if own else 0):
            return section
    return sections[-1]


def _filled_in(section: Section, value: str) -> Cell:
    """Digits fill their places from the right, so `0"-"0` shows 24 as 2-4."""
    places = [token for token in section if token["digits"]]
    parts = []
    for token in reversed(section):
        if digits := token["digits"]:
            cut = 0 if token is places[0] else max(len(value) - len(digits), 0)
            value, part = value[:cut], value[cut:]
            parts.append(part if digits.strip("0") else part.zfill(len(digits)))
        else:
            parts += filter(None, token.group("quoted", "escaped", "currency", "sign"))
    return text_cell("".join(reversed(parts)))


def date_cell(value: date | time | timedelta, number_format: str) -> Cell:
    return Cell(_as_shown(value, number_format), reformatted=True)


def _as_shown(value: date | time | timedelta, number_format: str) -> str:
    """A date with only the parts that its format shows, since those are the ones typed."""
    if isinstance(value, timedelta):
        return "{}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    if isinstance(value, time):
        return f"{value.hour}:{value.minute:02}" + (f":{value.second:02}" if value.second else "")
    if isinstance(value, datetime) and value.time() != time():
        return value.isoformat(" ", "minutes")
    parts = re.sub(r'\[[^\]]*\]|"[^"]*"', "", number_format).lower()
    if "y" not in parts:
        return f"{value.day}-{_MONTHS[value.month - 1]}"
    if "d" not in parts:
        return f"{_MONTHS[value.month - 1]}-{value.year % 100:02}"
    return f"{value.year:04}-{value.month:02}-{value.day:02}"
