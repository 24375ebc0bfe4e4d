"""`gamereel qr`: a poster and table cards, to print."""

from argparse import Namespace

from gamereel.api.qr import qr_cards
from gamereel.base.command import BAD_INPUT, DONE
from gamereel.base.problems import Problems
from gamereel.commands.build import find_catalogue
from gamereel.commands.paper import check_name, save


def run(args: Namespace, problems: Problems) -> int:
    check_name(args.out)
    result = qr_cards(find_catalogue(args.catalogue), links=args.link, language=args.language)
    problems.extend(result.problems)
    if not result.ok:
        return BAD_INPUT
    save(result.html, args.out, "qr")
    print(f"Wrote a poster and table cards to {args.out}. Open it in a browser and print it.")
    return DONE
