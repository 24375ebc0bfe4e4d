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


if TYPE_CHECKING:

    class Entry:
        """Has an attribute for each key in IMPORTED_FIELDS. Texts are plain strings."""

        name: str
        remarks: list[Remark]
        bgg: int | None  # BoardGameGeek's id
        in_languages: "dict[str, Entry]"  # the same game, as each language's columns give it
        untranslated: set[str]  # such as "rules.de", where another language's text stands in
        expansion_players: dict[str, Any]  # by an expansion's name

        def __init__(self, name: str, **values: Any) -> None: ...
        def __getattr__(self, key: str) -> Any: ...
        def __setattr__(self, key: str, value: Any) -> None: ...

else:
    _attributes = [
        "name",
        *((one.key, Any, None) for one in IMPORTED_FIELDS[1:]),
        ("remarks", list, field(default_factory=list)),
        ("bgg", Any, None),
        ("in_languages", dict, field(default_factory=dict)),
        ("untranslated", set, field(default_factory=set)),
        ("expansion_players", dict, field(default_factory=dict)),
    ]
    Entry = make_dataclass("Entry", _attributes, namespace={"__module__": __name__}, slots=True)
