"""The command line. A command's module is imported only when it runs, to start quickly."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module

from gamereel.base.command import BAD_INPUT, DONE
from gamereel.base.problems import InputError, Problems
from gamereel.base.system_errors import refused
from gamereel.commands.arguments import argument_parser
from gamereel.report import github, terminal
from gamereel.report.streams import GuardedStream

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    out, err, problems = GuardedStream(sys.stdout), GuardedStream(sys.stderr), Problems()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            exit_code = _run(arguments, problems)
        except KeyboardInterrupt:
            exit_code, problems = INTERRUPTED, Problems()
        except SystemExit:  # after --help or --version
            out.flush()
            if not out.failure:
                raise
            exit_code = DONE
        out.flush()
        if out.failure:
            problems.add(refused(out.failure, "The output cannot be written", "stdout").problem)
            exit_code = exit_code or BAD_INPUT
        terminal.print_problems(problems)
        github.annotate(problems)
        err.flush()
    return exit_code


def _run(arguments: list[str], problems: Problems) -> int:
    if not arguments:
        argument_parser().print_help()
        return BAD_INPUT
    try:
        args = argument_parser().parse_args(arguments)
        exit_code: int = import_module(f"gamereel.commands.{args.module}").run(args, problems)
    except InputError as error:
        problems.add(error.problem)
    except OSError as error:
        problems.add(refused(error).problem)
    else:
        return exit_code
    if "--json" in arguments:
        from gamereel.report.data import json_report

        print(json_report(False, problems))
    return BAD_INPUT
