"""What the user says about how to read a list."""

from dataclasses import dataclass, replace

from gamereel.base.problems import BadValueError, InputError, Place
from gamereel.importing.wishes import Wishes, parse_columns
from gamereel.read.catalogue.texts import parse_language


@dataclass(frozen=True, slots=True)
class Options:
    columns: str | None = None
    sheet: str | None = None
    hidden: bool = False
    encoding: str | None = None
    language: str | None = None
    accepted: frozenset[str] = frozenset()  # the keys of questions that were answered with yes
    yes: bool = False  # to whatever this reading would ask

    def over(self, remembered: "Options") -> "Options":
        """These, with the remembered ones where they say nothing. "+" adds to those."""
        columns = remembered.columns if self.columns is None else self.columns
        if self.columns and remembered.columns and self.wishes.adds:
            columns = str(self.wishes.over(remembered.wishes))
        return replace(
            self,
            columns=columns or None,
            sheet=(remembered.sheet if self.sheet is None else self.sheet) or None,
            hidden=self.hidden or remembered.hidden,
            encoding=self.encoding or remembered.encoding,
            language=self.language or remembered.language,
            accepted=self.accepted | remembered.accepted,
        )

    @property
    def wishes(self) -> Wishes:
        return parse_columns(self.columns)

    @property
    def languages(self) -> tuple[str, ...]:
        typed = [] if self.language is None else self.language.split(",")
        try:
            return tuple(dict.fromkeys(map(parse_language, typed)))
        except BadValueError as error:
            raise InputError(Place("--language"), error.message, error.hint) from None
