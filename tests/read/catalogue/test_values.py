import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamereel.base.problems import BadValueError
from gamereel.base.site import Range
from gamereel.read.catalogue import values


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        (Range(2, 6), ["2-6", "2–6", "2 - 6", "2 to 6", "2 bis 6", "von 2 bis 6 Spieler", "２-６"]),
        (Range(4, 4), ["4", "4.0", " 4 players "]),
        (Range(2, None), ["2+", "2 or more", "2 oder mehr Spieler", "ab 2", "2-8+", "2+ players"]),
        (Range(1, 4), ["up to 4", "bis zu 4", "max. 4", "maximal 4", "under 5", "<5", "<=4"]),
    ],
)
def test_players(expected: Range, spellings: list[str]) -> None:
    assert [values.parse_players(typed) for typed in spellings] == [expected] * len(spellings)


@pytest.mark.parametrize(
    "typed", ["", "many", "0", "2-0", "2.5", "-2", "2-4-6", "2 or 4", "4¹", "2-x+", "2+2"]
)
def test_not_players(typed: str) -> None:
    with pytest.raises(BadValueError):
        values.parse_players(typed)


def test_a_backwards_range_is_shown_the_right_way_round() -> None:
    with pytest.raises(BadValueError) as caught:
        values.parse_players("6-2")
    assert caught.value.hint == "Write 2-6."


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        (Range(15, 15), ["15", "15 min", "ca. 15 Min.", "15'", "15.0"]),
        (
            Range(90, 90),
            ["1.5 h", "1,5 Std.", "1h30", "1 h 30 min", "1:30 h", "1½ h", "1 ½ h", "1 1/2 h"],
        ),
        (Range(30, 30), ["1/2 h", "½ h", "1/2 Std."]),
        (Range(30, 45), ["1/2-3/4 h"]),
        (Range(60, 120), ["1-2 h", "1 to 2 hours", "60-120", "60 min - 2 h"]),
        (Range(45, 120), ["45-2 h"]),
        (Range(60, None), ["60+", "1+ h", "1 hour or more", "1-2 h+", "ab 60 Minuten"]),
        (Range(30, 30), ["under 30 min", "<30"]),
    ],
)
def test_minutes(expected: Range, spellings: list[str]) -> None:
    assert [values.parse_minutes(typed) for typed in spellings] == [expected] * len(spellings)


@pytest.mark.parametrize("typed", ["long", "1.5", "7:30", "60-30", "0", "2 days", "1.200"])
def test_not_minutes(typed: str) -> None:
    with pytest.raises(BadValueError):
        values.parse_minutes(typed)


@pytest.mark.parametrize("typed", ["8", "8+", "ab 8 Jahren", "8–16", "ages 8 and up", "8+ years"])
def test_age(typed: str) -> None:
    assert values.parse_age(typed) == 8


@pytest.mark.parametrize("typed", ["1ß", "100", "up to 12", "8-x", "12-8", "18 months"])
def test_not_an_age(typed: str) -> None:
    with pytest.raises(BadValueError):
        values.parse_age(typed)


def test_sizes() -> None:
    typed = ["30 KB", "30kb", "30000", "30,000 bytes", "30 KiB", "1,5 MB"]
    assert list(map(values.parse_size, typed)) == [30_000] * 4 + [30_720, 1_500_000]


@pytest.mark.parametrize("typed", ["", "0", "-1", "30.000", "30 GB", "big"])
def test_not_a_size(typed: str) -> None:
    with pytest.raises(BadValueError):
        values.parse_size(typed)


def test_flags_and_modes() -> None:
    assert list(map(values.parse_flag, ["Yes", "WAHR", "nein", "0"])) == [True, True, False, False]
    assert values.parse_modes("Teams, co-op / Free for all") == (
        "teams",
        "together",
        "free-for-all",
    )
    with pytest.raises(BadValueError) as caught:
        values.parse_modes("togther")
    assert "together" in caught.value.hint


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("skribbl.io", "https://skribbl.io"),
        ("//example.org/a b", "https://example.org/a%20b"),
        ("HTTP://example.org/A", "http://example.org/A"),
        ("example.org:8080/x", "https://example.org:8080/x"),
        ("192.0.2.1:8000", "https://192.0.2.1:8000"),
        ("rules.pdf", "rules.pdf"),
        ("v1.2/index.html", "v1.2/index.html"),
        ("../chess/", "../chess/"),
    ],
)
def test_links(typed: str, link: str) -> None:
    assert values.parse_link(typed) == link


@pytest.mark.parametrize(
    "typed",
    [
        "javascript:alert(1)",
        "java\tscript:alert(1)",
        "data:text/html,x",
        "/\\example.org",
        "///example.org",
        "https://",
        "https//example.org",
        "https://https://example.org",
        "https://example,org",
        "https://example.org:99999",
        "www,example,org",
        "club@example.org",
        "ask at the desk",
    ],
)
def test_not_a_link(typed: str) -> None:
    with pytest.raises(BadValueError):
        values.parse_link(typed)


def test_a_web_address_is_safe_in_a_config_file() -> None:
    address = values.parse_web_address("bücher.example/ä/")
    assert address == "https://xn--bcher-kva.example/%C3%A4/"
    for typed in ("https://example.org/a;b", "https://example.org/?x", "play/"):
        with pytest.raises(BadValueError):
            values.parse_web_address(typed)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text("0123456789-+.,:/[]@ hmintobsü") | st.text())
def test_any_text_is_a_value_or_a_clear_error(typed: str) -> None:
    for name in ("players", "minutes", "age", "size", "flag", "modes", "link", "web_address"):
        try:
            value = getattr(values, f"parse_{name}")(typed)
        except BadValueError as error:
            value = error.message
        if isinstance(value, Range):
            assert 1 <= value.low <= (value.high or value.low)
        else:
            assert value not in (None, "")
