"""`gamereel import ADDRESS`, and what it may print where the log is public."""

import io

import openpyxl
import pytest

import gamereel as api
from gamereel.starter.files import starter_catalogue
from support.clubs import MAY, Club
from support.lists_online import LOGIN_PAGE, SECRET, answer, shelf_online
from support.sites import gamereel

pytestmark = pytest.mark.usefixtures("quick_brotli")

PEOPLE = "Name,Phone,Borrowed\nAnn Lee,555-0100,Azul\nBen Roe,555-0101,Go\nCem Ak,555-0102,Uno\n"


@pytest.fixture
def shelf():
    with shelf_online() as shelf:
        yield shelf


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path)


def run(club, address, *options):
    done = gamereel("import", address, "--out", club.path, *options)
    kept = club.text if club.path.exists() else ""
    assert not any(word in done.out + done.err + kept for word in (SECRET, "127.0.0.1"))
    return done


def test_a_list_is_imported_and_updated_from_its_address(club, shelf):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [*MAY.splitlines(), "Uno,many"]:
        book.active.append(row.split(","))
    book.save(saved)
    assert run(club, shelf.serve(MAY)).code == 0
    assert "download:5" in run(club, shelf.serve(saved.getvalue()), "--update").err
    assert (club.values("name"), club.files) == (["Azul", "Catan", "Go", "Uno"], ["games.yaml"])

    before = club.text
    refused = run(club, shelf.serve(LOGIN_PAGE), "--update", "--prune", "--yes")
    assert (refused.code, "login page" in refused.err, club.text) == (2, True, before)


def test_the_command_that_would_accept_does_not_tell_the_address(club, shelf):
    asked = run(club, shelf.serve(PEOPLE))
    assert (asked.code, club.files) == (2, [])
    assert "gamereel import ADDRESS" in asked.err


@pytest.mark.parametrize("served", [MAY, LOGIN_PAGE], ids=["list", "login"])
def test_a_program_may_pass_an_address_too(shelf, served):
    steps = []
    result = api.import_list(shelf.serve(served), trial=False, progress=steps.append)
    assert result.ok == (served == MAY)
    assert SECRET not in repr((result, steps))


@pytest.mark.parametrize(
    "served",
    [
        PEOPLE,
        "Ann Lee,555-0100\nBen Roe,555-0101\n",
        MAY.replace("3-4", "Ann Lee").replace("Notes", "Phone"),
        MAY + "Uno,Ann Lee,5,,,555-0100,,\n",
        '[{"name": "Go", Ann Lee}]',
        "Name,Players,Own\nAnn Lee,2,no\n",
    ],
)
@pytest.mark.parametrize("options", [["--unattended", "--yes"], []], ids=["flag", "actions"])
def test_a_public_log_tells_nothing_that_is_not_published(
    club, shelf, monkeypatch, served, options
):
    club.path.write_text(api.import_list(data=MAY.encode(), trial=False).text, "utf-8")
    if not options:
        monkeypatch.setenv("GITHUB_ACTIONS", "true")
        monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    done = run(club, shelf.serve(served), "--update", "--prune", *options)
    assert "The list" in done.err
    told = done.out + done.err + club.text
    assert not any(word in told for word in ("Ann", "555-", "Phone", "secret one"))


def test_a_secret_that_is_no_link_is_not_repeated(club):
    assert "not a link" in run(club, SECRET, "--update", "--unattended").err


def test_no_game_can_speak_to_the_runner(club, shelf):
    run(club, shelf.serve("Name,Players\n::error::Go,2\n"), "--update", "--unattended")
    done = run(club, shelf.serve("Name,Players\n::error::Go,4\n"), "--update", "--unattended")
    assert "players was" in done.out
    assert not any(line.lstrip().startswith("::") for line in done.out.splitlines())


@pytest.mark.parametrize("is_starter", [True, False])
def test_a_catalogue_that_is_saved_while_the_list_is_read_keeps_that_edit(club, shelf, is_starter):
    text = starter_catalogue() if is_starter else "games: [Go]\n"
    club.path.write_text(text, "utf-8")

    def slowly(request):
        club.path.write_text(f"{text}# mine\n", "utf-8")
        answer(MAY)(request)

    assert run(club, shelf.serve(slowly), "--update").code == 2
    assert club.text == f"{text}# mine\n"


def test_several_questions_say_once_what_to_do(club, shelf):
    run(club, shelf.serve("Name,Players,Own\nAzul,2-4,yes\nGo,2,yes\nUno,2,no\n"))
    told = run(club, shelf.serve(PEOPLE), "--update", "--prune", "--unattended").err
    assert told.count("The list") > 1
    assert told.count("undo that") == 1


@pytest.mark.parametrize(
    "words",
    [
        ["import", "our", "{}"],
        ["import", "--sheet", "Board", "games", "{}"],
        ["import", "{}", "list.csv", "--update"],
        ["import", "--update={}"],
        ["{}"],
    ],
)
def test_a_mistyped_command_does_not_repeat_the_address(shelf, words):
    address = shelf.serve(MAY)
    done = gamereel(*(word.format(address) for word in words))
    assert done.code == 2
    assert SECRET not in done.out + done.err


def test_a_build_does_not_repeat_the_address(shelf):
    done = gamereel("build", shelf.serve(MAY))
    assert (done.code, SECRET in done.err, "gamereel import" in done.err) == (2, False, True)


def test_a_public_log_gives_its_reasons_in_words(club, shelf):
    done = run(club, shelf.serve("Name,Players\nGo,2\n,3\nUno,4\n"), "--unattended")
    assert "1 skipped, no name" in done.out
