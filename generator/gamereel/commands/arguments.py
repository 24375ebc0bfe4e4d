"""The commands' options, and their help."""

import argparse
import re
from pathlib import Path
from typing import Any, NoReturn

from gamereel import __version__
from gamereel.base.command import CATALOGUE
from gamereel.base.problems import BadValueError, InputError, Place

_ADDRESS = re.compile(r"(?:https?://|docs\.google\.com/)[^\s']+", re.IGNORECASE)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        hint = f'See "{self.prog} --help".'
        if message.startswith("unrecognized arguments") and " -" not in message:
            hint = 'Put quotes around a name that has spaces, like "my list.xlsx".'
        # Whoever has a list's address can read its private columns, and this may go to a log.
        raise InputError(Place(self.prog), _ADDRESS.sub("ADDRESS", message), hint)

    def parse_known_args(self, *args: Any, **options: Any) -> Any:
        parsed, rest = super().parse_known_args(*args, **options)
        if parsed.module == "import_list" and (parsed.prune or parsed.dry_run):
            self.error("--prune and --dry-run need --update")
        return parsed, rest


def _size(typed: str) -> int:
    from gamereel.read.catalogue.values import parse_size

    try:
        return parse_size(typed)
    except BadValueError as error:
        raise argparse.ArgumentTypeError(f"{error.message} {error.hint}") from None


def _catalogue(typed: str) -> Path:
    if _ADDRESS.match(typed.strip()):
        raise argparse.ArgumentTypeError(
            'this is an address, not a file. Take the list in with "gamereel import" first'
        )
    return Path(typed)


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(typed)


def argument_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="gamereel",
        description="Turns a list of games into a tiny, installable page that picks one.",
        epilog="Exit codes: 0 done, 1 a check failed, 2 bad input or usage.",
    )
    parser.add_argument("--version", action="version", version=f"gamereel {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True, title="commands")

    def command(name: str, module: str, about: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        sub.set_defaults(module=module)
        return sub

    def takes_catalogue(sub: argparse.ArgumentParser) -> None:
        about = f"default: {CATALOGUE}"
        sub.add_argument("catalogue", metavar="CATALOGUE", nargs="?", type=_catalogue, help=about)

    init = command("init", "init", "start a site: a short list and a GitHub workflow")
    init.add_argument(
        "dir", metavar="DIR", nargs="?", type=Path, default=Path(), help="default: here"
    )
    init.add_argument(
        "--source", help="where the workflow installs gamereel from: a git or wheel URL"
    )

    imports = command(
        "import", "import_list", "make a catalogue from a spreadsheet or another list"
    )
    imports.add_argument(
        "file",
        metavar="FILE",
        help="a spreadsheet (.xlsx, .ods, .xls, .csv), a BoardGameGeek or BG Stats export, "
        "JSON, YAML, TOML, XML, Markdown, an HTML table, one name a line, a folder with a "
        "Markdown file for each game, or the address of such a file or of a Google Sheet",
    )
    imports.add_argument(
        "--out", metavar="CATALOGUE", type=Path, help="default: content/games.yaml"
    )
    imports.add_argument(
        "--columns",
        help="which column is what, like name=1,players=3-4; +where=Shelf adds to the known",
    )
    imports.add_argument("--sheet", help="the sheet of a workbook to read, or several with commas")
    imports.add_argument("--title", help="the site's title")
    imports.add_argument("--language", help="the site's languages, like de or en,de")
    imports.add_argument("--encoding", metavar="NAME", help="the text's encoding, like cp1250")
    imports.add_argument("--hidden", action="store_true", help="also read hidden rows and columns")
    imports.add_argument(
        "--yes", action="store_true", help="accept the reading that a stopped import showed"
    )
    imports.add_argument("--force", action="store_true", help="replace an existing catalogue")
    imports.add_argument(
        "--update",
        dest="module",
        action="store_const",
        const="update_list",
        default="import_list",
        help="merge the list into the catalogue, keeping your edits",
    )
    imports.add_argument(
        "--prune", action="store_true", help="with --update: remove games that left the list"
    )
    imports.add_argument(
        "--unattended",
        action="store_true",
        help="for a public log: print nothing private, and let --yes only remove games",
    )
    imports.add_argument(
        "--dry-run", action="store_true", help="with --update: print the changes, write nothing"
    )

    serve = command("serve", "serve", "preview the site, rebuilding it on every save")
    takes_catalogue(serve)
    serve.add_argument("--host", default="127.0.0.1", help="default: this computer only")
    serve.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes a free one")

    build = command("build", "build", "build the site; writes nothing unless every check passes")
    build.add_argument(
        "--out", metavar="DIR", type=Path, default=Path("dist"), help="default: dist"
    )
    build.set_defaults(links=False)
    check = command("check", "build", "run the build's checks and write nothing")
    check.add_argument(
        "--links", action="store_true", help="go online to find dead and moved links"
    )
    check.set_defaults(out=None)
    for sub in (build, check):
        takes_catalogue(sub)
        sub.add_argument("--budget", metavar="SIZE", type=_size, help="for each page, like 30KB")
        sub.add_argument("--sizes", action="store_true", help="show what the bytes go to")
        sub.add_argument("--json", action="store_true", help="print the report as one JSON object")
        sub.add_argument(
            "--baseline", metavar="REPORT.json", type=Path, help="show the change in bytes"
        )

    marks = command("marks", "marks", "draw a contact sheet of the marks")
    takes_catalogue(marks)
    marks.add_argument("--out", metavar="FILE", type=Path, help="default: marks.svg, or a pipe")

    def prints(paper: argparse.ArgumentParser, link: str, language: str, out: str) -> None:
        takes_catalogue(paper)
        paper.add_argument(
            "--link",
            metavar="FRAGMENT",
            action="append",
            default=[],
            help=f'{link}, like "players=2&minutes=30"',
        )
        paper.add_argument("--language", metavar="CODE", help=f"default: {language}")
        paper.add_argument("--out", metavar="FILE.html", type=Path, help=f"default: {out}")

    qr = command("qr", "qr", "make a poster and table cards with QR codes, to print")
    prints(qr, "add a card with filters", "the site's first", "cards.html")
    qr.set_defaults(out=Path("cards.html"))

    booklet = command("booklet", "booklet", "put the games and their rules on paper")
    booklet.add_argument("--cards", action="store_true", help="cards to cut out and draw from")
    prints(
        booklet,
        "only the games that fit filters",
        "all, side by side",
        "booklet.html, or game-cards.html",
    )

    command("schema", "schema", "print the catalogue's JSON Schema, for editors")

    config = command("server-config", "server_config", "print a config for nginx or Caddy")
    config.add_argument("server", choices=["nginx", "caddy"])
    takes_catalogue(config)
    config.add_argument(
        "--root",
        metavar="DIR",
        default="/var/www/gamereel",
        help="the built site's folder on the server; default: %(default)s",
    )
    config.add_argument("--port", type=_port, help="answer plain HTTP on this port")
    config.add_argument(
        "--snippet",
        action="store_true",
        help="print only the part for inside a server block that you share with other sites",
    )
    return parser
