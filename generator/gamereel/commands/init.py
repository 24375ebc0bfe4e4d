"""`gamereel init`: a new site, with a starter list and the workflows that publish and update it."""

import argparse
import json
import os
import shlex
from pathlib import Path

from gamereel.base.command import CATALOGUE
from gamereel.base.problems import InputError, Place, Problems
from gamereel.base.system_errors import refused
from gamereel.read.catalogue.schema import catalogue_schema
from gamereel.read.text import read_bytes
from gamereel.starter import files
from gamereel.starter.source import InstallSource, beside_older, named_source, own_source
from gamereel.write.file import create_file

_PURPOSES = {
    CATALOGUE: "your list of games",
    files.SCHEMA: "lets editors complete and check the list",
    files.GITIGNORE: "keeps built files, backups and imported lists out of git",
    files.WORKFLOW: "publishes the site on GitHub Pages",
    files.LIST_WORKFLOW: "updates it every day from a spreadsheet's link, once you give it one",
}


def run(args: argparse.Namespace, problems: Problems) -> int:
    site: Path = args.dir
    planned = {
        CATALOGUE: files.starter_catalogue().encode(),
        files.SCHEMA: json.dumps(catalogue_schema(), indent=2).encode() + b"\n",
        files.GITIGNORE: files.IGNORED.encode(),
    }
    for path in _PURPOSES:
        _check_folders(site / path)
    is_published = os.path.lexists(site / files.WORKFLOW)
    planned |= _workflows(site, args.source, problems)

    for path, data in planned.items():
        if _create(site / path, data):
            print(f"Created {site / path}: {_PURPOSES.get(path, 'gamereel, for the workflows')}")
        else:
            print(f"Kept    {site / path}: it was already there")
    _warn_if_nested(site, problems)
    _warn_of_other_schema(site / files.SCHEMA, planned[files.SCHEMA], problems)
    print(_next_steps(site, is_published))
    return 0


def _workflows(site: Path, typed: str | None, problems: Problems) -> dict[Path, bytes]:
    paths = (files.WORKFLOW, files.LIST_WORKFLOW)
    there = [path for path in paths if os.path.lexists(site / path)]
    named = None if typed is None else named_source(typed, site, problems)
    if len(there) == len(paths) and not named:
        return dict.fromkeys(paths, b"")
    source = beside_older(named or own_source(Place(str(site / paths[0])), problems), site)
    for path in there:
        _warn_of_other_source(site / path, source, bool(named), problems)
    wheel = {Path(source.requirement): source.wheel} if source.wheel else {}
    # The wheel first: once the workflows are there, another run would not add it.
    return wheel | {path: files.workflow(source.requirement, path).encode() for path in paths}


def _warn_of_other_source(
    workflow: Path, source: InstallSource, is_named: bool, problems: Problems
) -> None:
    """An older gamereel cannot build all that a newer one writes into the catalogue."""
    line = f"GAMEREEL_SOURCE: {files.as_value(source.requirement)}"
    if workflow.is_file() and line.encode() in workflow.read_bytes():
        return
    why = "--source was not used for it" if is_named else "it installs another gamereel"
    hint = f"Both workflows need the same one. Change its line to:\n{line}"
    problems.warn(Place(str(workflow)), f"This workflow was already there, so {why}.", hint)


def _warn_of_other_schema(schema: Path, current: bytes, problems: Problems) -> None:
    if schema.is_file() and read_bytes(schema).splitlines() != current.splitlines():
        message = "This is another version's schema, so editors may flag fields that are right."
        problems.warn(Place(str(schema)), message, "Delete it, and run init again.")


def _check_folders(path: Path) -> None:
    """Finds a file in a folder's way before anything is written."""
    for folder in path.parents:
        if os.path.lexists(folder) and not os.path.isdir(folder):  # noqa: PTH112 (never raises)
            hint = "Rename it, or start the site elsewhere: gamereel init my-site"
            found = "a link that leads to no folder," if folder.is_symlink() else "a file"
            raise InputError(Place(str(folder)), f"This is {found} where a folder is needed.", hint)


def _create(path: Path, data: bytes) -> bool:
    try:
        return create_file(path, data)
    except OSError as error:
        raise refused(error, "The file cannot be written", path) from None


def _warn_if_nested(site: Path, problems: Problems) -> None:
    folder = site.resolve()
    top = next((one for one in (folder, *folder.parents) if os.path.lexists(one / ".git")), folder)
    if top != folder:
        problems.warn(
            Place(str(site / files.WORKFLOW)),
            f"The site is inside the repository {top}; GitHub only runs workflows at its top.",
            "Upload the site's folder as a repository of its own.",
        )


def _for_shell(word: str) -> str:
    """The command prompt of Windows knows only double quotes."""
    return f'"{word}"' if os.name == "nt" else shlex.quote(word)


def _next_steps(site: Path, is_published: bool) -> str:
    first_steps = [
        f"Edit {CATALOGUE}, or bring your own list: gamereel import my-list.xlsx",
        "Look at your site: gamereel serve",
        "Put the folder on GitHub, and choose Settings > Pages > Source > GitHub Actions.",
        "Publish it the first time: Actions > Pages > Run workflow.",
    ]
    steps = [
        *(["Commit what was created, and push it."] if is_published else first_steps),
        "To follow a spreadsheet every day, put its link in the repository secret GAMEREEL_LIST.",
    ]
    if site.resolve() != Path.cwd():
        steps.insert(0, f"Go to the new folder: cd {_for_shell(str(site))}")
    return "\nNext:\n" + "\n".join(f"  {number}. {step}" for number, step in enumerate(steps, 1))
