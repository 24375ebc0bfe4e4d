from pathlib import Path

import pytest

from gamereel.base.problems import InputError, Problems
from gamereel.read.text import MAX_FILE_BYTES, as_saved, decode, read_text

TEXT = "Mühle – „Spaß“\nCafé Größe\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_unicode_is_read_silently(encoding: str, line_end: str) -> None:
    problems = Problems()
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "list", problems) == TEXT
    assert not list(problems)


def test_windows_1252_is_read_with_a_warning() -> None:
    problems = Problems()
    assert decode(f"Go\n{TEXT}".encode("cp1252"), "list", problems) == f"Go\n{TEXT}"
    [warning] = problems
    assert (warning.severity, warning.place.line) == ("warning", 2)
    assert "Windows-1252" in warning.message


ACCENTED = (
    "Mühle|Pokémon|Æon|Señor|Città|Crème|Noël|Château|Ça va|Søren|Coração|À la carte|Così|£5|"
    "½ hour|¡Uno!|„Spaß“|Goût|Cœur|Naïve|Þing|Però|Crêpe|Zoë|Rock’n’Roll|Go™|5 €"
)


@pytest.mark.parametrize("others", [0, 1, 2000])
def test_a_windows_1252_catalogue_with_one_accent_opens(others):
    for name in ACCENTED.split("|"):
        text = "games:\n" + "  - name: Chess\n" * others + f"  - name: {name}\n"
        assert decode(text.encode("cp1252"), "games.yaml", Problems()) == text


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("cp1250", ["Kości", "Wsiąść do pociągu"]), ("cp1251", ["Шахматы", "Нарды"])],
)
def test_a_catalogue_in_another_code_page_opens(encoding, names):
    text = "games:\n" + "".join(f"  - name: {name}\n" for name in names)
    problems = Problems()
    assert decode(text.encode(encoding), "games.yaml", problems) == text
    assert f"Windows-{encoding[2:]}" in next(iter(problems)).message


@pytest.mark.parametrize(
    "data",
    [
        "Mühle, Größe".encode() + "Café au lait".encode("cp1252"),
        "Шахматы".encode() + b"\xe9 Go",
        b"\xef\xbb\xbfM\xfchle",
        "Chess".encode("utf-16")[:-1],
        b"\x00\xff\x00\x00\xfe\x01",
        bytes(100),
    ],
)
def test_damaged_text_is_refused_not_garbled(data):
    with pytest.raises(InputError) as caught:
        decode(data, "list", Problems())
    assert "UTF-8" in caught.value.problem.hint


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_text_is_written_back_as_it_was_saved(encoding, mark):
    text = f"{mark}games:\r\n  - name: Mühle\r\n"
    saved = as_saved(text.encode(encoding), "games.yaml")
    assert saved.encoded(f"{saved.text}# 围棋") == f"{text}# 围棋".encode(encoding)


@pytest.mark.parametrize(
    ("saved", "added", "written"),
    [
        ("Mühle".encode("cp1252"), "Café", "cp1252"),
        ("Mühle".encode("cp1252"), "Kości", "utf-8"),
        (b"Chess", "Café", "utf-8"),
    ],
)
def test_a_code_page_is_kept_while_it_holds_the_text(saved, added, written):
    read = as_saved(saved, "games.yaml")
    assert read.encoded(f"{read.text} {added}") == f"{read.text} {added}".encode(written)


def test_a_code_page_is_left_where_the_text_would_be_misread():
    saved = as_saved("Wsiąść do pociągu, Kości".encode("cp1250"), "games.yaml")
    text = "games:\n" + "  - name: The game of chess\n" * 50 + "  - name: Kości\n"
    assert as_saved(saved.encoded(text), "games.yaml").text == text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("", "folder"),
        ("missing", "no such file"),
        ("large", "10 MB"),
        ("n" * 300, "cannot be read"),
    ],
)
def test_files_that_cannot_be_read(tmp_path: Path, name: str, words: str) -> None:
    with (tmp_path / "large").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match=words):
        read_text(tmp_path / name, Problems())
