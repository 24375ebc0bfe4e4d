"""Values as people type them: ranges, sizes, links, yes and no."""

import math
import re
from contextlib import suppress
from urllib.parse import urlsplit

from gamereel.base.problems import BadValueError, quoted, suggest
from gamereel.base.site import MODES, Range
from gamereel.read.vocabulary.languages import folded
from gamereel.read.vocabulary.wording import UNITS, answer, in_english

MAX_AGE = 99
MAX_VALUE_LETTERS = 100

# The words here are those that `in_english` gives.
_BETWEEN = r" ?(?:[-‐‑‒–—−~〜]{1,2}|\.{2,3}|to|or) ?"
_FROM = r"(?:from|onwards|min|>=|≥) ?"
_UP_TO = r"(?:within|to|under|<=?|≤) ?"
_OR_MORE = r" ?(?:\+|onwards|(?:[~〜]|to)$|(?:[-–]|to) ?∞)"
_FRACTIONS = str.maketrans({"½": ".5", "¼": ".25", "¾": ".75"})
_SIGNS = {"1/2": "½", "1/4": "¼", "3/4": "¾"}
_SLASHED = re.compile(r"(?<![0-9])(?:1[/⁄][24]|3[/⁄]4)(?![0-9])")
_WHOLE = re.compile(r"([0-9]{1,5})(?:[.,]00?)?")
_DURATION = re.compile(
    r"(?P<amount>[0-9]{1,5}(?:[.,][0-9]{1,2})?) ?"
    r"(?:(?P<hours>h) ?(?:and )?(?P<more>[0-9]{1,2})?)? ?(?P<unit>min|['′]|(?<!h )s)?"
)
_CLOCK = re.compile(r"([0-9]):([0-5][0-9]) ?h")
# Nobody means 1.30 h as 78 minutes. But 1.25 h and 1.50 h are a quarter and a half.
_CLOCK_WITH_A_POINT = re.compile(r"([0-9])[.,](05|1[05]|20|3[05]|4[05]|55)(?: ?h)?")
_SIZE = re.compile(r"([0-9]{1,12}(?:[.,][0-9]{1,2})?)\s*(b|bytes?|kb?|kib|mb?|mib)?")
_SIZE_UNITS = {"k": 1000, "kb": 1000, "kib": 1024, "m": 10**6, "mb": 10**6, "mib": 1024**2}
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):(?![0-9]+(?:[/?#]|$))", re.IGNORECASE)
_HOST = re.compile(
    r"(?:(?:[\w-]+\.)+([^\W\d][\w-]+)\.?|localhost|[0-9]+(?:\.[0-9]+){3})(?::[0-9]+)?"
)
_MISTYPED = re.compile(r"[^/?#]*[:@]|https?;?//|www[.,]", re.IGNORECASE)
_FILE_ENDINGS = {"html", "htm", "pdf", "php", "md", "txt", "png", "jpg", "jpeg", "svg", "docx"}
_FILE_ENDINGS |= {"doc", "odt", "epub", "pptx", "xlsx", "gif", "webp", "mp3", "mp4"}
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}


def _plain(text: str) -> str:
    text = re.sub("[¹²³⁰⁴-⁹]", "^", text)  # or the footnote in "4¹" would make it 41
    text = re.sub(r"(?<=[0-9]) (?=[½¼¾])", "", text)
    return folded(re.sub(r"(?<![0-9])(?=[½¼¾])", "0", text).translate(_FRACTIONS))


def worded(typed: str, field: str) -> str:
    """A value of players, minutes or age, typed in any language, in a few English words."""
    text = " ".join(typed.split())
    if len(text) > MAX_VALUE_LETTERS:
        return ""
    return in_english(_plain(text), field).removeprefix("~").strip()


def _without(unit: str, text: str) -> str:
    return " ".join(text.replace(unit, " ").split())


def _ends(text: str) -> tuple[str, str, bool]:
    """The two ends of a range as typed, and whether it goes on past the upper one."""
    if match := re.fullmatch(rf"{_UP_TO}(.+)", text):
        return "", match[1], False
    is_open = False
    if match := re.fullmatch(rf"(.+?){_OR_MORE}(\D*)", text):
        text, is_open = match[1] + match[2], True
    if match := re.fullmatch(r"from (.+?) and (.+)", text) or re.fullmatch(
        rf"(?:{_FROM})?(.+?){_BETWEEN}(.+?)(?: within)?", text
    ):
        return match[1], match[2], is_open
    if match := re.fullmatch(r"(.+) (?:within|under)", text):
        return "", match[1], False
    if match := re.fullmatch(rf"(?:{_FROM}|over |> ?)(.+)", text):
        return match[1], match[1], True
    return text, text, is_open


def _ordered(low: int, high: int, is_open: bool, typed: str) -> Range:
    if low > high > 0:
        raise BadValueError(f"The range {quoted(typed)} runs backwards.", f"Write {high}-{low}.")
    if min(low, high) < 1:
        raise BadValueError(f"{quoted(typed)} counts zero.", "Start at 1, or leave it out.")
    return Range(low, None if is_open else high)


def parse_players(typed: str) -> Range:
    def count(text: str) -> int:
        if match := _WHOLE.fullmatch(text.strip()):
            return int(match[1])
        raise BadValueError(f"{quoted(typed)} is not a number of players.", "Write 4, 2-6 or 2+.")

    text = _without("players", worded(typed, "players"))
    low, high, is_open = _ends(text)
    above, below = bool(re.match("over|>(?!=)", text)), bool(re.search("under|<(?!=)", text))
    players = _ordered(
        count(low) + above if low else 1, count(high) + above - below, is_open, typed
    )
    if re.search(r"\d or \d", text) and count(high) - players.low > 1:
        message = f"{quoted(typed)} has a gap, which a range cannot have."
        raise BadValueError(message, f"Write {players.low}-{count(high)}, or just one number.")
    return players


def parse_minutes(typed: str) -> Range:
    try:
        return _playing_time(typed, point_is_colon=True)
    except BadValueError:  # "1.30-1.4 h" runs upwards only in decimal hours
        return _playing_time(typed, point_is_colon=False)


def _playing_time(typed: str, point_is_colon: bool) -> Range:
    def duration(text: str, hours_by_default: bool = False) -> int:
        clock = _CLOCK.fullmatch(text)
        if not clock and point_is_colon and (hours_by_default or text.endswith("h")):
            clock = _CLOCK_WITH_A_POINT.fullmatch(text)
        if clock:
            return int(clock[1]) * 60 + int(clock[2])
        if match := _DURATION.fullmatch(text.strip()):
            amount = float(match["amount"].replace(",", "."))
            if match["hours"] or (hours_by_default and not match["unit"]):
                return round(amount * 60 + int(match["more"] or 0))
            if match["unit"] == "s":
                return math.ceil(amount / 60)
            if amount.is_integer():  # a bare 1.5 is more likely hours than minutes
                return int(amount)
        hint = "Write 15, 15-25, 30+ or 1.5 h."
        raise BadValueError(f"{quoted(typed)} is not a playing time.", hint)

    fractions = _SLASHED.sub(lambda fraction: _SIGNS[fraction[0].replace("⁄", "/")], typed)
    low, high, is_open = _ends(worded(fractions, "minutes"))
    longest = duration(high)
    if not low:  # "up to 2 h" is no promise that one minute will do
        return _ordered(longest, longest, is_open, typed)
    if high.endswith("s") and low.isdecimal():
        low += " s"
    # "1-2 h" is hours at both ends; "45-2 h" can only start in minutes.
    in_hours = "h" in high and duration(low, True) <= longest
    return _ordered(duration(low, in_hours), longest, is_open, typed)


def parse_age(typed: str) -> int:
    """The youngest age. Of a range such as 6-16, that is its start."""
    low, high, _ = _ends(_without("years", worded(typed, "age")).removeprefix("+").strip())
    match, oldest = _WHOLE.fullmatch(low.strip()), _WHOLE.fullmatch(high.strip())
    if not match or not oldest or int(match[1]) > min(MAX_AGE, int(oldest[1])):
        raise BadValueError(f"{quoted(typed)} is not an age.", "Write the youngest age: 8 or 8+.")
    return int(match[1])


def parse_size(typed: str) -> int:
    """Bytes. 1 KB is 1,000 of them, 1 KiB 1,024."""
    text = re.sub(r"^\D*(?=[0-9])", _unless_roughly, _plain(typed))
    text = re.sub(r"^([0-9]{1,3}(?:[,_ ][0-9]{3})+)(?= ?(?:b|bytes)?$)", _digits, text)
    match = _SIZE.fullmatch(text)
    size = round(float(match[1].replace(",", ".")) * _SIZE_UNITS.get(match[2], 1)) if match else 0
    if size < 1:
        raise BadValueError(f"{quoted(typed)} is not a size.", "Write 30 KB, 30 KiB or 30000.")
    return size


def _unless_roughly(start: re.Match[str]) -> str:
    """Drops an "about" before a number, and keeps anything else."""
    return worded(start[0], "players")


def _digits(match: re.Match[str]) -> str:
    return re.sub(r"\D", "", match[0])


def parse_flag(typed: str) -> bool:
    word = _plain(typed)
    flag = _FLAGS.get(word if word in _FLAGS else answer(word, "yes", "no") or "")
    if flag is None:
        raise BadValueError(f"{quoted(typed)} is neither yes nor no.", "Write yes or no.")
    return flag


def parse_modes(typed: str) -> tuple[str, ...]:
    """One mode, or several with commas between them."""
    return tuple(_mode(part) for part in re.split(r"[,;/、،，]", typed) if part.strip())


def _mode(typed: str) -> str:
    word = re.sub(r"[\s_]+", "-", _plain(typed))
    if mode := word if word in MODES else answer(word, *MODES):
        return mode
    raise BadValueError(f"{quoted(typed)} is not a mode.", suggest(word, MODES))


def unit_of(typed: str) -> str | None:
    """Whether a value is players, minutes or age, where the words in it tell."""
    fields = []
    for field, parse in (
        ("players", parse_players),
        ("minutes", parse_minutes),
        ("age", parse_age),
    ):
        words = re.findall("[a-z]+", worded(typed, field).removeprefix("min"))  # as in "min 2"
        if set(UNITS[field].values()) & set(words):
            with suppress(BadValueError):
                parse(typed)
                fields.append(field)
    return fields[0] if len(fields) == 1 else None


def parse_link(typed: str) -> str:
    """An http(s) address or a relative one. A bare host name gets https://."""
    link = typed.strip()
    example = "Write it like https://example.org/game."
    # Browsers drop control characters and read "\" as "/", which could hide another scheme or host.
    if not link or "\\" in link or not link.isprintable():
        raise BadValueError(f"{quoted(typed)} is not a link.", example)
    scheme = _SCHEME.match(link)
    if scheme and scheme[1].lower() not in ("http", "https"):
        raise BadValueError(
            f'Links that start with "{scheme[0]}" are not allowed.',
            "Use an https:// address or a relative one.",
        )
    if link.startswith("//"):
        link = "https:" + link
    elif not scheme:
        first = re.split(r"[/?#]", link, maxsplit=1)[0]
        host = _HOST.fullmatch(first)
        if host and (host[1] or "").lower() not in _FILE_ENDINGS:
            link = "https://" + link
        elif _MISTYPED.match(link) or (" " in link and not _is_path(link)):
            raise BadValueError(f"{quoted(typed)} is not a link.", example)
        else:
            return link.replace(" ", "%20")
    try:
        parts = urlsplit(link)
        usable = (
            parts.hostname not in (None, "http", "https")  # pasted after a typed https://
            and parts.port != 0
            and not re.search(r'[\s<>",]|\.\.|^\.', parts.netloc)
        )
    except ValueError:
        usable = False
    if not usable:
        raise BadValueError(f"{quoted(typed)} is not a complete address.", example)
    return parts.scheme + link[len(parts.scheme) :].replace(" ", "%20")


def _is_path(link: str) -> bool:
    return "/" in link or link.rpartition(".")[2].lower() in _FILE_ENDINGS


def parse_web_address(typed: str) -> str:
    """An absolute http(s) address, made only of characters that are safe in any host's config."""
    link = parse_link(typed)
    if not re.fullmatch(r"https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::[0-9]+)?(?:/[\w./~%+-]*)?", link):
        raise BadValueError(
            f"{quoted(typed)} is not a plain web address.",
            "Write it like https://example.org/play/, without a user name, ? or #.",
        )
    if link.isascii():
        return link
    from urllib.parse import quote

    parts = urlsplit(link)
    try:
        host = parts.netloc.encode("idna").decode()
    except UnicodeError:
        raise BadValueError(f"{quoted(typed)} has no valid host name.") from None
    return f"{parts.scheme}://{host}{quote(parts.path, safe='/%+~')}"
