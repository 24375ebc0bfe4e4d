"""Words in any script: folding them, and telling which way they run."""

import re
import unicodedata

_WORD = re.compile(r"[a-z0-9]+")
_APOSTROPHES = re.compile("['’]")
_LAST_LATIN = "\u024f"


def words(text: str) -> list[str]:
    """The words of `text` in lower case, Latin letters without their accents."""
    folded = _APOSTROPHES.sub("", unicodedata.normalize("NFKD", text).casefold())
    if folded.isascii():
        return _WORD.findall(folded)
    kept = [" "]
    for character in folded:
        category = unicodedata.category(character)[0]
        if category != "M":
            kept.append(character if category in "LN" else " ")
        elif kept[-1] > _LAST_LATIN:  # in other scripts a mark may be a vowel
            kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept)).split()


def direction(text: str) -> str | None:
    """Which way the text runs, "ltr" or "rtl", by the first letter that has a direction."""
    for character in text:
        kind = unicodedata.bidirectional(character)
        if kind in ("L", "R", "AL"):
            return "ltr" if kind == "L" else "rtl"
    return None
