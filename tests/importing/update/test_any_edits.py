"""Whatever the edits on both sides, no game ends with another's id, and no owner's edit is lost.

Each game carries its serial number as the owner's `color`, by which the update cannot recognise it.
A question is answered with yes, unless it is which namesake is which.
"""

import random
from dataclasses import dataclass, field

import pytest

from gamereel.editing.catalogue import CatalogueText
from support.clubs import Draft

NAMES = ["Azul", "Carcassonne", "Dominion", "Hanabi", "Kingdomino", "Patchwork", "Splendor"]
NAMES += ["Wingspan", "Yahtzee", "Mühle", "囲碁", "Game 351", "Game 3968", "Set: Mini", "Dune"]
PORTAL = "https://portal.example.org/"
SORTS = ["edition", "portal", "linked", "plain"]
LIST_EDITS = ["buy", "sell", "minutes", "all minutes", "misspell", "sort"]
LIST_EDITS += ["replace", "players"] * 2
MONTHS = 5


@dataclass
class Box:
    serial: int
    name: str
    link: str
    players: int
    minutes: int | None
    sort: str
    is_listed: bool = True
    is_deleted: bool = False
    id: str = ""
    own: dict = field(default_factory=dict)  # what the owner has typed
    is_touched: bool = False  # in the list, this month

    @property
    def row(self):
        return f"{self.name},2-{self.players},{self.minutes or ''},{self.link},box {self.serial}\n"

    @property
    def mark(self):
        return f"#{self.serial:06}"


class Cafe:
    def __init__(self, seed):
        self.luck, self.boxes = random.Random(seed), []
        self.names = self.luck.sample(NAMES, len(NAMES))
        for players in (4, 18):
            self.buy("Werewolf", "", players)
        for sort in SORTS:
            self.buy_another(sort)
        self.draft = Draft(self.rows)
        self.label(self.listed)

    @property
    def listed(self):
        return [box for box in self.boxes if box.is_listed]

    @property
    def rows(self):
        return "Name,Players,Minutes,Link,Notes\n" + "".join(box.row for box in self.listed)

    @property
    def places(self):
        marks = self.draft.values("color")
        return {marks.index(box.mark): box for box in self.boxes if box.mark in marks}

    def buy(self, name, link, players, sort=""):
        serial = len(self.boxes) + 1
        self.boxes.append(Box(serial, name, link, players, 100 + serial, sort, is_touched=True))

    def buy_another(self, sort):
        page = f"https://boardgamegeek.com/boardgame/{len(self.boxes) + 1}"
        if sort == "edition" or not self.names:
            self.buy("Citadels", page, 6, sort)
        else:
            self.buy(self.names.pop(), {"portal": PORTAL, "linked": page}.get(sort, ""), 6, sort)

    def label(self, boxes):
        """The games that have just arrived, at the catalogue's end."""
        ids = self.draft.ids
        for at, box in enumerate(boxes, len(ids) - len(boxes)):
            self.draft.set(at, "color", box.mark)
            box.id = ids[at]

    def edit_the_list(self):
        box = self.luck.choice(self.listed)
        match self.luck.choice(LIST_EDITS):
            case "buy":
                self.buy_another(self.luck.choice(SORTS))
            case "sell" if len(self.listed) > 3:
                box.is_listed = False
            case "replace" if box.sort:
                box.is_listed = False
                self.buy_another(box.sort)
            case "players":
                for one in self.listed:
                    if one.name == box.name and not one.is_touched:
                        one.players += 1 if one.players % 2 == 0 else -1
                        one.is_touched = True
            case "minutes" if not box.is_touched:
                box.minutes = self.luck.choice([None, 200 + box.serial])
            case "all minutes":
                for one in (one for one in self.listed if not one.is_touched):
                    one.minutes = one.minutes and one.minutes + 50
                    one.is_touched = True
            case "misspell" if not box.is_touched and box.name in NAMES[:9]:
                box.name = box.name[:2] + box.name[3:]
            case "sort":
                self.luck.shuffle(self.boxes)
        box.is_touched = True

    def edit_the_catalogue(self):
        at, box = self.luck.choice(list(self.places.items()))
        key = self.luck.choice(
            ["rules", "minutes", "minutes", "name", "delete", "move", "add", "comment"]
        )
        catalogue, serial = CatalogueText(self.draft.text), self.luck.randrange(10**6)
        if key in ("rules", "minutes", "name"):
            box.own[key] = str(900 + box.serial) if key == "minutes" else f"Ours {serial}"
            catalogue.set_field(at, key, box.own[key])
        elif key == "delete" and len(self.places) > 3:
            box.is_deleted = True
            catalogue.remove_game(at)
        elif key == "move":
            catalogue.move_game(at, 0)
        elif key == "add":
            catalogue.add_game({"name": f"By hand {serial}", "players": "2-6", "url": PORTAL})
        self.draft.text = catalogue.text + f"# note {serial}\n" * (key == "comment")
        # As the manual says to, where an edit would change an id.
        ids = self.draft.ids
        changed = {box.name for at, box in self.places.items() if ids[at] != box.id}
        for at, box in self.places.items():
            if box.name in changed:
                self.draft.set(at, "id", box.id)

    def update(self):
        prune = self.luck.random() < 0.5
        if "namesakes" in (asked := self.draft.asks(self.rows, prune=prune)):
            return False
        mine = self.by_hand()
        arrived = [box for box in self.listed if not box.id]
        report = self.draft.update(self.rows, prune=prune, yes=bool(asked))
        assert report["added"] == [box.name for box in arrived]
        assert self.by_hand() == mine
        for box in self.boxes:
            box.is_deleted |= prune and not box.is_listed
            box.is_touched = False
        self.label(arrived)
        return True

    def by_hand(self):
        games = [one for one in CatalogueText(self.draft.text).games if "By hand" in one["name"]]
        return games, [line for line in self.draft.text.splitlines() if line.startswith("# note")]

    def check(self):
        games, ids, places = CatalogueText(self.draft.text).games, self.draft.ids, self.places
        expected = {box.serial for box in self.boxes if box.id and not box.is_deleted}
        assert {box.serial for box in places.values()} == expected
        given = [box.id for box in self.boxes if box.id]
        assert len(set(given)) == len(given)
        for at, box in places.items():
            minutes = box.minutes and str(box.minutes)
            values = {"name": box.name, "players": f"2-{box.players}", "minutes": minutes}
            values = (values if box.is_listed else {}) | {"url": box.link or None} | box.own
            assert ({key: games[at].get(key) for key in values}, ids[at]) == (values, box.id)


def months_of_edits(seed):
    """Tells how many updates went through."""
    cafe = Cafe(seed)
    for month in range(MONTHS):
        for _ in range(cafe.luck.randint(1, 5)):
            cafe.edit_the_list()
        for _ in range(cafe.luck.randint(0, 3)):
            cafe.edit_the_catalogue()
        if not cafe.update():
            return month
        cafe.check()
    return MONTHS


@pytest.mark.parametrize("first", range(0, 12, 4))
def test_every_game_keeps_its_id_and_its_owners_edits(first):
    done = sum(months_of_edits(seed) for seed in range(first, first + 4))
    assert done > 3 * MONTHS
