"""Saves a page to print, for `qr` and `booklet`."""

from pathlib import Path

from gamereel.base.problems import InputError, Place
from gamereel.render.paper import opening


def check_name(out: Path) -> None:
    if out.suffix.lower() not in (".html", ".htm"):
        hint = "End its name in .html. For a PDF, open that file in a browser and print it."
        raise InputError(Place(str(out)), "This is written as a web page.", hint)


def save(html: str, out: Path, command: str) -> None:
    """Replaces no file but an empty one, or one that `command` wrote."""
    try:
        if out.exists() and not _is_made_by(command, out):
            message = f"This file exists, and gamereel {command} did not make it."
            raise InputError(Place(str(out)), message, "Name another with --out.")
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(html.encode())
    except OSError as error:
        message = f"This file cannot be written: {error.strerror}."
        raise InputError(Place(str(out)), message, "Name another place with --out.") from None


def _is_made_by(command: str, path: Path) -> bool:
    if not path.is_file():
        return False
    start = opening(command).strip().encode()
    with path.open("rb") as file:
        return file.read(len(start)) in (start, b"")
