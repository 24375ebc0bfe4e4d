"""What the picker's templates need to label a list's places and tags."""

import re
from collections import Counter

from markupsafe import Markup

from gamereel.base.site import Kind, Site, Text
from gamereel.render.localiser import Localiser

# Three letters, or one of a script in which that is a word.
_WORD = re.compile(r"[^\W\d_]{3}|[\u2e80-\ud7ff]")


def place(localiser: Localiser, where: Text) -> Markup:
    """A bare "1R" or "Attic" needs a label. "Shelf 3" has its own."""
    text = next(iter(where.values()))
    if not _WORD.search(text):
        return localiser.t("card.shelf", place=where)
    is_numbered = any(character.isdigit() for character in text)
    return localiser.say(where) if is_numbered else localiser.t("card.where", place=where)


def tags_by_use(site: Site) -> list[Kind]:
    uses = Counter(tag.id for game in site.games for tag in game.tags)
    return sorted(site.tags, key=lambda tag: -uses[tag.id])
