"""Dates as spreadsheets show them, also where one was typed as a range: 2-6 becomes 6 February."""

import re
from datetime import date, timedelta

from gamereel.base.problems import BadValueError, quoted

_MONTHS = (
    "jan|jän", "feb", "mar|mär|mrz", "apr", "may|mai", "jun",
    "jul", "aug", "sep", "oct|okt", "nov", "dec|dez",
)  # fmt: skip
_NAMED = re.compile(r"(?:([0-9]{1,2})[-./ ]+)?([a-zä]{3,9})\.?(?:[-./ ]+([0-9]{1,2}))?")
_SPELLED = re.compile(
    r"(?:([0-9]{1,2})(?:st|nd|rd|th)?[-./ ]+)?([a-zä]{3,9})\.?"
    r"(?: ([0-9]{1,2})(?:st|nd|rd|th)?)?[-./, ]+(?:20)?([0-9]{2})"
)
_SHORT_YEAR = re.compile(r"^([0-9]{1,2}([-./])[0-9]{1,2}\2)(?=[0-9]{2}$)")
_ISO = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})(?:[ t]00:00(?::00)?)?")
_LOCAL = re.compile(r"([0-9]{1,2})([./])([0-9]{1,2})\2([0-9]{4}|[0-9]{2})(?: 0?0:00(?::00)?)?")
_DAY_ZERO = date(1899, 12, 30)
_DAY_NUMBERS = range(36_526, 51_136)  # 2000 to 2039, as a date shows once its format is cleared


def range_behind_date(text: str, step: int = 1) -> tuple[int, int] | None:
    """The range that was typed, or None if `text` is no date.

    Whether the day or the month came first does not matter, since a range runs upwards.
    A day's bare number counts only if both ends are multiples of `step`.
    """
    word = text.casefold()
    match = _NAMED.fullmatch(word)
    if match and bool(match[1]) != bool(match[3]) and (month := _month(match[2])):
        return _upwards(month, int(match[1] or match[3]))
    if match := _ISO.fullmatch(word):
        return _full_date(text, int(match[3]), int(match[2]), int(match[1]))
    if match := _LOCAL.fullmatch(word):
        day, month = int(match[1]), int(match[3])
        if match[2] == "/":  # either may be the day
            day, month = _upwards(day, month)
        return _full_date(text, day, month, int(match[4]))
    if re.fullmatch("[0-9]{5}", word) and int(word) in _DAY_NUMBERS:
        found = _DAY_ZERO + timedelta(int(word))
        if found.day % step == found.month % step == 0:
            return _full_date(text, found.day, found.month, found.year)
    return None


def in_digits(text: str) -> str:
    """A day with its month's name, a short year or as a bare number, as a catalogue reads it."""
    word = text.casefold()
    if re.fullmatch(r"[0-9]{5}(?:\.[0-9]+)?", word) and int(word[:5]) in _DAY_NUMBERS:
        return str(_DAY_ZERO + timedelta(int(word[:5])))
    match = _SPELLED.fullmatch(word)
    if match and bool(match[1]) != bool(match[3]) and (month := _month(match[2])):
        return f"20{match[4]}-{month}-{match[1] or match[3]}"
    return _SHORT_YEAR.sub(r"\g<1>20", text)


def _month(name: str) -> int | None:
    return next((at for at, names in enumerate(_MONTHS, 1) if re.match(names, name)), None)


def _full_date(text: str, day: int, month: int, year: int) -> tuple[int, int]:
    # The first of a month may have been typed as day and month, or as month and year.
    if day == 1 and year % 100 > month:
        raise BadValueError(
            f"{quoted(text)} is a date that a spreadsheet made of 1-{month} or "
            f"{month}-{year % 100}."
        )
    return _upwards(day, month)


def _upwards(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)
