"""The rules for columns whose numbers may mean something else than their heading suggests."""

import re
from collections.abc import Iterator, Sequence

from gamereel.importing.plan.column import Column, Columns
from gamereel.importing.plan.looks import as_ranges
from gamereel.importing.plan.proposals import SURE, Proposal, Reason, standing
from gamereel.importing.rows.values import day_order, read_cell
from gamereel.read.catalogue.ratings import HEAVIEST, LIGHTEST
from gamereel.read.vocabulary.languages import folded

ODD_SHARE = 0.02  # of a long column may be slips
LIGHTEST_BOX_GRAMS = 50
MIN_DOUBTFUL_ROWS = 3
MAX_HOURS = 12  # in a column of times with fractions
MAX_DOUBTFUL_MINUTES = 5  # a column of whole numbers up to this may count hours, or be a scale
LONGEST_USUAL_MINUTES = 600
ROUNDED_FROM_MINUTES = 20  # a box gives longer times in fives
MAX_EXACT_PLAYERS = 4  # few games are for exactly a larger number
MIN_LONE_HEADCOUNTS, MANY_LONE_HEADCOUNTS = 4, 20

_NUMBER = re.compile(r"[0-9]{1,6}(?:[.,][0-9]{1,20})?")
_CLOCKED = re.compile(r"[0-9]+[.,][0-9]{3,}")
_MASS = re.compile(r"[0-9.,]+ ?(?:k?g|gr|gramm?s?|kilos?|lbs?|oz|к?г|гр|[千公]?[克斤]|كغ)\.?")


def weights_on_other_scales(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """A complexity runs from 1 to 5, and zero stands for unknown."""
    for one in standing(before, "weight"):
        column = columns[one.column]
        numbers = _numbers(column)
        masses = sum(number < LIGHTEST or number >= LIGHTEST_BOX_GRAMS for number in numbers)
        masses += column.count(lambda text: _MASS.fullmatch(folded(text)))
        if masses > ODD_SHARE * len(column.sample):
            yield one.against(Reason.MASS)
        elif sum(number > HEAVIEST for number in numbers) > max(1, ODD_SHARE * len(numbers)):
            yield one.against(Reason.SCALE)


def times_of_other_things(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    times = standing(before, "minutes")
    for one in times:
        if _is_time_played(columns[one.column], columns.have_word("played")):
            yield one.against(Reason.TIME_PLAYED)
    timed = [columns[one.column] for one in times]
    longest, has_fractions = _longest_bare_time(timed)
    says_min = all("low" in column.roles for column in timed)
    is_small = 0 < longest <= MAX_DOUBTFUL_MINUTES and not has_fractions and not says_min
    if is_small and len(timed[0].cells) >= MIN_DOUBTFUL_ROWS:
        yield from (one.against(Reason.NO_UNIT) for one in times)


def are_hours(times: Sequence[Column]) -> bool:
    """Nobody times a game as half a minute, so 0.5, 3 and 1 are hours."""
    longest, has_fractions = _longest_bare_time(times)
    return has_fractions and longest <= MAX_HOURS


def ends_of_ranges(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    """Lone numbers are the start of a range whose end has no heading, or else its end."""
    for fact in ("players", "minutes"):
        found = standing(before, fact)
        if not found or found[0].reason is Reason.GIVEN or any(one.field != fact for one in found):
            continue
        column, after = columns[found[0].column], columns[found[0].column + 1 :]
        if after and after[0].label in ("", column.label) and as_ranges(column, after[0]):
            if column.texts != after[0].texts:
                yield Proposal(after[0].index, f"max-{fact}", SURE + 3, Reason.RANGE_END)
        elif fact == "players" and _are_lone_headcounts(column):
            yield Proposal(column.index, "max-players", SURE + 3, Reason.MOST_PLAYERS)


def days_in_no_order(columns: Columns, before: Sequence[Proposal]) -> Iterator[Proposal]:
    for one in standing(before, "added"):
        texts = columns[one.column].texts
        has_year_last = any(re.match(r"\d\d?[/-]\d", text) for text in texts)
        if has_year_last and day_order(texts, columns.language) is None:
            yield one.against(Reason.DAY_OR_MONTH)


def _are_lone_headcounts(column: Column) -> bool:
    counts = _numbers(column)
    if len(counts) < MIN_LONE_HEADCOUNTS or column.count(re.compile(r"\d").search) > len(counts):
        return False
    is_long = (
        len(counts) >= MANY_LONE_HEADCOUNTS and sum(one > 2 for one in counts) > len(counts) / 2
    )
    return len(set(counts)) > 1 and (is_long or sum(one > MAX_EXACT_PLAYERS for one in counts) > 1)


def _is_time_played(column: Column, is_in_a_log: bool) -> bool:
    """A box gives a round figure, and a clock that ran while someone played does not."""
    in_hours = "hours" in column.roles or any(number % 1 for number in _numbers(column))
    reads = (read_cell("minutes", cell, in_hours=in_hours).value for cell in column.sample)
    times = [one.low for one in reads if one]
    clocked = column.count(_CLOCKED.fullmatch)
    long = [time > LONGEST_USUAL_MINUTES for time in times]
    odd = [time > ROUNDED_FROM_MINUTES and time % 5 > 0 for time in times]
    count = len(times) + clocked
    if is_in_a_log:
        return sum(map(max, long, odd)) + clocked > count / 4
    return (
        count >= MIN_DOUBTFUL_ROWS and (clocked > 0 or any(long)) and sum(odd) + clocked > count / 2
    )


def _number(text: str) -> float | None:
    word = folded(text)
    return float(word.replace(",", ".")) if _NUMBER.fullmatch(word) else None


def _numbers(column: Column) -> list[float]:
    return [number for cell in column.sample if (number := _number(cell.text))]


def _longest_bare_time(columns: Sequence[Column]) -> tuple[float, bool]:
    """The largest number that has no unit, and whether any has a fraction.

    Whole numbers beside times that have a unit are minutes, and give 0.
    """
    if any(column.roles & {"hours", "minutes"} or column.parts for column in columns):
        return 0, False
    texts = {text for column in columns for text in column.texts if re.search(r"\d", text)}
    spans = [[*map(_number, re.split("[-–]", text.rstrip("+")))] for text in texts]
    numbers = [end for span in spans for end in ([None] if None in span else span)]
    known = [one for one in numbers if one]
    has_fractions = any(one % 1 for one in known)
    is_bare = known and (has_fractions or None not in numbers)
    return (max(known), has_fractions) if is_bare else (0, False)
