"""What an update asks before it goes on. No answer to these is remembered."""

from collections.abc import Iterator, Mapping
from itertools import islice, product
from typing import Any

from gamereel.importing import outcomes
from gamereel.importing.questions import Question
from gamereel.importing.update import likeness
from gamereel.importing.update.comparison import Comparison
from gamereel.importing.update.fingerprints import Fingerprint, Standing
from gamereel.importing.update.layout import layout_of
from gamereel.importing.update.slots import KEYS

EXAMPLES = 5
MOST_PRUNED = 1 / 3  # of the catalogue's games
LEAST_IN_COMMON = 1 / 3  # of the shorter of two lists, for one to be a newer copy of the other
MAX_COMPARED_PAIRS = 20_000

# Each of these is only about games that are published already.
ABOUT_REMOVING = ("many-gone", "name-unread", "renamed", "now-private")
_WHAT_GAMES_HAVE = {"players", "minutes"}


def about_the_games(sides: Comparison) -> Iterator[Question]:
    if _is_another_list(sides):
        listed, new = len(sides.listing.games), sides.new
        yield Question(
            "other-list",
            f"This may be another list: {len(new):,} of its {listed:,} names are not in the "
            "catalogue, and would be published as games.",
            hint="Check that it is the right file, and the right sheet.",
            examples=tuple(one.name for one in new[:EXAMPLES]),
        )
    if unclear := sides.matches.unclear:
        yield Question(
            "namesakes",
            "Games of one name have changed so much that it is unclear which is which.",
            hint="Change one of them at a time, or give each a link of its own.",
            examples=tuple(unclear[:EXAMPLES]),
        )


def about_pruning(sides: Comparison) -> Iterator[Question]:
    gone = [sides.present[at].name for at in sides.gone]
    unread = [row.number for row in sides.found.rows if row.reason == outcomes.ERROR]
    if gone and unread:
        yield Question(
            "name-unread",
            "A name is a spreadsheet's error, so a game that would be removed may still be there.",
            hint="Type the name again.",
            examples=tuple(gone[:EXAMPLES]),
            row=unread[0],
        )
    if len(gone) > MOST_PRUNED * len(sides.games):
        yield Question(
            "many-gone",
            f"{len(gone):,} of {len(sides.games):,} games would be removed.",
            hint="Check that the list is whole.",
            examples=tuple(gone[:EXAMPLES]),
        )
    if renamed := list(islice(_maybe_renamed(sides), EXAMPLES)):
        yield Question(
            "renamed",
            "A game with your edits would be removed, while one with a similar name is new.",
            hint='If they are one game, keep only yours, with the new name and its old "id:".',
            examples=tuple(renamed),
        )


def about_private_games(sides: Comparison) -> Iterator[Question]:
    """Where nothing is to be pruned, they may neither stay on the site nor go unasked."""
    if names := [sides.present[at].name for at in sides.private]:
        yield Question(
            "now-private",
            f"{len(names):,} of the site's games would be removed, as private in the list.",
            hint="To keep one, take that mark off it in the list.",
            examples=tuple(names[:EXAMPLES]),
        )


def _is_another_list(sides: Comparison) -> bool:
    """Under the same headings, games with players or times are games, however new they are."""
    before = [one for one in sides.record.games if one.standing is Standing.PRESENT]
    listed, new = len(sides.listing.games), sides.new
    has_enough = listed - len(new) >= LEAST_IN_COMMON * min(listed, len(before))
    if has_enough or len(before) + len(new) < 3:
        return False
    headings, recorded = layout_of(sides.found).headings, sides.record.layout.headings
    has_figures = sum(not _WHAT_GAMES_HAVE.isdisjoint(one.hashes) for one in new) * 2 > len(new)
    return not (has_figures and headings and recorded.items() <= headings.items())


def _maybe_renamed(sides: Comparison) -> Iterator[str]:
    edited = [
        sides.present[at]
        for at, before in sides.gone.items()
        if _is_edited(sides.games[at], sides.present[at], before)
    ]
    # The new name may have come with an earlier update that pruned nothing.
    dated = (one for one in sides.matches.listed if one.before and "added" in one.before.hashes)
    arrived = [*sides.new, *(sides.present[one.at] for one in dated if one.at is not None)]
    for new, old in islice(product(arrived, edited), MAX_COMPARED_PAIRS):
        if likeness.may_be_renamed(old, new):
            yield f"{old.name} → {new.name}"


def _is_edited(game: Mapping[str, Any], present: Fingerprint, before: Fingerprint) -> bool:
    has_own_tile = not game.keys() <= {*KEYS, "id"}
    return has_own_tile or not set(present.hashes.values()) <= set(before.hashes.values())
