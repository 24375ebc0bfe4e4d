"""`gamereel import --update`, as an owner uses it month after month."""

import os
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamereel as api
from gamereel.editing.catalogue import CatalogueText
from support.clubs import MAY, Club
from support.sites import RELEASED, gamereel, write

pytestmark = pytest.mark.usefixtures("quick_brotli")


def test_the_lists_changes_arrive_and_the_owners_stay(club):
    club.edit("site:\n", "site:\n  title: Ours  # mine\n")
    club.edit("    players: 3-4\n", "    players: 3-6   # with the extension\n    mark: dice\n")
    club.path.write_text(club.text + "  - Charades\n", "utf-8")
    before = club.lines
    said = club.update(MAY.replace("3-4,60", "2-4,90") + "Skat,3,20,,\n")
    added = ["", "  - name: Skat", "    players: 3", "    minutes: 20"]
    added.append(f"    added: {date.today()}")
    assert club.lines == [line.replace("minutes: 60", "minutes: 90") for line in before] + added
    assert "Added (1): Skat." in said
    assert 'Catan: minutes was "60" and is now "90"' in said
    assert 'Catan: players stays "3-6"; the list has "2-4"' in said
    assert "secret" not in club.text


def test_running_it_twice_changes_nothing_and_a_dry_run_writes_nothing(club):
    june, before = MAY.replace("Go,2,45", "Uno,2-10,15"), club.text
    assert "is up to date" in club.update(MAY)
    assert "Added (1): Mill" in club.update(MAY + "Mill,2,,,", "--dry-run", "--prune")
    assert club.text == before
    club.update(june)
    once = club.text
    assert "is up to date" in club.update(june)
    assert club.text == once != before
    assert club.files == ["games.yaml", "list.csv"]


def test_a_game_that_left_is_named_and_only_pruned_on_request(club):
    club.path.write_text(club.text + "  - Charades\n  - Mill\n", "utf-8")
    club.update(MAY + "Mill,2,,,\n")  # the owner had it first
    june = MAY.replace("Catan,3-4,60,,secret two\n", "")
    assert "Not in the list, and kept (1): Catan." in club.update(june)
    assert club.values("name") == ["Azul", "Catan", "Go", "Charades", "Mill"]
    before = club.text
    assert "left the list (1): Catan." in club.update(june, "--prune")
    assert club.values("name") == ["Azul", "Go", "Charades", "Mill"]
    assert club.values("players")[-1] is None
    assert club.path.with_name("games.yaml.bak").read_text("utf-8") == before
    assert "Added (1): Catan" in club.update(MAY)


def test_what_the_owner_deleted_does_not_come_back(club):
    club.edit("  - name: Catan\n    players: 3-4\n    minutes: 60\n", "")
    club.edit("    minutes: 30\n", "")
    assert "you deleted or renamed them (1): Catan" in club.update(MAY.replace("3-4,60", "3,9"))
    club.update(MAY.replace("Catan", "Uno"), "--prune")
    club.update(MAY, "--prune")
    assert (club.values("name"), club.values("minutes")) == (["Azul", "Go"], [None, "45"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name: Azul", "name: The tile game"),
        ("name: Catan", "name: {en: Catan, de: Siedler}"),
        ("name: Catan", "title: Settlers\n    id: catan"),
    ],
)
def test_a_game_that_the_owner_renamed_still_follows_the_list(club, old, new):
    club.edit(old, new)
    club.update(MAY.replace(",30,", ",35,").replace(",60,", ",65,"))
    assert club.values("minutes") == ["35", "65", "45"]
    assert new in club.text


def test_ids_survive_new_names_and_namesakes_that_come_and_go(club):
    june = MAY.replace("Azul,", "Azul Mini,") + "Go,4,,example.org/weiqi,\n"
    club.update(june)
    ids = club.ids
    assert club.values("name") == ["Azul Mini", "Catan", "Go", "Go"]
    assert (ids[:3], club.values("id")[2]) == (["azul", "catan", "go"], None)
    club.update(june.replace("Go,2,45,example.org/go,\n", ""), "--prune")
    assert club.ids == [*ids[:2], ids[3]]


def test_namesakes_keep_their_ids_when_their_figures_change(tmp_path):
    club = Club(tmp_path)
    club.run(rows := "Name,Players,Minutes\nMill,2,10\nMill,4,60\n")
    ids = club.ids
    club.update(rows.replace("60", "90"))
    assert (club.ids, club.values("minutes")) == (ids, ["10", "90"])


def test_an_emptied_cell_arrives_but_a_lost_column_or_a_bad_cell_does_not(club):
    said = club.update(
        "Name,Players,Link\nAzul,,example.org/azul\nCatan,many,\nGo,2,example.org/go"
    )
    assert club.values("players") == [None, "3-4", "2"]
    assert club.values("minutes") == ["30", "60", "45"]
    assert "no column for minutes" in said
    club.update(MAY.replace("3-4,60", "3-5,75"))
    assert (club.values("players")[1], club.values("minutes")[1]) == ("3-5", "75")


def test_it_remembers_the_columns(tmp_path):
    club = Club(tmp_path)
    club.run("Ann,Azul,2-4\nBen,Go,2\n", "--columns", "name=2,players=3")
    club.update("Ann,Azul,2-4\nBen,Go,2\nCem,Uno,2-10\n")
    assert club.values("name") == ["Azul", "Go", "Uno"]
    assert "Cem" not in club.text
    club.update("Azul,2-5\n", "--columns", "name,players")
    club.update("Azul,2-6\n")
    assert club.values("players")[0] == "2-6"


def test_without_a_record_every_value_stays_and_nothing_is_pruned(tmp_path):
    club = Club(tmp_path)
    write(club.path, "games:\n  - name: Azul\n    players: 2–4\n    minutes: 20\n  - Mill\n")
    said = club.update(MAY, "--prune")
    assert club.values("name") == ["Azul", "Mill", "Catan", "Go"]
    assert 'Kept as you have it (1): Azul: minutes stays "20"; the list has "30"' in said
    assert "Not in the list, and kept (1): Mill." in said
    assert "is up to date" in club.update(MAY, "--prune")
    club.update(MAY.replace("60", "65"))
    assert club.values("minutes") == ["20", None, "65", "45"]


def test_a_released_catalogue_keeps_every_line_and_id(tmp_path):
    club = Club(tmp_path)
    write(club.path, (RELEASED / "games.yaml").read_text("utf-8"))
    ids, lines = club.ids, club.lines
    club.update("Name\nUno\nTenzies\nWerwölfe\nChess\n")
    assert club.ids == [*ids, "uno"]
    assert [line for line in club.lines if line in lines] == lines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_the_line_ends_stay(club, encoding):
    saved = club.text.replace("games:\n", "games: # für uns\n").replace("\n", "\r\n")
    club.path.write_bytes(saved.encode(encoding))
    club.update(MAY + "Würfel,2,,,\n")
    after = club.path.read_bytes().decode(encoding)
    assert club.path.read_bytes()[:3] == saved.encode(encoding)[:3]
    assert "# für uns\r\n" in after
    assert "  - name: Würfel\r\n" in after
    assert "\n" not in after.replace("\r\n", "")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("players: 3-4", "players: some", "is not a number of players"),
        ("name: Catan", "name: Catan: Cities", "Write the line like this"),
        ("  hashes: ", "  hashes: x", "is damaged"),
        ("version: 2", "version: 3", "newer gamereel"),
    ],
)
def test_a_catalogue_with_a_mistake_is_left_alone(club, old, new, said):
    club.edit(old, new)
    before = club.text
    run = club.run(MAY + "Uno,2,,,\n", "--update")
    assert (run.code, club.text) == (2, before)
    assert said in run.err


def test_an_interrupted_update_leaves_the_old_file_whole(club, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = club.text
    write(club.list, MAY + "Uno,2,,,\n")
    monkeypatch.setattr(os, "fsync", interrupt)
    assert gamereel("import", club.list, "--out", club.path, "--update").code == 130
    assert club.text == before
    assert club.files == ["games.yaml", "list.csv"]


@pytest.mark.parametrize(
    "options", [["--prune"], ["--dry-run", "--force"], ["--update", "--force"]]
)
def test_options_that_do_not_go_together_change_nothing(club, options):
    before = club.text
    assert (club.run("Name\nUno\n", *options).code, club.text) == (2, before)


def test_a_version_1_record_keeps_its_meaning():
    text = """\
x-import:
  version: 1
  fields: [name, players]
  hashes: TNDibMhR1HNe pL0dsL9SZzvz
games:
  - {name: Azul, players: 2-4}
"""
    result = api.update_list(text, data=b"Name,Players\nAzul,2-5\nGo,2\n", name="list.csv")
    assert [one["list"] for one in result.report["changed"]] == ["2-5"]
    assert result.report["deleted"] == ["Go"]


LISTS = st.lists(
    st.tuples(st.sampled_from(["Go", "GO!", "Azul", "A: b"]), st.integers(1, 3), st.integers(0, 3)),
    min_size=1,
    max_size=5,
)


@settings(max_examples=25)
@given(st.lists(LISTS, min_size=2, max_size=3))
def test_without_edits_a_pruning_update_gives_the_games_of_a_fresh_import(months):
    def games(text):
        found = CatalogueText(text).games
        return sorted(
            sorted((k, v) for k, v in game.items() if k not in ("id", "added")) for game in found
        )

    text = "games: []"
    for month in months:
        rows = (f"{name},{n},{f'example.org/{link}' * bool(link)}" for name, n, link in month)
        listed = {"data": "\n".join(["Name,Players,Link", *rows]).encode(), "name": "list.csv"}
        listed |= {"trial": False, "yes": True}
        text = api.update_list(text, prune=True, **listed).text
        assert games(text) == games(api.update_list("", **listed).text)
        assert api.update_list(text, prune=True, **listed).text == text
