"""Hands the list that a command names to an import or an update, and sees to their questions."""

import argparse
import os
from collections.abc import Callable
from functools import partial

from gamereel.api.importing import ImportResult, result_of
from gamereel.base.problems import InputError, Problems
from gamereel.commands.asking import answered
from gamereel.commands.public_log import for_the_public
from gamereel.importing.online.address import is_address
from gamereel.importing.online.download import download
from gamereel.importing.online.transfer import failure
from gamereel.importing.report import report_of
from gamereel.importing.update.stops import ABOUT_REMOVING
from gamereel.report.progress import Progress

Run = Callable[..., ImportResult]


def with_the_list(run: Run, args: argparse.Namespace) -> ImportResult:
    """`run` is `import_list` or `update_list`, with all but the list and the answers given."""
    try:
        run = _given_the_list(run, args)
    except InputError as error:
        problems = Problems()
        problems.add(error.problem)
        result = result_of("", report_of(None), problems)
    else:
        result = _unattended(run, args) if args.unattended else answered(run, args)
    is_public = args.unattended or os.environ.get("GITHUB_ACTIONS") == "true"
    return for_the_public(result, args) if is_public else result


def _given_the_list(run: Run, args: argparse.Namespace) -> Run:
    """An address is downloaded once, so that an answer is about the list that was shown."""
    if is_address(args.file):
        with Progress() as progress:
            progress.step("Downloading the list")
            found = download(args.file)
        return partial(run, data=found.data, name=found.name)
    if args.unattended and not os.path.lexists(args.file):
        raise failure("This is not a link.", "Use the list's whole link, from https:// on.")
    return partial(run, file=args.file)


def _unattended(run: Run, args: argparse.Namespace) -> ImportResult:
    """A public log cannot show what would be published, so a yes holds only for removing games."""
    options = {one: getattr(args, one) for one in ("columns", "sheet", "hidden", "encoding")}
    result = run(**options)
    codes = {question["code"] for question in result.report["questions"]}
    is_answered = args.yes and codes and codes <= set(ABOUT_REMOVING)
    return run(**options, yes=True) if is_answered else result
