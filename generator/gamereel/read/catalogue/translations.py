"""Fills in a text for every language of the site, and sums up what was missing."""

from gamereel.base.problems import Place, Problems
from gamereel.base.site import Text
from gamereel.read.catalogue.texts import TypedText


class Translator:
    def __init__(self, languages: tuple[str, ...]) -> None:
        self.languages = languages
        self._missing: list[tuple[str, Place]] = []
        self._unused: dict[str, Place] = {}

    def complete(self, typed: TypedText) -> Text:
        given = typed.by_language
        if "" in given:
            return dict.fromkeys(self.languages, given[""])
        found = {code: given.get(code) or given.get(_family(code)) for code in self.languages}
        self._missing += [(code, typed.place) for code, text in found.items() if not text]
        for code in given:
            if all(code not in (wanted, _family(wanted)) for wanted in self.languages):
                self._unused.setdefault(code, typed.place)
        fallback = found[self.languages[0]] or next(iter(given.values()))
        return {code: text or fallback for code, text in found.items()}

    def report(self, problems: Problems) -> None:
        if self._missing:
            count = len(self._missing)
            codes = ", ".join(dict.fromkeys(code for code, _ in self._missing))
            lines = sorted({place.line or 0 for _, place in self._missing})
            listed = ", ".join(map(str, lines[:8])) + (" …" if len(lines) > 8 else "")
            problems.warn(
                min((place for _, place in self._missing), key=lambda place: place.line or 0),
                f"{count} translation{' is' if count == 1 else 's are'} missing ({codes}); "
                "the default language is shown instead.",
                f"See line{'s' if len(lines) > 1 else ''} {listed}.",
                code="untranslated",
            )
        if self._unused:
            problems.warn(
                next(iter(self._unused.values())),
                f"Texts in {', '.join(self._unused)} are given, but the site does not show them.",
                f"Under site, write: languages: [{', '.join([*self.languages, *self._unused])}]",
                code="unshown",
            )


def _family(code: str) -> str:
    return code.partition("-")[0]
