"""Whatever is brought, edited and pointed at: private means gone, and nothing goes unasked."""

import random

import pytest

from support.studio_engine import Desk

STEPS = 14
FIELDS = {"Description": "text", "Rules": "rules", "Tags": "tags"}


class Librarian:
    """Each text is a word that occurs nowhere else, so it can be looked for."""

    def __init__(self, seed):
        self.random, self.desk = random.Random(seed), Desk()
        self.shelf = [self.new_row() for _ in range(5)]
        self.brought = {heading: set() for heading in FIELDS}  # the cells of each column
        self.private, self.typed, self.log = set(), set(), []
        self.bring_the_shelf()

    def word(self):
        return "".join(self.random.choices("bcdfghjklmnpqrstvwxz", k=14))

    def new_row(self):
        return {"Name": self.word().title(), **{heading: self.word() for heading in FIELDS}}

    def bring_the_shelf(self):
        """Next month's: with a game more, one less, a changed cell, and maybe a column less."""
        self.shelf.append(self.new_row())
        self.shelf.remove(self.random.choice(self.shelf))
        self.random.choice(self.shelf)[self.random.choice([*FIELDS])] = self.word()
        self.headings = ["Name", *self.random.sample([*FIELDS], self.random.choice([2, 3, 3]))]
        lines = [self.headings, *([row[one] for one in self.headings] for row in self.shelf)]
        for heading in self.headings[1:]:
            self.brought[heading] |= {row[heading] for row in self.shelf}
        listing = self.desk.bring("".join(",".join(line) + "\n" for line in lines))
        if listing["needs"]:
            self.point(self.private)
        else:
            self.answer(listing)

    def change_columns(self):
        self.point(self.private ^ {self.random.choice(self.headings[1:])})

    def remove_those_that_left(self):
        self.answer(self.desk.choose(way="prune"))

    def type_a_value(self):
        self.typed.add(word := self.word())
        self.desk.set("games", self.any_game(), self.random.choice([*FIELDS.values()]), value=word)
        self.typed = {word for word in self.typed if word in self.desk.text}

    def add_to_a_text(self):
        """Of a cell of the present list. What is made of a private cell is private too."""
        cells = {row["Description"] for row in self.shelf if "Description" in self.headings}
        at = self.any_game()
        if (text := self.desk.games[at].get("text")) in cells:
            self.typed.add(word := self.word())
            if len(self.log) % 2:
                self.desk.set("games", at, "text", value=f"{text} {word}")
            else:
                self.desk.retype(text, f"{text} {word}")

    def rename_a_game(self):
        self.typed.add(word := self.word())
        self.desk.rename(self.any_game(), word)
        self.typed = {word for word in self.typed if word in self.desk.text}

    def any_game(self):
        return self.random.randrange(len(self.desk.games))

    def point(self, private):
        wishes = [
            f"{FIELDS[heading]}={'' if heading in private else number}"
            for number, heading in enumerate(self.headings[1:], 2)
        ]
        self.answer(self.desk.choose(columns=",".join(["name=1", *wishes]), yes=True))
        self.private = private

    def answer(self, listing):
        lost = {word for word in self.typed if word not in listing["text"]}
        told = str(listing["losses"])
        removes_games = any(loss["code"] == "games" for loss in listing["losses"])
        assert [word for word in lost if word not in told and not removes_games] == [], self.log
        self.desk.agree()
        self.typed -= lost

    def leaks(self, text):
        return [cell for heading in self.private for cell in self.brought[heading] if cell in text]

    def act(self):
        acts = [self.bring_the_shelf, self.change_columns, self.type_a_value] * 2
        acts += [self.remove_those_that_left, self.add_to_a_text, self.rename_a_game]
        act = self.random.choice(acts)
        self.log.append(act.__name__)
        act()


@pytest.mark.parametrize("seed", range(16))
def test_no_private_text_stays_and_nothing_typed_goes_unasked(seed):
    librarian = Librarian(seed)
    for _ in range(STEPS):
        librarian.act()
        assert librarian.leaks(librarian.desk.text) == [], librarian.log
    if seed < 2:  # the downloads are made of that text, and take longer than all the rest
        assert librarian.leaks(librarian.desk.all_downloaded()) == []
