"""`gamereel import --update`: merges a newer list into the catalogue."""

import argparse
import os
from functools import partial
from pathlib import Path

from gamereel.api.updating import update_list
from gamereel.base.command import BAD_INPUT, CATALOGUE, DONE
from gamereel.base.problems import InputError, Place, Problems
from gamereel.commands import import_list
from gamereel.commands.asking import answered
from gamereel.commands.ignoring import keep_out_of_git
from gamereel.read.text import decode, read_bytes
from gamereel.starter.files import is_untouched_starter
from gamereel.write.catalogue import write_catalogue

_ENCODINGS = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "cp1252")


def run(args: argparse.Namespace, problems: Problems) -> int:
    out: Path = args.out or CATALOGUE
    is_first = not os.path.lexists(out) or (out.is_file() and is_untouched_starter(out))
    if is_first and not args.dry_run:
        return import_list.run(args, problems)
    _check_options(args)
    saved = b"" if is_first else read_bytes(out)
    text, encoding = _as_saved(saved, str(out))
    options = {"prune": args.prune, "catalogue": out, "names_all": args.dry_run}
    result = answered(partial(update_list, text, args.file, **options), args)
    problems.extend(result.problems)
    if not result.ok:
        return BAD_INPUT

    if result.text == text:
        verdict = f"{out} is up to date."
    elif args.dry_run:
        verdict = f"This was a dry run, so {out} is unchanged."
    else:
        verdict = _write(out, saved, _encoded(result.text, encoding), bool(result.report["pruned"]))
    ignored = [] if args.dry_run else keep_out_of_git(args.file, out, result.report, problems)
    print(*result.report["summary"], verdict, *ignored, sep="\n")
    return DONE


def _check_options(args: argparse.Namespace) -> None:
    for option in ("force", "title", "language"):
        if getattr(args, option):
            hint = 'An update keeps your catalogue. Change its settings under "site:".'
            raise InputError(Place(f"--{option}"), "This does not go with --update.", hint)


def _as_saved(saved: bytes, file: str) -> tuple[str, str]:
    """The text with its own line ends and byte order mark, and its encoding."""
    read = decode(saved, file, Problems()).replace("\n", "")
    for encoding in _ENCODINGS:
        text = saved.decode(encoding, "replace")
        if text.lstrip("\ufeff").replace("\r", "").replace("\n", "") == read:
            return text, encoding
    raise InputError(Place(file), "The encoding is unclear.", 'Save it again as "UTF-8".')


def _encoded(text: str, encoding: str) -> bytes:
    try:
        return text.encode(encoding)
    except UnicodeEncodeError:  # the list brought letters that Windows-1252 lacks
        return text.encode()


def _write(out: Path, saved: bytes, data: bytes, wants_backup: bool) -> str:
    if read_bytes(out) != saved:
        message = "The catalogue was saved while it was being updated, and was left as it is."
        raise InputError(Place(str(out)), message, "Run this again.")
    backup = write_catalogue(out, data, wants_backup)
    return f"Updated {out}." + (f" The version before is kept as {backup}." if backup else "")
