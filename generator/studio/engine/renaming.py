"""A game keeps its id when it is renamed, since links, histories and updates go by that."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gamereel.base.problems import Problems
from gamereel.editing.catalogue import CatalogueText
from gamereel.importing.comparing import names_of
from gamereel.read.catalogue.ids import slug
from gamereel.read.catalogue.reader import read_catalogue

_NOWHERE = Path("/nowhere/games.yaml")  # no marks or locales lie beside it


@contextmanager
def keeping_id(catalogue: CatalogueText, index: int) -> Iterator[None]:
    """Writes the ids that the edit within would change: the game's, and its namesakes'."""
    games = catalogue.games
    own = {slug(name) for name in names_of(games[index])}
    if "id" in games[index] or not own:
        yield
        return
    group = [at for at, game in enumerate(games) if own & {slug(n) for n in names_of(game)}]
    before = _ids(catalogue, group) or {index: slug(names_of(games[index])[0])}
    yield
    after = _ids(catalogue, group)
    for at, id_ in before.items():
        if after.get(at) != id_:
            catalogue.set_field(at, "id", id_)


def _ids(catalogue: CatalogueText, group: list[int]) -> dict[int, str]:
    """Only namesakes bear on an id, so the other games are not read. Empty if one has errors."""
    games = catalogue.games
    site = {"languages": catalogue.settings.get("languages", "en")}
    plain = [{key: one for key, one in games[at].items() if key != "tile"} for at in group]
    text = json.dumps({"site": site, "games": plain}, ensure_ascii=False)
    reading = read_catalogue(_NOWHERE, Problems(), text)
    ids = [game.id for game in reading.site.games] if reading else []
    return dict(zip(group, ids, strict=False))
