"""The --columns option."""

import re
from collections.abc import Mapping, Sequence

from gamereel.base.problems import BadValueError, InputError, Place, near_match, quoted, suggest
from gamereel.importing.entry import TRANSLATABLE
from gamereel.importing.meanings import FIELDS, compact, field_of, without_language
from gamereel.read.catalogue.texts import parse_language

SHOWN_HEADINGS = 60

_OPTION = Place("--columns")
_EXAMPLE = "Write it like --columns name=1,players=3-4,url=Link or --columns name,,players."
_ADD_EXAMPLE = "Write it like --columns +where=Shelf."
_IN_SEVERAL_COLUMNS = ("tags", "players", "available", "private", "publish")
_LETTERS = re.compile(r"[A-Za-z]{1,2}")
_NUMBER = re.compile(r"[0-9]{1,6}")
_RANGE = re.compile(r"(.+?)\s*[-–:+]\s*(.+)")


class NoSuchColumnError(InputError):
    """--columns names a column that the table lacks."""


class Wishes(dict[str, tuple[str, ...]]):
    """The columns for each field, as they were typed. None at all leaves the field out."""

    def __init__(self, columns: Mapping[str, tuple[str, ...]], *, adds: bool) -> None:
        super().__init__(columns)
        self.adds = adds  # to the columns that the header names, instead of replacing them

    def __str__(self) -> str:
        pairs = (f"{field}={one}" for field, typed in self.items() for one in typed or [""])
        return "+" * self.adds + ",".join(pairs)

    def over(self, earlier: "Wishes") -> "Wishes":
        if not self.adds:
            return self
        kept = {field: typed for field, typed in earlier.items() if not self.replaces(field)}
        return Wishes(kept | self, adds=earlier.adds)

    def replaces(self, field: str) -> bool:
        """Whether they leave no room for another column under `field`."""
        whole = field.removeprefix("min-").removeprefix("max-").partition(".")[0]
        related = {"minutes": "hours", "hours": "minutes", "base": "expansion"}.get(whole)
        return not self.keys().isdisjoint((field, whole, related))

    @property
    def headings(self) -> set[str]:
        """Those that they name, in compact form."""
        typed = (one for columns in self.values() for one in columns)
        parts = (part.strip() for one in typed for part in (one, *re.split("[-–:+]", one)))
        words = (part for part in parts if not _NUMBER.fullmatch(part))
        return {compact(word) for word in words if not _LETTERS.fullmatch(word)} - {""}


def parse_columns(option: str | None) -> Wishes:
    if option is None:
        return Wishes({}, adds=True)
    adds = option.lstrip().startswith("+")
    parts = [part.strip().removeprefix("+") for part in re.split("[,;]", option)]
    if "=" in option or adds:
        if stray := next((part for part in parts if part and "=" not in part), None):
            example = _ADD_EXAMPLE if adds else _EXAMPLE
            raise InputError(_OPTION, f'{quoted(stray)} has no "=".', example)
        pairs = [(part.partition("=")[0], part.partition("=")[2].strip()) for part in parts if part]
    else:
        pairs = [(part, str(at)) for at, part in enumerate(parts, 1) if part not in ("", "-", "_")]
    wishes = Wishes({}, adds=adds)
    for word, column in pairs:
        field = _field(word.strip())
        if field in wishes and field not in _IN_SEVERAL_COLUMNS:
            raise twice(field)
        wishes[field] = (*wishes.get(field, ()), column) if column else ()
    has_name = any(typed for field, typed in wishes.items() if field.partition(".")[0] == "name")
    if not has_name and (not adds or "name" in wishes):
        hint = f'{_EXAMPLE}\nTo add to the columns that are recognised, start with "+".'
        raise InputError(_OPTION, "It does not say which column holds the name.", hint)
    return wishes


def twice(field: str) -> InputError:
    hint = "For a range in two columns, write players=3-4 or min-players,max-players."
    return InputError(_OPTION, f'"{field}" is there twice.', hint)


def _field(word: str) -> str:
    bare, dot, language = word.rpartition(".")
    if dot and bare in FIELDS:
        if bare not in TRANSLATABLE:
            hint = f"Only these have one: {', '.join(TRANSLATABLE)}."
            raise InputError(_OPTION, f'"{bare}" has no language.', hint)
        try:
            return f"{bare}.{parse_language(language)}"
        except BadValueError as error:
            raise InputError(_OPTION, error.message, error.hint) from None
    if field := word if word in FIELDS else field_of(word):
        return field
    raise InputError(_OPTION, f"{quoted(word)} is not a field.", suggest(word, FIELDS))


def wished_columns(wishes: Wishes, labels: Sequence[str], width: int) -> list[tuple[str, int]]:
    """Each field with its column, counting from 0."""
    found = []
    for name, typed in ((name, one) for name, columns in wishes.items() for one in columns):
        ends, field = _RANGE.fullmatch(typed), "minutes" if name == "hours" else name
        if ends and field in ("players", "minutes") and by_label(typed, labels) is None:
            found.append((f"min-{field}", _column(ends[1], labels, width)))
            found.append((f"max-{field}", _column(ends[2], labels, width)))
            continue
        found.append((field, _column(typed, labels, width)))
        if field in TRANSLATABLE:  # "where=Shelf" also means "Shelf (DE)"
            for at, (bare, code) in enumerate(map(without_language, labels)):
                if code and compact(bare) == compact(typed) and f"{field}.{code}" not in wishes:
                    found.append((f"{field}.{code}", at))
    return found


def by_label(typed: str, labels: Sequence[str]) -> int | None:
    if typed in labels:
        return labels.index(typed)
    words = [*map(compact, labels), *(compact(without_language(one)[0]) for one in labels)]
    is_there = compact(typed) and compact(typed) in words
    return words.index(compact(typed)) % len(labels) if is_there else None


def as_typed(number: int, heading: str, headings: Sequence[str]) -> str:
    """A column by its heading, which an update can follow, unless only its number is safe."""
    is_plain = re.fullmatch(r"[^\W\d][\w-]{2,}", heading) and headings.count(heading) == 1
    return heading if is_plain else str(number)


def _column(typed: str, labels: Sequence[str], width: int) -> int:
    if _NUMBER.fullmatch(typed):
        number = int(typed)
    elif (column := by_label(typed, labels)) is not None:
        return column
    elif _LETTERS.fullmatch(typed):
        number = sum((ord(letter) - 64) * 26**at for at, letter in enumerate(typed.upper()[::-1]))
    else:
        spelled = {label.casefold(): label for label in labels if label}
        if match := near_match(typed, spelled):
            hint = f"Did you mean {quoted(spelled[match])}?"
        else:
            known = ", ".join(quoted(one, 30) for one in list(spelled.values())[:SHOWN_HEADINGS])
            hint = f"Use a column's number{f', or one of {known}' if known else ''}."
        raise NoSuchColumnError(_OPTION, f"No column is headed {quoted(typed)}.", hint)
    if not 1 <= number <= width:
        message = f"There is no column {typed}."
        raise NoSuchColumnError(_OPTION, message, f"The list has columns 1 to {width}.")
    return number - 1
