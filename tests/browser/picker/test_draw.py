"""The button, the reel and the winner."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from gamereel.base.colour import contrast
from support.browser import PHONE, RECORD_SHIFTS
from support.picker import draws, hold_spin, pool, shown, sweep, winner

ROW_NAMES = "() => [...document.querySelectorAll('#reel .row > b')].map((b) => b.innerText)"


def to_hex(rgb):
    return "#" + bytes(map(int, re.findall(r"\d+", rgb))).hex()


def test_before_the_first_draw_there_is_a_question_and_only_buttons_that_draw(picker):
    assert picker.locator("#reel").get_attribute("data-winner") is None
    assert picker.locator("#reel").inner_text().startswith("Nothing drawn yet")
    assert picker.locator("#stage :is(a, button):visible").all_inner_texts() == [
        "What shall we play?",
        "Draw 3",
    ]


def test_under_reduced_motion_the_winner_just_appears(picker):
    assert draws(picker, 1)[0] in shown(picker)
    assert picker.evaluate("() => document.getAnimations().length") == 0
    assert picker.locator("#draw").inner_text() == "Again"


def test_every_game_wins_and_none_twice_in_a_row(picker):
    assert pool(picker) == set(shown(picker))
    picker.click("[data-filter=geo]")  # of two games, every other draw would be a repeat
    assert all(one != other for one, other in itertools.pairwise(draws(picker, 20)))


def test_the_draw_takes_its_numbers_from_crypto(visit, sample_url):
    fixed = "crypto.getRandomValues = (numbers) => numbers.fill(3)"
    assert draws(visit(sample_url, [fixed], reduced_motion="reduce"), 2) == ["travle", "impromptu"]


def test_the_strip_slides_past_the_winner_and_back(visit, sample_url):
    page = visit(sample_url)
    hold_spin(page)
    names = page.evaluate(ROW_NAMES)
    motion = page.evaluate(
        """() => ({
            duration: spin.effect.getTiming().duration,
            keys: spin.effect.getKeyframes().flatMap(Object.keys),
            row: document.querySelector(".row").getBoundingClientRect().height,
            window: document.querySelector("#reel").getBoundingClientRect().height,
            travelled: Array.from({ length: 2101 }, (_, ms) => {
                spin.currentTime = ms;
                return -new DOMMatrix(getComputedStyle(spin.effect.target).transform).f;
            }),
        })"""
    )
    travelled, distance = motion["travelled"], motion["row"] * (len(names) - 1)
    assert (motion["duration"], motion["row"]) == (2100, motion["window"])
    assert set(motion["keys"]) - {"offset", "computedOffset", "easing", "composite"} == {
        "transform"
    }
    assert (names[0], len(names) in (19, 20)) == ("Nothing drawn yet", True)
    assert (max(travelled) - distance, travelled[-1]) == (pytest.approx(14, abs=0.1), distance)
    steps = [travelled[ms + 300] - travelled[ms] for ms in range(0, 1800, 300)]
    assert steps == sorted(steps, reverse=True)
    assert page.locator("#reel").get_attribute("data-winner") is None
    assert page.locator("#said").inner_text() == ""
    assert "Codenames" not in page.locator("#stage").aria_snapshot()

    page.evaluate("() => spin.finish()")
    winner(page)
    assert page.evaluate(ROW_NAMES) == [names[-1]] == [page.locator("#said").inner_text()]
    hold_spin(page)
    assert page.evaluate(ROW_NAMES)[0] == names[-1]


def test_the_single_row_takes_over_in_place_and_nothing_shifts(visit, sample_url):
    page = visit(sample_url, [RECORD_SHIFTS], viewport=PHONE)
    frames = page.evaluate(
        """() => new Promise((done) => {
            const reel = document.querySelector("#reel"), frames = [];
            document.querySelector("#draw").click();
            const spin = reel.firstChild.getAnimations()[0];
            (function look() {
                const rows = reel.querySelectorAll(".row");
                const top = rows[rows.length - 1].getBoundingClientRect().top;
                frames.push([spin.playState, rows.length, top - reel.getBoundingClientRect().top]);
                reel.dataset.winner ? done(frames) : requestAnimationFrame(look);
            })();
        })"""
    )
    assert {state for state, _, _ in frames[:-1]} == {"running"}
    assert frames[-1][1:] == [1, 0]
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert page.evaluate("shifts") == 0


def test_a_click_mid_spin_changes_nothing(visit, sample_url):
    page = visit(sample_url)
    hold_spin(page)
    names = page.evaluate(ROW_NAMES)
    page.click("#draw")
    page.click("#daily")
    assert page.evaluate(ROW_NAMES) == names


def test_filtering_mid_spin_keeps_a_winner_that_fits_and_else_spins_on_to_one(visit, sample_url):
    page = visit(sample_url)
    page.click("[data-filter=geo]")
    hold_spin(page)
    page.click('[data-filter=""]')
    page.evaluate("() => spin.finish()")
    assert winner(page) in ("travle", "geoguessr")

    page.click("[data-filter=geo]")
    hold_spin(page)
    page.click("[data-filter=action]")
    assert page.evaluate("() => spin.playState") == "idle"
    page.evaluate("() => document.querySelector('#reel > *').getAnimations()[0]?.finish()")
    assert winner(page) in ("curvecrash", "haxball")


def test_the_link_wears_each_games_own_readable_colour(picker):
    colours = {}
    for game in shown(picker):
        picker.goto(f"{picker.url}#game={game}")
        expect(picker.locator("#reel")).to_have_attribute("data-winner", game)
        style = picker.locator("#play").evaluate(
            "(link) => [getComputedStyle(link).color, getComputedStyle(link).backgroundColor]"
        )
        ink, colours[game] = map(to_hex, style)
        assert contrast(ink, colours[game]) >= 4.5
    assert colours["guess-the-price"] == "#ffdf5e"
    assert len(set(colours.values())) == 12


def test_reel_announcement_and_link_name_the_same_game(site):
    games = "".join(f"- {{name: Game {n}, url: example.org/{n}}}\n" for n in range(40))
    page = site(f"games:\n{games}")
    results = sweep(
        page,
        40,
        """() => {
            const at = (selector) => document.querySelector(selector);
            const texts = ["#reel b", "#said"].map((selector) => at(selector).textContent);
            return [at("#reel").dataset.winner, ...texts, at("#play").href];
        }""",
    )
    expected = {
        (f"game-{n}", f"Game {n}", f"Game {n}", f"https://example.org/{n}") for n in range(40)
    }
    assert set(map(tuple, results)) == expected


def test_a_game_without_a_link_wins_without_a_dead_button(site):
    page = site("games: [{name: Chess, players: 2}, {name: Travle, url: travle.earth}]")
    page.goto(page.url + "#game=travle")
    expect(page.locator("#play")).to_have_attribute("target", "_blank")
    assert draws(page, 1) == ["chess"]
    expect(page.locator("#play")).to_be_hidden()
    assert page.locator("#reel").inner_text().split() == ["Chess", "2", "players"]
    assert page.locator(".actions").inner_text().split() == ["Again", "Have", "fun!"]


def test_the_only_game_wins_again_after_a_real_spin(site):
    page = site("games: [Chess]", reduced_motion="no-preference")
    for _ in range(2):
        hold_spin(page)
        assert all(one != other for one, other in itertools.pairwise(page.evaluate(ROW_NAMES)))
        page.evaluate("() => spin.finish()")
        assert winner(page) == "chess"
