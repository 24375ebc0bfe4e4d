"""`gamereel import` where it has to ask, and where it leaves a list with private parts behind."""

import io
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from gamereel.base.command import CATALOGUE
from gamereel.cli import main

pytestmark = pytest.mark.usefixtures("quick_brotli")

FORM = "Name,Favourite game\nAna,Pebbles\nBen,Towers\n"


@pytest.fixture(autouse=True)
def _in_a_folder_without_a_trial_build(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("gamereel.api.importing.page_weight", lambda *args: 0)


@pytest.fixture
def typing(monkeypatch, capsys):
    def answers(*lines):
        keyboard = io.StringIO("".join(f"{line}\n" for line in lines))
        monkeypatch.setattr(keyboard, "isatty", lambda: True)
        monkeypatch.setattr(sys, "stdin", keyboard)
        monkeypatch.setattr(sys.stderr, "isatty", lambda: True)

    return answers


@pytest.mark.parametrize("name", ["a.csv", "it's $(my) list.csv", "-x.csv"])
def test_without_a_terminal_it_prints_the_command_that_accepts(capsys, name):
    Path(name).write_text(FORM)
    assert main(["import", "--title", 'A "b"', "--", name]) == 2
    assert [path.name for path in Path().iterdir()] == [name]
    command = shlex.split(capsys.readouterr().err.splitlines()[-1].removeprefix("  |"))
    assert main(command[1:]) == 0
    assert 'title: A "b"' in CATALOGUE.read_text("utf-8")
    assert "Ana" not in CATALOGUE.read_text("utf-8")


@pytest.mark.parametrize(
    ("answers", "name"),
    [
        (["y"], "Pebbles"),
        (["what?", "ja"], "Pebbles"),
        (["1"], "Ana"),
        (["c", "name=9", "c", "name=2"], "Pebbles"),
    ],
)
def test_a_terminal_shows_the_games_and_takes_the_answer(capsys, typing, answers, name):
    Path("a.csv").write_text(FORM)
    typing(*answers)
    assert main(["import", "a.csv"]) == 0
    assert "This would publish 2 games:\n  Pebbles\n" in capsys.readouterr().err
    assert f"- name: {name}\n" in CATALOGUE.read_text("utf-8")


@pytest.mark.parametrize("answers", [["n"], [""], []])
def test_anything_but_a_yes_writes_nothing(typing, answers):
    Path("a.csv").write_text(FORM)
    typing(*answers)
    assert main(["import", "a.csv"]) == 2
    assert not CATALOGUE.exists()


def test_an_answer_is_remembered_for_updates():
    Path("a.csv").write_text(FORM)
    assert main(["import", "a.csv", "--yes"]) == 0
    Path("a.csv").write_text(FORM + "Cy,Mills\n")
    assert main(["import", "a.csv", "--update"]) == 0
    assert "name: Mills" in CATALOGUE.read_text("utf-8")


def git(*arguments):
    return subprocess.run(["git", *arguments], capture_output=True, text=True, check=True).stdout


def staged():
    git("add", "-A")
    return set(git("ls-files", "-z").split("\0")) - {""}


@pytest.mark.parametrize("name", ["L.CSV", "list.txt", "in/[a] *b.md", "#x!.tsv"])
@pytest.mark.parametrize("is_repository_yet", [True, False])
def test_git_ignores_a_list_with_unpublished_parts(name, is_repository_yet):
    if is_repository_yet:
        git("init")
    Path(".gitignore").write_text("*.log")
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text("Game|Owner\nGo|secret\n")
    assert main(["import", name]) == 0
    ignored = Path(".gitignore").read_text()
    assert main(["import", name, "--force"]) == 0
    assert Path(".gitignore").read_text() == ignored
    assert ignored.startswith("*.log\n")
    git("init")
    assert staged() == {".gitignore", CATALOGUE.as_posix()}


def test_an_update_ignores_its_list_too_and_a_published_one_is_left_alone():
    git("init")
    Path("a.csv").write_text("Game\nGo\n")
    Path("games").mkdir()
    Path("games/go.md").write_text("---\ntitle: Go\n---\nsecret\n")
    assert main(["import", "a.csv"]) == 0
    assert main(["import", "games", "--update", "--dry-run"]) == 0
    assert not Path(".gitignore").exists()
    assert main(["import", "games", "--update"]) == 0
    assert staged() == {".gitignore", "a.csv", CATALOGUE.as_posix()}


def test_a_list_that_git_already_tracks_gets_a_warning(capsys):
    git("init")
    Path("a.csv").write_text("Game,Owner\nGo,secret\n")
    git("add", "a.csv")
    assert main(["import", "a.csv"]) == 0
    assert "Git tracks this list" in capsys.readouterr().err


def test_a_starter_that_is_saved_during_the_import_is_kept(monkeypatch):
    main(["init", "--source", "git+https://example.org/gamereel"])
    Path("a.csv").write_text("Game\nGo\n")

    def saves_meanwhile(*args):
        CATALOGUE.write_text("games: [Mine]")

    monkeypatch.setattr("gamereel.api.importing.page_weight", saves_meanwhile)
    assert main(["import", "a.csv"]) == 2
    assert CATALOGUE.read_text() == "games: [Mine]"
