"""What columns seem to hold, from their cells alone."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import median

from gamereel.base.problems import BadValueError
from gamereel.base.site import Range
from gamereel.importing.cells import is_link
from gamereel.importing.meanings import ASPECT
from gamereel.importing.plan.column import NEARLY_ALL, Column
from gamereel.read.catalogue.values import parse_minutes, unit_of
from gamereel.read.vocabulary.wording import answer

MAX_NOTE_LETTERS = 200

_AMONG_WORDS = re.compile(r"[\w.+-]++@[\w.-]+\w|\+?\d[\d ()./-]+\d")
_NOT_A_NAME = re.compile(r"[\W\d_]*|\w|\w{0,3}[-_ .]?\d+|\S+@\S+|\S+\.(?:jpe?g|png|pdf)")
_EMAIL = re.compile(r"[^\s@/]+@[^\s@]+\.\w+")
_PHONE = re.compile(r"(?:\+|\(?0(?!\d{12}))[\d ()./-]{7,18}|\(?\d{3}\)?[ -](?:\d{3}[ -])?\d{4}")
_DATE = re.compile(r"[0-9]{1,4}([-./])[0-9]{1,2}\1[0-9]{1,4}")


def may_be_name(text: str) -> bool:
    is_other = _NOT_A_NAME.fullmatch(text) or is_link(text) or answer(text, "yes", "no")
    return not is_other and not (text[0].isdecimal() and unit_of(text))


def is_date(text: str) -> bool:
    return bool(_DATE.match(text))


def is_flag(text: str) -> bool:
    return not text.isdecimal() and bool(answer(text, "yes", "no"))


def is_contact(text: str) -> bool:
    """An email address or a phone number. Shelf marks and barcodes are digits too."""
    is_phone = _PHONE.fullmatch(text) and not text.isdecimal() and not is_date(text)
    return bool(is_phone or _EMAIL.fullmatch(text))


def mentions_a_contact(text: str) -> bool:
    return is_contact(text) or any(map(is_contact, _AMONG_WORDS.findall(text[:MAX_NOTE_LETTERS])))


def guess_facts(columns: Sequence[Column], known: Mapping[str, int]) -> dict[str, int]:
    """The link, players, minutes and age, as far as `known` lacks them. Never words."""
    found = dict(known)

    def free(field: str) -> list[Column]:
        unknown = (one for one in columns if one.cells and one.field in ("", "low", "high", ASPECT))
        is_found = any(one.endswith(field) for one in found)
        return [] if is_found else [one for one in unknown if one.index not in found.values()]

    def take(field: str, fitting: Iterable[Column]) -> None:
        if column := next(iter(fitting), None):
            found[field] = column.index

    take("url", (one for one in free("url") if one.holds_links))
    for field in _LOOKS:
        take(field, (one for one in free(field) if _has_unit(one, field)))
    for field, looks_right in _LOOKS.items():
        # Only beside a number of players do further small numbers look like a game's.
        if field != "players" and not any(one.endswith("players") for one in found):
            break
        for low, high in pairwise(free(field) if field != "age" else ()):
            if high.index == low.index + 1 and looks_right(as_ranges(low, high)):
                found |= {f"min-{field}": low.index, f"max-{field}": high.index}
                break
        take(field, (one for one in free(field) if looks_right(ranges_in(one))))
    return {field: at for field, at in found.items() if field not in known}


def _has_unit(column: Column, field: str) -> bool:
    return column.share(lambda text: unit_of(text) == field) > 0.5


def _range(text: str) -> Range | None:
    try:
        return parse_minutes(text)
    except BadValueError:
        return None


def ranges_in(column: Column) -> list[Range]:
    """Its numbers, if nearly all its cells are numbers."""
    found = [one for cell in column.sample if (one := _range(cell.text))]
    return found if len(found) >= NEARLY_ALL * len(column.sample) else []


def as_ranges(low: Column, high: Column) -> list[Range]:
    """The ranges that two columns of plain numbers span, if nearly all run upwards."""
    if not (ranges_in(low) and ranges_in(high)):
        return []
    texts = ((row[low.index].text, row[high.index].text) for row in low.rows)
    pairs = [pair for pair in texts if all(len(one) < 6 and one.isdecimal() for one in pair)]
    found = [Range(int(one), int(other)) for one, other in pairs if int(one) <= int(other)]
    return found if len(found) >= 0.95 * len(pairs) else []


def _like_players(ranges: Sequence[Range]) -> bool:
    spans = [one for one in ranges if one.high != one.low]
    is_small = bool(spans) and median(one.low for one in ranges) <= 4
    return is_small and median(one.high or one.low for one in ranges) <= 12


def _like_minutes(ranges: Sequence[Range]) -> bool:
    rounded = sum(one.low % 5 == 0 for one in ranges)
    is_long = bool(ranges) and 12 < median(one.high or one.low for one in ranges) <= 240
    return is_long and rounded >= NEARLY_ALL * len(ranges)


def _like_ages(ranges: Sequence[Range]) -> bool:
    ages = [one.low for one in ranges]
    return bool(ages) and 5 <= median(ages) <= 14 and max(ages) <= 21


_LOOKS = {"players": _like_players, "minutes": _like_minutes, "age": _like_ages}
