"""Gets an answer to an import's question: in a terminal there, elsewhere by the next command."""

import argparse
import os
import re
import shlex
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from gamereel.api.importing import ImportResult
from gamereel.base.problems import Place, Problem
from gamereel.importing.online.address import is_address
from gamereel.importing.report import Report
from gamereel.importing.wording import question_lines
from gamereel.read.vocabulary.wording import answer
from gamereel.report.progress import Progress
from gamereel.report.terminal import describe, printable

_PASSED_ON = ("columns", "sheet", "hidden", "encoding", "yes")
_VALUES = ("out", "columns", "sheet", "title", "language", "encoding")
_SWITCHES = ("prune", "dry_run", "force", "hidden")

Answer = dict[str, Any]  # options for the next try


def answered(run: Callable[..., ImportResult], args: argparse.Namespace) -> ImportResult:
    """`run` takes `progress`, and the options by which a question can be answered."""

    def tried(options: Answer) -> ImportResult:
        with Progress() as progress:
            return run(progress=progress.step, **options)

    options = {option: getattr(args, option) for option in _PASSED_ON}
    result = tried(options)
    while result.report["questions"]:
        if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            return _with_command(result, args)
        if (given := _ask(result.report)) is None:
            hint = f"To take it as it was shown after all: {_command(args, options)} --yes"
            stop = Problem("error", Place("gamereel import"), "Nothing was written.", hint)
            return replace(result, problems=(stop,))
        attempt = tried(options | given)
        mistakes = [one for one in attempt.problems if one.place.file == "--columns"]
        if mistakes:
            _say("", *map(describe, mistakes))
        else:
            options, result = options | given, attempt
    return result


def _ask(report: Report) -> Answer | None:
    """None for a no, which is also what a mere Enter says."""
    choices = [one for question in report["questions"] for one in question["choices"][1:]]
    shown = [
        question["choices"][0]["label"] for question in report["questions"] if question["choices"]
    ]
    menu = {"y": f"yes, {' and '.join(shown) or 'like this'}"}
    menu |= {str(number): f"no, {one['label']}" for number, one in enumerate(choices, 1)}
    menu |= {"c": "no, I will name the columns"} if report["columns"] else {}
    menu |= {"n": "no, stop"}
    _say("", *question_lines(report), "", *(f"  {key}  {words}" for key, words in menu.items()))
    while True:
        typed = _typed("Go on like this? [n] ").casefold()
        if typed in menu and typed.isdecimal():
            choice = choices[int(typed) - 1]
            return {option: choice[option] for option in ("columns", "sheet") if choice[option]}
        if typed == "c" and typed in menu:
            _say("Give each field its column, as in name=2,players=3-4,minutes=5.")
            if columns := _typed("Columns: ").removeprefix("--columns").strip(" ='\""):
                return {"columns": columns}
        elif not typed or (typed.isalpha() and answer(typed, "yes", "no")):
            return {"yes": True} if answer(typed, "yes") else None
        else:
            _say(f"Type one of {', '.join(menu)}, and press Enter.")


def _say(*lines: str) -> None:
    print(printable("\n".join(lines)), file=sys.stderr)


def _typed(prompt: str) -> str:
    print(prompt, end="", file=sys.stderr, flush=True)
    try:
        return input().strip()
    except EOFError:
        _say("")
        return ""


def _with_command(result: ImportResult, args: argparse.Namespace) -> ImportResult:
    accept = f"\nNothing was written. To accept this reading, run:\n  {_command(args, {})} --yes"
    problems = (
        replace(one, hint=one.hint + accept) if one.code == "question" else one
        for one in result.problems
    )
    return replace(result, problems=tuple(problems))


def _command(args: argparse.Namespace, answers: Mapping[str, Any]) -> str:
    """The command that is running. Whoever has a list's address can read its private columns."""
    given = vars(args) | dict(answers)
    file = "ADDRESS" if is_address(args.file) else str(args.file)
    words = ["gamereel", "import", f"./{file}" if file.startswith("-") else file]
    words += ["--update"] * (args.module == "update_list")
    words += [f"--{switch.replace('_', '-')}" for switch in _SWITCHES if given[switch]]
    for option in (one for one in _VALUES if given[one] is not None):
        value = str(given[option])
        words += [f"--{option}={value}"] if value.startswith("-") else [f"--{option}", value]
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    if os.name != "nt":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else '"' + word.replace('"', '""') + '"'
