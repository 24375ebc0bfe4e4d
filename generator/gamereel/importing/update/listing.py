"""The newer list, as a merge compares it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gamereel.editing.records import as_read
from gamereel.importing.catalogue_text import written_values
from gamereel.importing.collect import Collection
from gamereel.importing.entry import Entry
from gamereel.importing.update.fingerprints import Fingerprint, fingerprint
from gamereel.importing.update.slots import Slots

_FILLS = {"bgg": "url", "coop": "mode", "hours": "minutes"}
_FILLS |= {"expansion": "expansions", "base": "expansions"}


@dataclass(frozen=True, slots=True)
class Listing:
    entries: Sequence[Entry]
    games: Sequence[Fingerprint]  # one for each entry
    hidden: Sequence[Fingerprint]
    slots: Slots
    withdrawn: frozenset[str]  # fields or slots that --columns says to leave empty


def listing_of(found: Collection, language: str = "") -> Listing:
    """`language` is the site's default."""
    slots = Slots(set(_filled(found)), language)
    emptied = (field for field, typed in found.wishes.items() if not typed)
    return Listing(
        found.entries,
        [_game(entry, slots) for entry in found.entries],
        [_game(entry, slots) for entry in found.games.hidden],
        slots,
        frozenset(map(filled_by, emptied)) - slots.filled,
    )


def filled_by(column: str) -> str:
    """The slot that a column fills, given by its word in --columns."""
    return _FILLS.get(column, column.removeprefix("min-").removeprefix("max-"))


def _filled(found: Collection) -> Iterator[str]:
    """A column stands for the language in its heading, even if it is its field's only one."""
    for plan in found.with_columns:
        yield from (filled_by(one.fact) for one in plan.taken)
        for at, fields in plan.fields.items():
            heading = plan.evidence[at].heading
            code = heading.language if heading else ""
            for one in fields:
                yield filled_by(f"{one}.{code}" if code and "." not in one else one)


def _game(entry: Entry, slots: Slots) -> Fingerprint:
    values = slots.split(as_read(written_values(entry)))
    given = {slot: value for slot, value in values.items() if slot not in entry.untranslated}
    return fingerprint(entry.name, given, entry.bgg)
