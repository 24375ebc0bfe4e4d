"""The booklet and its cards, printed to PDF and read back."""

import json

import pypdfium2
import pytest
import zxingcpp
from PIL import Image

from gamereel import booklet
from support.sites import LANGUAGES

PAPERS = pytest.mark.parametrize("paper", ["A4", "Letter"])
STEP = "Everyone who is called gets up and looks for a new chair before the music stops."
# How far the content of any card reaches past its padding, and the heights that cards have.
CARD_MEASURES = """cards => [
  Math.max(...cards.map(card => card.scrollWidth - card.clientWidth)),
  [...new Set(cards.map(card => card.offsetHeight))],
]"""


def game(number, steps):
    rules = "\n".join(f"{step + 1}. {STEP}" for step in range(steps))
    return {
        "name": f"Game{number}x",
        "kind": f"Kind {number % 3}",
        "players": "6-30",
        "rules": f"Start{number}x\n\n{rules}\n\nEnd{number}x",
    }


@pytest.fixture
def opened(tmp_path, visit):
    def open_booklet(games, cards=False, **site):
        text = json.dumps({"site": {"title": "Games", **site}, "games": games}, ensure_ascii=False)
        result = booklet(tmp_path / "games.yaml", text=text, cards=cards)
        assert result.ok, result.problems
        (tmp_path / "booklet.html").write_text(result.html, "utf-8")
        return visit((tmp_path / "booklet.html").as_uri())

    return open_booklet


def printed(page, paper):
    sheets = pypdfium2.PdfDocument(page.pdf(format=paper))
    return [sheet.get_textpage().get_text_range() for sheet in sheets]


def page_of(word, pages):
    (number,) = (number for number, text in enumerate(pages) if word in text)
    return number


@PAPERS
def test_a_game_is_split_only_if_no_page_can_hold_it(opened, paper):
    steps = [3, 14, 9, 22, 1, 70, 17, 12, 5]
    pages = printed(opened([game(*pair) for pair in enumerate(steps)]), paper)
    assert "Contents" in pages[1]
    for number, count in enumerate(steps):
        first, last = page_of(f"Start{number}x", pages), page_of(f"End{number}x", pages)
        assert (first == last, f"Game{number}x" in pages[first]) == (count < 70, True)


@PAPERS
@pytest.mark.parametrize(("steps", "on_a_sheet"), [(1, 9), (8, 4)])
def test_cards_fill_their_sheets_and_lose_no_word(opened, paper, steps, on_a_sheet):
    games = [game(number, 60 if number == 0 else steps) for number in range(2 * on_a_sheet)]
    pages = printed(opened(games, cards=True), paper)
    assert [text.count("Game") for text in pages[:2]] == [on_a_sheet] * 2
    assert page_of("Start0x", pages) == 2
    assert page_of("End0x", pages) == len(pages) - 1
    assert all(page_of(f"End{number}x", pages) < 2 for number in range(1, len(games)))


@pytest.mark.parametrize(
    ("languages", "sentence"),
    [
        (["de"], "Würfle, ziehe und sammle möglichst viele Siegpunktplättchen. "),
        (["ja"], "真ん中の鬼が果物の名前を一つ言います。"),
        (["ar"], "يقف طفل في الوسط وينادي باسم فاكهة. "),
        (["ru", "en", "pl"], "Водящий называет фрукт, и все меняются местами. "),
    ],
)
def test_all_cards_are_of_one_size_whatever_their_text(opened, languages, sentence):
    games = [
        {"name": f"{sentence[: 8 + n]}{n}", "minutes": 20, "text": sentence, "rules": sentence * n}
        for n in range(1, 48, 2)
    ]
    page = opened(games, cards=True, languages=languages)
    too_wide, heights = page.eval_on_selector_all(".card", CARD_MEASURES)
    assert (too_wide, len(heights)) == (0, 1)


@pytest.mark.parametrize("languages", [["de"], ["en", "ar"], LANGUAGES])
def test_the_cover_is_one_page_and_its_code_leads_to_the_site(opened, tmp_path, languages):
    Image.new("RGB", (300, 100), "teal").save(tmp_path / "logo.png")
    title = {code: f"Donaudampfschifffahrt und Spiele ({code})" for code in languages}
    games = [f"Game {number}" for number in range(12)]
    site = {"languages": languages, "title": title, "logo": "logo.png"}
    page = opened(games, url="https://example.org/play/", **site)
    cover, index, *_ = pypdfium2.PdfDocument(page.pdf(format="Letter"))
    codes = zxingcpp.read_barcodes(cover.render(scale=3).to_pil())
    assert [code.text for code in codes] == ["https://example.org/play/"]
    assert "Game 0" in index.get_textpage().get_text_range()


def test_languages_stand_side_by_side_each_in_its_direction(opened):
    page = opened([{"name": "Go", "rules": {"en": STEP, "ar": "ضع حجرًا."}}], languages=["en", "ar"])
    english, arabic = page.locator(".rules p").all()
    left, right = english.bounding_box(), arabic.bounding_box()
    assert (left["y"] == right["y"], left["x"] + left["width"] < right["x"]) == (True, True)
    assert arabic.evaluate("one => getComputedStyle(one).direction") == "rtl"


def test_a_tall_heading_leaves_no_ink_on_the_page_before(opened):
    games = [{**game(number, 22), "kind": f"ألعاب أخرى {number}"} for number in range(2)]
    page = opened(games, languages=["en", "ar"])
    for sheet in list(pypdfium2.PdfDocument(page.pdf(format="Letter")))[1:]:
        picture = sheet.render(scale=2).to_pil().convert("L")
        foot = picture.height - round(13 / 25.4 * 72 * 2)  # where the bottom margin begins
        assert picture.crop((0, foot - 12, picture.width, foot + 2)).getextrema() == (255, 255)
