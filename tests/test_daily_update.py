"""The workflow that `gamereel init` writes keeps a café's site in step with its spreadsheet."""

import pytest

from gamereel.base.command import CATALOGUE
from gamereel.starter.files import LIST_WORKFLOW
from support.lists_online import LOGIN_PAGE, SECRET, answer, shelf_online
from support.sites import gamereel
from support.workflows import Runner, git

HEAD = "Name,Players,Own,Borrower\n"
MONDAY = f"{HEAD}Azul,2-4,yes,\nGo,2,yes,Ann Lee\nSkat,3,yes,\nSurprise gift,2,no,\n"
TUESDAY = f"{MONDAY}Uno,ann@example.org,yes,\n"
PRIVATE = (SECRET, "127.0.0.1", "Ann Lee", "ann@", "Surprise", "Borrower")


class Cafe:
    def __init__(self, folder, shelf):
        self.shelf, self.remote, self.home = shelf, folder / "remote.git", folder / "home"
        git(folder, "init", "--bare", "--initial-branch=main", self.remote)
        git(folder, "init", "--initial-branch=main", self.home)
        assert gamereel("init", self.home, "--source", "https://example.org/g.whl").code == 0
        git(self.home, "remote", "add", "origin", self.remote)
        self.push()
        self.runner = Runner(folder / "runner", self.remote, LIST_WORKFLOW.as_posix())

    def push(self, old="", new=""):
        """What the owner does at home."""
        if old:
            git(self.home, "pull", "origin", "main")
            text = (self.home / CATALOGUE).read_text("utf-8")
            assert old in text
            (self.home / CATALOGUE).write_text(text.replace(old, new, 1), "utf-8")
        git(self.home, "add", "--all")
        git(self.home, "commit", "--message", "Edit")
        git(self.home, "push", "origin", "main")

    def day(self, *answers, **inputs):
        run = self.runner.run(self.shelf.serve(*answers), **inputs)
        public = [run.log, run.summary, run.deployed or "", git(self.remote, "log", "--patch")]
        assert not [word for word in PRIVATE if word in "".join(public)]
        return run

    def failed_day(self, *answers, **inputs):
        before = self.commits
        run = self.day(*answers, **inputs)
        assert (run.ok, run.deployed, self.commits) == (False, None, before)
        assert "The site stays as it was" in run.summary
        return " ".join(run.summary.split())

    @property
    def commits(self):
        return git(self.remote, "log", "--format=%s").splitlines()

    @property
    def catalogue(self):
        return git(self.remote, "show", f"main:{CATALOGUE.as_posix()}")


@pytest.fixture
def cafe(tmp_path):
    with shelf_online() as shelf:
        yield Cafe(tmp_path, shelf)


def test_without_the_secret_it_does_nothing_and_does_not_fail(cafe):
    run = cafe.runner.run("")
    assert (run.ok, run.deployed, cafe.commits) == (True, None, ["Edit"])
    assert "GAMEREEL_LIST" in run.summary


def test_a_week_in_the_cafe(cafe):
    monday = cafe.day(MONDAY)
    assert "Skat" in monday.deployed, monday.log
    assert "available: false" in cafe.catalogue

    tuesday = cafe.day(TUESDAY)
    assert "Uno" in tuesday.deployed
    assert "Added (1): Uno." in tuesday.summary
    assert 'Row 6: The cell for "players" cannot be read.' in tuesday.summary
    assert cafe.day(TUESDAY).ok
    assert len(cafe.commits) == 3

    assert "no games in it" in cafe.failed_day(HEAD)
    assert "login page" in cafe.failed_day(LOGIN_PAGE)

    def while_the_owner_pushes(request):
        cafe.push("name: Azul", "name: Azul\n    rules: Take tiles.")
        answer(friday)(request)

    friday = TUESDAY.replace("2-4", "2-5").replace("Skat,3,yes,\n", "")
    run = cafe.day(while_the_owner_pushes, friday)
    assert "Take tiles." in run.deployed
    assert "Skat" not in run.deployed
    assert "rules: Take tiles.\n    players: 2-5" in cafe.catalogue
    assert run.summary.count("Removed, since they left the list (1): Skat.") == 1

    saturday = f"{HEAD}Azul,2-5,yes,\n"
    asked = cafe.failed_day(saturday, confirm=False)
    assert "These would be removed: Go, Uno." in asked
    assert "tick the box" in asked
    assert "Uno" not in cafe.day(saturday, confirm=True).deployed

    cafe.push("site:\n", "site:\n  budget: 9 KB\n")
    assert "cannot be built" in cafe.failed_day(f"{saturday}Hex,2,yes,\n")


def test_a_site_whose_pages_are_off_is_told_how_to_turn_them_on(cafe):
    cafe.runner.has_pages = False
    run = cafe.day(MONDAY)
    assert (run.ok, run.deployed) == (False, None)
    assert "Settings > Pages" in run.summary
