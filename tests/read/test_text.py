from pathlib import Path

import pytest

from gamereel.base.problems import InputError, Problems
from gamereel.read.text import MAX_FILE_BYTES, decode, read_text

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


@pytest.mark.parametrize(
    "data",
    [
        "Шахматы".encode("cp1251"),
        "Уно".encode("cp1251"),
        "围棋".encode("gbk"),
        "オセロ".encode("shift_jis"),
        "König".encode("mac_roman"),
        "Café".encode("mac_roman"),
        "König".encode("cp850"),
        "Młynek".encode("cp1250"),
        "Mühle".encode() + "Café".encode("cp1252"),
        "Шахматы".encode() + b"\xe9",
        "Chess".encode("utf-32-le"),
        "Chess".encode("utf-16")[:-1],
        b"\x00\xff\x00\x00\xfe\x01",
    ],
)
def test_other_encodings_are_refused_not_garbled(data: bytes) -> None:
    with pytest.raises(InputError) as caught:
        decode(data, "list", Problems())
    assert "UTF-8" in caught.value.problem.hint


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
