"""An update knows which game is which."""

import pytest

from support.clubs import Draft

HEAD = "Name,Players,Minutes,Link\n"
OTHERS = "Azul,2-4,30,\nGo,2,45,\nSkat,3,20,\n"
BGG = "boardgamegeek.com/boardgame"
# The keys of version 1, with 24 bits, are the same for these.
COLLIDING = ("Game 351", "Game 3968")


def with_rules(first):
    draft = Draft(f"{HEAD}{first}\n{OTHERS}")
    draft.set(0, "rules", "Mine")
    return draft


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("owner_changes_both", [False, True])
def test_namesakes_whose_figures_all_change_keep_their_own(order, owner_changes_both):
    draft = Draft("Name,Players\nWerewolf,8-18\nWerewolf,3-10\n")
    draft.set(0, "rules", "Village")
    draft.set(1, "rules", "One night")
    if owner_changes_both:
        draft.set(0, "minutes", 45)
        draft.set(1, "minutes", 10)
    ids = draft.ids
    draft.update("Name,Players\n" + "".join(["Werewolf,8-20\n", "Werewolf,3-9\n"][::order]))
    assert draft.values("players", "rules") == [("8-20", "Village"), ("3-9", "One night")]
    assert draft.ids == ids


def test_namesakes_that_cannot_be_told_apart_are_asked_about():
    draft = Draft("Name,Players\nMill,2-4\nMill,2-6\n")
    assert draft.asks("Name,Players\nMill,2-5\n") == ["namesakes"]
    assert draft.asks("Name,Players\nMill,2-6\nMill,2-5\n") == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Chess,2,30,portal.example.org", "Hanabi,2-5,25,portal.example.org"),
        ("Chess,2,30,example.org/en/games/", "Hanabi,2,30,example.org/en/games/"),
        ("Chess,2,30,example.org/library", "Hanabi,2-5,25,example.org/library"),
        (f"Dune,2-6,120,{BGG}/121", f"Dune,2-6,120,{BGG}/283355"),
        (f"{COLLIDING[0]},2,30,", f"{COLLIDING[1]},2,30,"),
        ("Legacy Season 1,2-4,60,", "Legacy Season 2,2-4,60,"),
        ("Hive,2,20,", "Five,3-6,45,"),
    ],
)
@pytest.mark.parametrize("prunes", [(True,), (False, True)])
def test_a_game_that_takes_anothers_place_inherits_nothing(old, new, prunes):
    draft = with_rules(old)
    old_id = draft.ids[0]
    for prune in prunes:
        draft.update(f"{HEAD}{new}\n{OTHERS}", prune=prune)
    assert draft.values("name", "rules")[3:] == [(new.partition(",")[0], None)]
    assert old_id not in draft.ids


def test_among_many_that_come_and_go_a_like_name_is_chance():
    def shelf(name, first):
        return f"{HEAD}{name},2-4,,\n" + "".join(f"Game {first + n},2,,\n" for n in range(12))

    assert "Karuba" in Draft(shelf("Kariba", 100)).update(shelf("Karuba", 200))["added"]


def test_another_edition_takes_no_id_even_months_later():
    rows = "Name,Link,BGG ID\nAzul,,230802\nGo,,188\nSkat,,6819\n"
    draft = Draft(f"{rows}Dune,example.org/dune,121\n")
    draft.update(rows, prune=True)
    back = draft.tried(f"{rows}Dune,example.org/dune,121\n")
    draft.update(f"{rows}Dune,example.org/dune,283355\n")
    assert draft.ids[3].startswith("dune-")
    draft.text = back.text
    assert draft.ids[3] == "dune"


@pytest.mark.parametrize(("name", "added"), [("Catan", []), ("Canal", ["Canal"])])
def test_a_deleted_game_stays_out_when_its_name_is_corrected(name, added):
    draft = Draft(f"{HEAD}{OTHERS}Catn,3-4,,\n")
    draft.edit("  - name: Catn\n    players: 3-4\n", "")
    assert draft.update(f"{HEAD}{OTHERS}{name},3-4,,\n")["added"] == added


@pytest.mark.parametrize(("old", "new"), [("Loot", "Moot"), ("Hive", "Hike")])
def test_another_title_that_is_one_letter_away_inherits_nothing(old, new):
    draft, newer = with_rules(f"{old},2-4,30,"), f"{HEAD}{new},2-4,30,\n{OTHERS}"
    assert draft.asks(newer, prune=True) == ["renamed"]
    assert draft.update(newer)["added"] == [new]


@pytest.mark.parametrize("link", [f"{BGG}/13", "example.org/pebbles"])
def test_the_parts_of_a_series_are_two_games_though_they_share_a_link(link):
    draft = with_rules(f"Pebbles: Myths,2-4,30,{link}")
    report = draft.update(f"{HEAD}Pebbles: Ghosts,2-4,30,{link}\n{OTHERS}")
    assert (report["added"], report["left"]) == (["Pebbles: Ghosts"], ["Pebbles: Myths"])


def test_a_deleted_game_keeps_no_other_out():
    draft = Draft(f"{HEAD}{OTHERS}{COLLIDING[0]},,,\n")
    draft.edit(f"  - name: {COLLIDING[0]}\n", "")
    assert draft.update(f"{HEAD}{OTHERS}{COLLIDING[1]},,,\n")["added"] == [COLLIDING[1]]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Catn,3-4,60,", "Catan,3-4,60,"),
        ("Catn,3-4,60,", "Catan,3-4,75,"),
        ("Catn,,,", "Catan,,,"),
        ("Pandemik,2-4,45,", "Pandemic,2-4,45,"),
        ("Tall Towars,2-4,45,", "Tall Towers,2-4,45,"),
        ("Uon,2-10,15,", "Uno,2-10,15,"),
        ("Code names,4-8,15,", "Codenames,4-8,15,"),
        ("Skribbl,2+,10,skribbl.io", "Montagsmaler,2+,10,skribbl.io"),
        (f"Siedler,3-4,60,{BGG}/13", f"Catan,3-6,90,{BGG}/13/catan"),
        ("Catan,3-4,60,example.org/a", "Catan,3-6,90,example.org/b"),
    ],
)
def test_a_game_that_the_list_corrects_stays_the_same(old, new):
    draft = with_rules(old)
    ids = draft.ids
    draft.update(f"{HEAD}{new}\n{OTHERS}", prune=True)
    assert (draft.values("name", "rules")[0], draft.ids) == ((new.partition(",")[0], "Mine"), ids)


@pytest.mark.parametrize("name", ["Catan", "The Settlers"])
@pytest.mark.parametrize("way", ["at once", "catalogue first", "with its id"])
def test_a_game_that_is_renamed_in_both_files_goes_on_following(name, way):
    draft = with_rules("Catn,3-4,60,")
    draft.set(0, "name", name)
    if way == "with its id" or (way, name) == ("catalogue first", "The Settlers"):
        draft.set(0, "id", "catn")
    if way == "catalogue first":
        draft.update(f"{HEAD}Catn,3-4,65,\n{OTHERS}", prune=True)
        assert draft.values("name", "minutes")[0] == (name, "65")
    draft.update(f"{HEAD}{name},3-4,70,\n{OTHERS}", prune=True)
    draft.update(f"{HEAD}{name},3-6,70,\n{OTHERS}", prune=True)
    assert draft.values("name", "players", "minutes", "rules")[0] == (name, "3-6", "70", "Mine")
    assert len(draft.ids) == 4


@pytest.mark.parametrize("name", ["Werewolf", "A very long name " * 5 + "indeed", "🎲"])
def test_an_id_joins_a_renamed_game_to_its_row(name):
    rows = f"Name,Players\n{name},8-18\nWerewolf,3-10\nGo,2\n"
    draft = Draft(rows)
    ids = draft.ids
    draft.set(0, "id", ids[0])
    draft.set(0, "name", "Ours")
    ids = draft.ids
    assert not draft.update(rows.replace("8-18", "8-20"), prune=True)["deleted"]
    assert draft.values("name", "players")[:2] == [("Ours", "8-20"), ("Werewolf", "3-10")]
    assert draft.ids == ids


@pytest.mark.parametrize("row", ["The Catn Settlers,3-4,60,", "Catan,3-6,,"])
def test_a_game_that_may_be_renamed_is_not_pruned_with_its_edits_unasked(row):
    draft, newer = with_rules("Catn,3-4,60,"), f"{HEAD}{row}\n{OTHERS}"
    assert Draft(f"{HEAD}Catn,3-4,60,\n{OTHERS}").asks(newer, prune=True) == []
    assert draft.asks(newer, prune=True) == ["renamed"]
    draft.update(newer)
    assert draft.asks(newer, prune=True) == ["renamed"]


@pytest.mark.parametrize("has_arrived", [False, True])
def test_the_hint_for_a_renamed_game_makes_it_one(has_arrived):
    draft, newer = with_rules("Catan,3-4,60,"), f"{HEAD}Catan Classic,3-4,60,\n{OTHERS}"
    if has_arrived:
        draft.update(newer)
        draft.text = draft.text.partition("  - name: Catan Classic")[0]
    draft.edit("name: Catan\n", "name: Catan Classic\n    id: catan\n")
    draft.update(newer.replace("60", "75"), prune=True)
    assert draft.values("id", "minutes", "rules")[0] == ("catan", "75", "Mine")


def test_a_comment_outlasts_an_emptied_cell():
    draft = Draft(HEAD + OTHERS)
    draft.edit("minutes: 30", "minutes: 30  # timed at our table")
    draft.update(HEAD + OTHERS.replace("30", ""))
    assert draft.values("minutes")[0] is None
    assert "    # timed at our table\n" in draft.text


@pytest.mark.parametrize(
    ("old", "new"),
    [("Mancala", "Mandala"), ("Trails", "Trains"), ("Boggle", "Goggle"), ("Risk", "Brisk")],
)
def test_titles_that_are_a_letter_apart_are_two_games(old, new):
    report = with_rules(f"{old},2-4,30,").update(f"{HEAD}{new},2-4,30,\n{OTHERS}")
    assert (report["added"], report["left"]) == ([new], [old])


@pytest.mark.parametrize("cell", ["several", "6-Feb"])
def test_a_mended_cell_needs_no_more_checking(cell):
    draft = Draft(f"{HEAD}Pebbles,{cell},soon,\n{OTHERS}")
    assert "# Check players" in draft.text
    draft.update(f"{HEAD}Pebbles,2-6,soon,\n{OTHERS}")
    assert ("# Check players" in draft.text, "# Check minutes" in draft.text) == (False, True)
