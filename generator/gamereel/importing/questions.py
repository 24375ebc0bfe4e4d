"""What an import asks before it publishes a reading that it is not sure of."""

import hashlib
from dataclasses import dataclass
from typing import Literal

KEY_LETTERS = 8

Needs = Literal["columns", "sheet", "confirm"]


@dataclass(frozen=True, slots=True)
class Choice:
    """An answer, as the whole options to import with. None leaves an option as it was."""

    code: str
    label: str
    subject: str = ""  # the sheet or the column that it chooses
    columns: str | None = None
    sheet: str | None = None


@dataclass(frozen=True, slots=True)
class Question:
    code: str
    message: str
    needs: Needs = "confirm"
    hint: str = ""
    columns: tuple[int, ...] = ()  # that it is about, counting from 1
    examples: tuple[str, ...] = ()  # from the cells, and so only for the list's owner
    choices: tuple[Choice, ...] = ()  # the first is the reading that is shown
    row: int | None = None

    @property
    def key(self) -> str:
        """By which a yes is remembered, for as long as the question stays the same."""
        asked = "\0".join((self.code, self.message, *self.examples))
        return f"{self.code}-{hashlib.sha256(asked.encode()).hexdigest()[:KEY_LETTERS]}"
