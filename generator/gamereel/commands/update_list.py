"""`gamereel import --update`: merges a newer list into the catalogue."""

import argparse
import os
from functools import partial
from pathlib import Path

from gamereel.api.updating import update_list
from gamereel.base.command import BAD_INPUT, CATALOGUE, DONE
from gamereel.base.problems import InputError, Place, Problems
from gamereel.commands import import_list
from gamereel.commands.fetching import with_the_list
from gamereel.commands.ignoring import keep_out_of_git
from gamereel.read.text import as_saved, read_bytes
from gamereel.report.terminal import printable
from gamereel.starter.files import is_untouched_starter
from gamereel.write.catalogue import write_catalogue


def run(args: argparse.Namespace, problems: Problems) -> int:
    out: Path = args.out or CATALOGUE
    is_first = not os.path.lexists(out) or (out.is_file() and is_untouched_starter(out))
    if is_first and not args.dry_run:
        return import_list.run(args, problems)
    _check_options(args)
    data = b"" if is_first else read_bytes(out)
    saved = as_saved(data, str(out))
    options = {"prune": args.prune, "catalogue": out, "names_all": args.dry_run}
    result = with_the_list(partial(update_list, saved.text, **options), args)
    problems.extend(result.problems)
    if not result.ok:
        return BAD_INPUT

    if result.text == saved.text:
        verdict = f"{out} is up to date."
    elif args.dry_run:
        verdict = f"This was a dry run, so {out} is unchanged."
    else:
        verdict = _write(out, data, saved.encoded(result.text), bool(result.report["pruned"]))
    ignored = [] if args.dry_run else keep_out_of_git(args.file, out, result.report, problems)
    print(printable("\n".join([*result.report["summary"], verdict, *ignored])))
    return DONE


def _check_options(args: argparse.Namespace) -> None:
    for option in ("force", "title", "language"):
        if getattr(args, option):
            hint = 'An update keeps your catalogue. Change its settings under "site:".'
            raise InputError(Place(f"--{option}"), "This does not go with --update.", hint)


def _write(out: Path, saved: bytes, data: bytes, wants_backup: bool) -> str:
    if read_bytes(out) != saved:
        message = "The catalogue was saved while it was being updated, and was left as it is."
        raise InputError(Place(str(out)), message, "Run this again.")
    backup = write_catalogue(out, data, wants_backup)
    return f"Updated {out}." + (f" The version before is kept as {backup}." if backup else "")
