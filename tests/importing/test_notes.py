"""A note about a person beside a game's name is never published."""

import pytest

from support.clubs import Draft


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize(
    "note",
    [
        " - lent to Qel",
        " — Lent to Qel Varo until May.",
        " (borrowed by Qel)",
        ", on loan to my sister",
        " [lent: Qel]",
        " - on loan (Qel)",
        " lent to Qel",
        " (on loan)",
        " - verliehen an Qel",
        " (an Qel verliehen)",
        " (prêté à Qel)",
        " — выдана Квелу",
        "（ケルに貸出中）",
    ],
)
def test_a_loan_makes_the_game_unavailable(imported, note, name):
    mark = "- " * (name == "a.md")
    result = imported(f"{mark}Go\n{mark}Azul{note}", name)
    assert result.games == [{"name": "Go"}, {"name": "Azul", "available": False}]


@pytest.mark.parametrize(
    ("line", "rest"),
    [
        ("Azul (2-4, lent to Qel)", {"players": "2-4", "available": False}),
        ("**Azul** - Lay tiles. Lent to Qel.", {"text": "Lay tiles.", "available": False}),
        ("Azul (owner: Qel)", {}),
        ("Azul - on loan from Qel", {}),
        ("Azul - Borrowed from chess.", {"text": "Borrowed from chess."}),
        ("Azul - Belongs to the rummy family.", {"text": "Belongs to the rummy family."}),
        ("Azul - Borrowed bodies travel far.", {"text": "Borrowed bodies travel far."}),
    ],
)
def test_only_the_note_goes(imported, line, rest):
    assert imported(f"- Go\n- {line}", "a.md").games[1] == {"name": "Azul", **rest}


def test_a_title_is_no_note(imported):
    names = ["Lent", "Borrowed Time", "Towers - Borrowed Time", "Go (not on loan)"]
    assert imported("\n".join(names), "a.txt").games == [{"name": name} for name in names]


def test_an_update_follows_the_last_note_away():
    draft = Draft("Name,Players\nGo,2\nAzul,2-4\n")
    draft.update("Name,Players\nGo,2\nAzul (lent to Qel),2-4\n")
    assert draft.values("name", "available") == [("Go", None), ("Azul", "false")]
    draft.update("Name,Players\nGo,2\nAzul,2-4\n")
    assert draft.values("name", "available") == [("Go", None), ("Azul", None)]
