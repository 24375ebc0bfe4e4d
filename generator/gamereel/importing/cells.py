"""How a list's cell holds each sort of value, where that differs from a catalogue."""

import re

from gamereel.base.problems import BadValueError, quoted
from gamereel.importing.meanings import MAX_WORDS, field_of
from gamereel.importing.table import Cell
from gamereel.read.catalogue import ratings, values
from gamereel.read.vocabulary.wording import answer, mentions

BGG_PAGE = "https://boardgamegeek.com/boardgame/"
SHEET_ERROR = re.compile(
    r"#(?:\w/\w|NV|[¡¿]?[A-ZÀ-ŽА-Я/0_.]{3,11}[!?]|#+)|Err:[0-9]{3}|Loading(?:\.{3}|…)"
)
ZERO = re.compile("0+(?:[.,]0+)?")  # BoardGameGeek's "unknown"

_ADDRESS = re.compile(r"https?://[^\s/@]+(?:/\S*)?")
_LINK = re.compile(r"https?://|www\.", re.IGNORECASE)
_BGG_ID = re.compile(r"https?://(?:www\.)?boardgamegeek\.com/\w+/([0-9]{1,9})(?:[/?#]|$)")
_NOTHING = re.compile(r"[-–—?./]*|\[\]")
_STEAM_APP = re.compile(r"steam://\w+/([0-9]{1,10})")
_WEB_ONLY = "Only web pages can be linked. Put the address of the game's page in the list."
_EXPONENT = re.compile(r"[0-9](?:\.[0-9]{1,15})?e\+?0{0,2}[0-4]", re.IGNORECASE)
_AS_IN_PYTHON = re.compile(r"""\[['"](.*)['"]\]""")
_SEPARATORS = ("[;；|]", "[,，、،]")
_OUTSIDE_BRACKETS = r"(?![^()（）]{0,100}[)）])"
_SLASH = r"(?<=\w\w) ?[/／] ?(?=\w\w)"  # not the one in "Q/A"


def is_nothing(cell: Cell) -> bool:
    return not cell.link and bool(_NOTHING.fullmatch(cell.text) or answer(cell.text, "unknown"))


def flag(text: str) -> bool | None:
    said = answer(text, "yes", "no")
    return said == "yes" if said else None


def leading_flag(text: str) -> bool | None:
    """Also of "yes, for now" and "no (ask Ana)"."""
    return flag(re.split("[ ,;(（]", text, maxsplit=1)[0])


def is_link(text: str) -> bool:
    return bool(_LINK.match(text))


def says_lent(text: str) -> bool:
    """As "On loan", "Out: Ana" and "lent to Ana" do."""
    said = answer(re.split(r" [-–—(]|[:,]", text)[0], "available", "lent")
    return said == "lent" if said else mentions(text, "answers", "loan")


def names_a_borrower(text: str) -> bool:
    """Under "On loan" or "Borrower", a yes, a name and a date all say that the game is out."""
    is_in = flag(text) is False or answer(text, "available", "unknown") or _NOTHING.fullmatch(text)
    return not is_in


def words(cell: Cell) -> str:
    if SHEET_ERROR.fullmatch(cell.text):
        raise BadValueError(f"{quoted(cell.text)} is a spreadsheet's error.")
    return cell.text


def address(typed: str) -> str:
    """A relative link would point into the new site, where its page is not."""
    if re.search(r"\s(?:https?://|www\.|\()", typed):
        typed = re.split(r"[,;]?\s", typed)[0]
    try:
        link = values.parse_link(typed)
    except BadValueError as error:
        app = _STEAM_APP.match(typed)
        page = f", such as https://store.steampowered.com/app/{app[1]}" if app else ""
        raise BadValueError(error.message, f"{_WEB_ONLY.rstrip('.')}{page}.") from None
    if not link.startswith(("http://", "https://")):
        raise BadValueError(f"{quoted(typed)} is not a web address.", _WEB_ONLY)
    if "@" in link.split("/")[2]:
        raise BadValueError(
            "The link holds a user name or a password.", "Put it in the list without them."
        )
    return link


def link_in(cell: Cell) -> str:
    return address(cell.link or (*cell.items, cell.text)[0])


def bgg_page(cell: Cell) -> str | None:
    if number := re.fullmatch(r"([0-9]{1,9})(?:\.0)?", cell.text):
        return BGG_PAGE + number[1] if int(number[1]) else None
    return address(cell.link or cell.text)


def bgg_id(link: str) -> int | None:
    found = _BGG_ID.match(link)
    return int(found[1]) if found else None


def _listed(cell: Cell) -> list[str] | None:
    """The parts of a cell that is a list by its form."""
    if cell.items:
        return list(cell.items)
    if quoted_parts := _AS_IN_PYTHON.fullmatch(words(cell)):
        return re.split(r"""['"], ?['"]""", quoted_parts[1])
    return None


def _tidied(parts: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (part.strip().removeprefix("- ") for part in parts))))


def titles(cell: Cell) -> tuple[str, ...]:
    """Names, which may hold commas if something stronger parts them."""
    parts = _listed(cell) or cell.prose.split("\n")
    for separator in _SEPARATORS:
        if len(parts) == 1 and not cell.items:
            parts = re.split(separator + _OUTSIDE_BRACKETS, parts[0])
    return _tidied(parts)


def categories(cell: Cell) -> tuple[str, ...]:
    parts = _listed(cell)
    if parts is None:
        parts = re.split(f"(?:\n|{'|'.join(_SEPARATORS)}){_OUTSIDE_BRACKETS}", cell.prose)
        if len(parts) == 1:
            parts = re.split(_SLASH + _OUTSIDE_BRACKETS, parts[0])
    return _tidied(parts)


def headcounts(text: str) -> tuple[int, ...]:
    """Of BoardGameGeek's "3,4,4+", the last means more than the box allows."""
    lead = re.match(r"\D*", text)
    if lead and field_of(lead[0]) == "best":  # "Best with 3 players"
        text = text[lead.end() :]
    return () if ZERO.fullmatch(text) else ratings.parse_headcounts(re.sub(r", ?\d+\+$", "", text))


def without_exponent(text: str) -> str:
    return f"{float(text):g}" if _EXPONENT.fullmatch(text) else text


def weight(cell: Cell) -> float | None:
    said = [word for word in cell.text.split()[:MAX_WORDS] if field_of(word) != "weight"]
    text = without_exponent(" ".join(said) or cell.text)  # of "Low complexity", the first word
    return None if ZERO.fullmatch(text) else round(ratings.parse_weight(text), 4)


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def named_after(address: str) -> str:
    """What to call a game that has only a link."""
    return re.sub(r"^https?://(www\.)?|/$", "", address)
