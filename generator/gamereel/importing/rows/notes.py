"""Notes about people that stand among a game's own words, as in "Azul - lent to Ana"."""

import re
from functools import cache

from gamereel.read.vocabulary.languages import LANGUAGES, listed, vocabulary

SEARCHED_LETTERS = 100  # at the end of a text
_OPENING = r"(?:^| ?[(\[（]|\s[-–—|]+ |[,;:] |[、，：]|(?<=[.!?]) |(?<=。))"
_IN_A_NAME = r"\b (?=[a-z ]+ (?:to|by|an) )"  # where a note needs no sign before it
_LEAD = r"(?i:currently|still|now|derzeit|zurzeit) |at \S+, |an \S+ |\w{1,8}に|已"
_NAME = r" ?[^\Wa-zß-ÿа-я]"
# "Lent", "lent to Ana" and "lent to my sister", but neither "Borrowed Time" nor a whole sentence.
_TO_WHOM = (
    rf"\.?$|[)\]）]| ?[:：(]| [-–—] |(?! from)(?: [a-zà-ÿ]{{1,5}}){{1,2}} (?:{_NAME}|\w+\W*$)"
)
_IN_OTHER_SCRIPTS = rf"(?<=[^\0-ɏ]){_NAME}.{{0,12}}$"


def without_note(text: str, is_name: bool = False) -> tuple[str, bool]:
    """The words before such a note, and whether it says that the game is out."""
    note = _note(is_name).search(text, max(0, len(text) - SEARCHED_LETTERS))
    if not note:
        return text, False
    words = text[: note.start()].rstrip()
    return words + ")" * (words.count("(") > words.count(")")), note["loan"] is not None


@cache
def _note(is_name: bool) -> re.Pattern[str]:
    def any_of(key: str) -> str:
        words = (one for code in LANGUAGES for one in listed(vocabulary(code)["answers"][key]))
        choices = "|".join(map(re.escape, words))
        return "(?i:" + choices.replace(r"\*", r"\w*").replace(":", " ?[:：]") + ")"

    owner = f"{any_of('belongs')}(?:(?<=[:：])|{_NAME})"
    loan = f"(?P<loan>{any_of('loan')})(?:{_TO_WHOM}|{_IN_OTHER_SCRIPTS})"
    opening = f"(?:{_OPENING}|{_IN_A_NAME})" if is_name else _OPENING
    return re.compile(f"{opening}(?:{_LEAD})?(?:{owner}|{loan})")
