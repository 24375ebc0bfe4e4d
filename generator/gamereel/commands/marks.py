"""`gamereel marks`: a contact sheet of the marks that a catalogue can name."""

import sys
from argparse import Namespace
from pathlib import Path

from gamereel.base.bundled import DEFAULT_THEME
from gamereel.base.problems import InputError, Place, Problems
from gamereel.pipeline import BAD_INPUT, DONE
from gamereel.read.catalogue import read_catalogue
from gamereel.read.layers import MarkShelf
from gamereel.render.paint import showcase
from gamereel.render.sheet import contact_sheet


def run(args: Namespace, problems: Problems) -> int:
    folders = [DEFAULT_THEME]
    if args.catalogue:
        reading = read_catalogue(args.catalogue, problems)
        if reading is None:
            return BAD_INPUT
        folders = list(reading.folders)
    marks = MarkShelf(folders, problems).read_all()
    sheet = contact_sheet(showcase(marks)).encode()
    if args.out is None and not sys.stdout.isatty():
        print(sheet.decode("utf-8").encode("ascii", "xmlcharrefreplace").decode(), end="")
    else:
        out = args.out or Path("marks.svg")
        _save(sheet, out, may_replace=args.out is not None)
        print(", ".join(mark.name for mark in marks))
        print(f"\nOpen {out} in a browser to see these {len(marks)} marks.")
    return BAD_INPUT if problems.has_errors else DONE


def _save(sheet: bytes, out: Path, may_replace: bool) -> None:
    try:
        if not may_replace and out.exists() and out.read_bytes() != sheet:
            raise InputError(Place(str(out)), "This file exists.", "Name a file with --out.")
        out.write_bytes(sheet)
    except OSError as error:
        raise InputError(Place(str(out)), f"This cannot be written: {error.strerror}.") from None
