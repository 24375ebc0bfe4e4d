"""One imported game: a value or None for each field that an import may fill."""

from dataclasses import dataclass, field, make_dataclass
from typing import TYPE_CHECKING, Any

from gamereel.base.fields import Value
from gamereel.base.site import GAME_FIELDS

IMPORTED_FIELDS = tuple(one for one in GAME_FIELDS if one.imported != "never")
TRANSLATABLE = tuple(
    one.key
    for one in IMPORTED_FIELDS
    if one.value in (Value.TEXT, Value.TEXTS, Value.PROSE, Value.KIND, Value.TAGS)
)


@dataclass(frozen=True, slots=True)
class Remark:
    field: str
    message: str  # may quote the cell, so it is only for the list's owner
    left_out: bool = True
    hint: str = ""

    @property
    def comment(self) -> str:
        """For the catalogue, which goes into git, where no private cell may follow it."""
        fate = "could not be read" if self.left_out else "may have been misread"
        return f"# Check {self.field}: the list's cell {fate}."


@dataclass(slots=True)
class _Named:
    name: str
    remarks: list[Remark] = field(default_factory=list)
    bgg: int | None = None  # BoardGameGeek's id
    in_languages: "dict[str, Entry]" = field(default_factory=dict)  # as each one's columns give it
    untranslated: set[str] = field(default_factory=set)  # as "rules.de", where another stands in
    expansion_players: dict[str, Any] = field(default_factory=dict)  # by an expansion's name


if TYPE_CHECKING:

    class Entry(_Named):
        """Has an attribute for each key in IMPORTED_FIELDS. Texts are plain strings."""

        def __getattr__(self, key: str) -> Any: ...
        def __setattr__(self, key: str, value: Any) -> None: ...

else:
    _values = [(one.key, Any, None) for one in IMPORTED_FIELDS[1:]]
    Entry = make_dataclass("Entry", _values, bases=(_Named,), slots=True)
