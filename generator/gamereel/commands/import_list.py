"""`gamereel import`: a catalogue from a spreadsheet, another list or a folder."""

import argparse
import os
import shlex
from functools import partial
from pathlib import Path

from gamereel.api.importing import import_list
from gamereel.base.command import BAD_INPUT, CATALOGUE
from gamereel.base.problems import InputError, Place, Problems
from gamereel.commands.fetching import with_the_list
from gamereel.commands.ignoring import keep_out_of_git
from gamereel.importing.online.address import is_address
from gamereel.importing.summary import counted
from gamereel.read.text import read_bytes
from gamereel.report.terminal import printable
from gamereel.starter.files import SCHEMA, SCHEMA_LINE, is_untouched_starter
from gamereel.write.catalogue import unwritable, write_catalogue


def run(args: argparse.Namespace, problems: Problems) -> int:
    out: Path = args.out or CATALOGUE
    source = Path(args.file)
    is_file = not (is_address(args.file) or args.unattended)
    if is_file and not source.is_dir():
        read_bytes(source)  # a missing list is the first thing to say
    _check_target(out, source, args.force)
    listed = with_the_list(partial(import_list, title=args.title, language=args.language), args)
    problems.extend(listed.problems)
    if not listed.ok:
        return BAD_INPUT
    replaces_starter = _check_target(out, source, args.force)  # it may have been saved since
    schema = SCHEMA_LINE if (out.parent / SCHEMA.name).is_file() else ""
    backup = write_catalogue(out, schema + listed.text, backup=not replaces_starter)

    replaced = ", in place of the untouched starter" if replaces_starter else ""
    preview = "" if out == CATALOGUE else f" {shlex.quote(str(out))}"
    print(printable("\n".join(listed.report["summary"])))
    print(f"Wrote {counted(listed.report['imported'], 'game')} to {out}{replaced}.")
    if backup:
        print(f"The old catalogue, with its settings and edits, is kept as {backup}.")
    for line in keep_out_of_git(args.file, out, listed.report, problems):
        print(printable(line))
    print(f"Next, look at your site: gamereel serve{preview}")
    return 0


def _check_target(out: Path, source: Path, force: bool) -> bool:
    """Refuses a target whose content would be lost. Tells whether it is the starter."""
    place = Place(str(out))
    try:
        if out.is_dir():
            hint = f"Name a file, as in --out {shlex.quote(str(out / CATALOGUE.name))}."
            raise InputError(place, "This is a folder.", hint)
        if not out.exists():
            return False
        if os.path.lexists(source) and out.samefile(source):
            raise InputError(place, "This is the list itself.", "Name another file with --out.")
        if not out.is_file():
            raise InputError(place, "This is not an ordinary file.", "Name another with --out.")
        if is_untouched_starter(out):
            return True
    except OSError as error:
        raise unwritable(out, error) from None
    if not force:
        hint = (
            "Add --update to merge the list into it, --force to replace it and keep a backup, "
            "or name another file with --out."
        )
        raise InputError(place, "This file already exists, and was left as it is.", hint)
    return False
