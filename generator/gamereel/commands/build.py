"""`gamereel build` and `gamereel check`: the same work, but only one of them writes."""

from argparse import Namespace
from pathlib import Path

from gamereel.api.building import build
from gamereel.base.command import CATALOGUE, DONE
from gamereel.base.problems import InputError, Place, Problems
from gamereel.pipeline import Outcome
from gamereel.report import github, terminal
from gamereel.report.data import json_report, read_baseline
from gamereel.report.progress import Progress, count_links


def run(args: Namespace, problems: Problems) -> int:
    baseline = read_baseline(args.baseline) if args.baseline else None
    with Progress() as progress:
        result = build(
            find_catalogue(args.catalogue),
            budget=args.budget,
            links=args.links,
            progress=progress.step,
            link_progress=count_links,
        )
    outcome = result.outcome
    problems.extend(result.problems)
    if args.out and result.ok:
        problems.extend(result.write(args.out))

    if args.json:
        print(json_report(result.ok, problems, outcome.site, outcome.pages, baseline))
    if outcome.bundle:
        tables = [
            terminal.size_table(outcome.bundle, baseline),
            terminal.parts_table(outcome.bundle),
        ]
        github.summarise(tables)
        if not args.json:
            if args.sizes or not result.ok:
                print(terminal.as_text(tables), end="\n\n")
            else:
                print(terminal.page_lines(outcome.bundle, baseline))
            print(_verdict(outcome, args.out), flush=True)
    return outcome.exit_code


def find_catalogue(named: Path | None) -> Path:
    """The catalogue that was named, or else the usual one."""
    if named is None and _is_absent(CATALOGUE):
        hint = 'Start a site here with "gamereel init", or name your catalogue after the command.'
        if Path(CATALOGUE.name).exists():
            hint = f"Name {CATALOGUE.name} after the command, or run it from the folder above."
        raise InputError(Place(str(CATALOGUE)), "There is no such file.", hint)
    return named or CATALOGUE


def _is_absent(path: Path) -> bool:
    """A file that is only out of reach is not, and reading it says why."""
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _verdict(outcome: Outcome, out: Path | None) -> str:
    if outcome.site is None or outcome.exit_code != DONE:
        return "A check failed" + (", so nothing was written." if out else ".")
    count = len(outcome.site.games)
    games = f"{count:,} game{'' if count == 1 else 's'}"
    return (
        f"Built {games} into {out}. Upload that folder to any static host."
        if out
        else f"Checked {games}: all is well."
    )
