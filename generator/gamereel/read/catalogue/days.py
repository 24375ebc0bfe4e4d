"""A day of the calendar, as people type it."""

import re
from datetime import date

from gamereel.base.problems import BadValueError, quoted
from gamereel.read.vocabulary.languages import folded

_HINT = "Write the year, the month and the day, like 2027-01-05."
_TIME = r"(?:[ t,]+[0-9]{1,2}:[0-9]{2}[0-9:.+ apmz-]{0,20})?"  # which is dropped
_YEAR_FIRST = re.compile(
    rf"([0-9]{{4}}) ?[-/.年] ?([0-9]{{1,2}}) ?[-/.月] ?([0-9]{{1,2}})日?{_TIME}"
)
_YEAR_LAST = re.compile(rf"([0-9]{{1,2}})([-/.]) ?([0-9]{{1,2}})\2 ?([0-9]{{4}}){_TIME}")
MONTHS = 12


def parse_day(typed: str, is_day_first: bool | None = None) -> date:
    """`is_day_first` settles a date such as 5/1/2027, where the caller has seen others like it."""
    text = folded(typed).strip()
    if match := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, match.groups())
    elif match := _YEAR_LAST.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        if match[2] == "." or first == second or max(first, second) > MONTHS:
            is_day_first = match[2] == "." or second <= MONTHS
        if is_day_first is None:
            message = f"{quoted(typed)} does not say which is the day, and which the month."
            hint = f"Write {year}-{second:02}-{first:02} or {year}-{first:02}-{second:02}."
            raise BadValueError(message, hint)
        day, month = (first, second) if is_day_first else (second, first)
    else:
        raise BadValueError(f"{quoted(typed)} is not a date.", _HINT)
    try:
        return date(year, month, day)
    except ValueError:
        raise BadValueError(f"There is no such day as {quoted(typed)}.", _HINT) from None
