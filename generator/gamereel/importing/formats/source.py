"""A file as each reader gets it."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from gamereel.base.problems import InputError, Place
from gamereel.read.text import SavedText, as_saved

SAMPLE_LETTERS = 100_000  # from the top, which tell the format

_FORMS = {
    "csv": "table", "tsv": "table", "tab": "table",
    "md": "markdown", "markdown": "markdown", "mdx": "markdown", "org": "markdown",
    "json": "json", "jsonl": "json", "ndjson": "json",
    "yaml": "yaml", "yml": "yaml", "toml": "toml",
    "xml": "xml", "html": "html", "htm": "html",
}  # fmt: skip
_OFTEN_MISNAMED = ("", "table", "xml", "html")
_FENCE = re.compile(r"\s*+```(\w*)\n(.*\n)```\s*", re.DOTALL)


@dataclass(frozen=True)
class Source:
    data: bytes
    file: str
    sheet: str | None = None
    encoding: str | None = None

    @property
    def ending(self) -> str:
        return PurePath(self.file).suffix.lower().lstrip(".")

    @cached_property
    def saved(self) -> SavedText:
        return as_saved(self.data, self.file, encoding=self.encoding, western_odds=1)

    @cached_property
    def _unfenced(self) -> tuple[str, str]:
        text = self.saved.plain.rstrip("\x1a")  # DOS ends files with that
        if not text.strip():
            hint = "Save or export the list again."
            raise InputError(Place(self.file), "The file is empty.", hint, "empty")
        form = _FORMS.get(self.ending, "")
        if (fence := _FENCE.fullmatch(text)) and "\n```" not in fence[2]:  # copied from a chat
            text = "\n" * text.count("\n", 0, fence.start(2)) + fence[2]
            form = _FORMS.get(fence[1].lower(), form)
        return text, form

    @property
    def text(self) -> str:
        return self._unfenced[0]

    @property
    def form(self) -> str:
        """What the file's name promises, if anything."""
        return self._unfenced[1]

    @property
    def top(self) -> str:
        return self.text[:SAMPLE_LETTERS]

    def is_like(self, form: str, start: re.Pattern[str]) -> bool:
        return self.form == form or (self.form in _OFTEN_MISNAMED and bool(start.match(self.top)))

    def too_large(self, what: str) -> InputError:
        hint = "Split it into smaller lists."
        return InputError(Place(self.file), f"The file has over {what}.", hint, "too-large")
