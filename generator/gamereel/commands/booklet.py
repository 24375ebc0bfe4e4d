"""`gamereel booklet`: the games and their rules, to print."""

from argparse import Namespace
from pathlib import Path

from gamereel.api.booklet import booklet
from gamereel.base.command import BAD_INPUT, DONE
from gamereel.base.problems import Problems
from gamereel.commands.build import find_catalogue
from gamereel.commands.paper import check_name, save


def run(args: Namespace, problems: Problems) -> int:
    out = args.out or Path("game-cards.html" if args.cards else "booklet.html")
    check_name(out)
    catalogue = find_catalogue(args.catalogue)
    result = booklet(catalogue, cards=args.cards, links=args.link, language=args.language)
    problems.extend(result.problems)
    if not result.ok:
        return BAD_INPUT
    save(result.html, out, "booklet")
    made = "cards to cut out" if args.cards else "a booklet"
    print(f"Wrote {made} to {out}. Open it in a browser and print it.")
    return DONE
