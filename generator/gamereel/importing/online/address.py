"""Addresses as people copy them."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

_AROUND = " \t\r\n\"'<>"
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|https?:|(?:docs|drive)\.google\.com/", re.IGNORECASE)
_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/[0-9]+)?/d/(e/)?([\w-]+)(?:/([^/]*).*)?")
_DOWNLOADS = ("export", "gviz", "pub")


def is_address(typed: object) -> bool:
    """Whether this names a place on the web, and not a file."""
    return isinstance(typed, str) and bool(_ADDRESS.match(typed.strip(_AROUND)))


def whole_address(typed: str) -> str:
    address = typed.strip(_AROUND)
    return address if re.match(r"[\w+.-]+:", address) else f"https://{address}"


def sheet_exports(address: str) -> tuple[str, ...]:
    """Where the file behind a link to Google Sheets is; nothing for any other address.

    A link that names a sheet has two: a workbook, which tells what is hidden, and then a CSV,
    which is sure to hold that sheet alone.
    """
    parts = urlsplit(address)
    sheet = _SHEET.fullmatch(parts.path) if parts.hostname == "docs.google.com" else None
    if not sheet:
        return ()
    # After a change of sheet, the fragment is the newer of the two.
    given = parse_qs(parts.query) | parse_qs(parts.fragment)
    published, key, page = sheet.groups()
    if page in _DOWNLOADS and (page != "pub" or "output" in given):
        return ()
    kept: dict[str, str] = {
        name: given[name][0] for name in ("gid", "resourcekey") if name in given
    }
    if published and "gid" in kept:
        kept["single"] = "true"
    path, option = (f"e/{key}/pub", "output") if published else (f"{key}/export", "format")
    return tuple(
        f"https://docs.google.com/spreadsheets/d/{path}?{urlencode({option: form, **kept})}"
        for form in (("xlsx", "csv") if "gid" in kept else ("xlsx",))
    )
