"""What was played: rounds over the weeks, the dialog, storage, and the hand-over."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from support.browser import BLOCK_STORAGE, PHONE, RECORD_SHIFTS, SMALL_PHONE, axe_violations
from support.picker import KEEP_COPIES, from_menu, overflow, pool, shown, winner
from support.sites import build

GAMES = {"azul", "bridge", "chess", "dixit", "euchre"}
KEY = "gamereel:/:history"
COUNT_PERSIST = "window.asked = 0; (navigator.storage ?? {}).persist = async () => ++window.asked;"


def play(page, *games):
    for game in games:
        page.evaluate("(id) => { location.hash = `game=${id}`; }", game)
        expect(page.locator("#reel")).to_have_attribute("data-winner", game)
        page.click("#played")


def close(page):
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state")


def listed(page):
    page.click("#history")
    names = page.locator("#plays li b").all_inner_texts()
    close(page)
    return names


def link_of(page):
    page.click("#history")
    page.click("#hand-over")
    expect(page.locator("#hand-over")).to_have_text("Link copied", use_inner_text=True)
    close(page)
    return "#" + page.evaluate("copied").partition("#")[2]


def test_week_after_week_every_game_has_its_turn(club):
    page, winners = club(), []
    for week in range(7):
        page.clock.set_fixed_time(datetime(2027, 1, 1, 19) + timedelta(weeks=week))
        page.reload()
        page.click("#draw")
        winners.append(winner(page))
        page.click("#played")
    assert set(winners[:5]) == GAMES
    assert winners[4] != winners[5]
    assert pool(page) == GAMES - set(winners[5:])
    note = page.locator(f"[data-game={winners[-1]}] .remark")
    expect(note).to_have_text("Last played Feb 12, 2027")
    from_menu(page, "#language").click()
    expect(note).to_have_text("Zuletzt gespielt: 12.02.2027")


def test_only_a_press_records_and_another_undoes(club):
    page = club(init=[COUNT_PERSIST])
    page.click("#draw")
    assert (listed(page), page.evaluate("asked")) == ([], 0)
    page.click("#played")
    expect(page.locator("#played")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("asked") == 1
    page.reload()
    page.click("#played")
    assert (listed(page), pool(page)) == ([], GAMES)


def test_following_the_link_records_once(club):
    page = club("#game=chess")
    page.click("#play")
    page.click("#play")
    assert listed(page) == ["Chess"]


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_played_after_following_the_link_keeps_the_play(club, is_reloaded):
    page = club("#game=chess")
    page.click("#play")
    if is_reloaded:
        page.reload()
    expect(page.locator("#played")).not_to_contain_text("Undo", use_inner_text=True)
    page.click("#played")
    assert listed(page) == ["Chess"]
    expect(page.locator("#played")).to_contain_text("Undo", use_inner_text=True)
    page.click("#played")
    assert listed(page) == []


def test_an_evening_goes_on_past_midnight(club):
    page = club("#game=chess")
    for time, presses, plays in [
        ("2026-12-25 23:58", ["#played"], 1),
        ("2026-12-26 00:01", ["#played"], 0),
        ("2026-12-26 23:58", ["#play"], 1),
        ("2026-12-27 00:30", ["#play", "#played"], 1),
        ("2026-12-27 19:00", ["#played"], 2),
    ]:
        page.clock.set_fixed_time(datetime.fromisoformat(time))
        for press in presses:
            page.click(press)
        assert len(listed(page)) == plays, time


def test_the_browser_is_asked_to_keep_it_once_at_the_first_play(club):
    page = club(init=[COUNT_PERSIST])
    play(page, "azul", "chess")
    listed(page)
    assert page.evaluate("asked") == 1
    page.reload()
    listed(page)
    play(page, "dixit")
    assert page.evaluate("asked") == 0


def test_games_of_another_list_are_counted_in_words(club, tmp_path, host):
    other = club(url=host(build(tmp_path, "games: [Azul, Go, Uno]")), init=[KEEP_COPIES])
    play(other, "go", "azul", "uno")
    page = club(link_of(other))
    for _ in ("offered", "merged"):
        expect(page.locator("#plays li b")).to_have_text(["Azul"])
        expect(page.locator("#plays")).to_contain_text("not on this list: 2", use_inner_text=True)
        page.evaluate("document.querySelector('#merge').checkVisibility() && merge.click()")


def test_links_and_the_history_outlast_a_swap_of_the_languages(club, tmp_path, host):
    def deploy(languages):
        games = "[{name: {en: Chess, de: Schach}}, {name: {en: Ludo, de: Eile mit Weile}}, Go]"
        return build(tmp_path, f"site: {{languages: [{languages}]}}\ngames: {games}")

    url = host(deploy("en, de"))
    page = club(url=url, init=[KEEP_COPIES])
    play(page, "chess")
    link = link_of(page)
    deploy("de, en")
    other = club(link, url=url)
    other.click("#merge")
    for phone in (page, other):
        phone.reload()
        assert pool(phone) == {"eile-mit-weile", "go"}
    assert winner(club("#game=ludo", url=url)) == "eile-mit-weile"
    play(page, "eile-mit-weile")
    deploy("en, de")
    page.reload()
    assert (pool(page), listed(page)) == ({"go"}, ["Ludo", "Chess"])


def test_a_round_follows_the_filters_and_one_press_lets_all_in(club):
    page = club()
    play(page, "chess", "azul")
    expect(page.locator("#let-in")).to_contain_text("2 sitting out")
    assert pool(page) == GAMES - {"chess", "azul"}
    page.click("#more summary")
    page.fill("#players", "2")
    assert pool(page) == {"chess"}
    page.fill("#players", "")
    page.click("#let-in")
    page.reload()
    expect(page.locator("#let-in")).to_be_hidden()
    assert (pool(page), listed(page)) == (GAMES, ["Azul", "Chess"])


def test_the_dialog_adds_and_removes_and_the_list_sorts(club):
    page = club()
    page.click("#history")
    for game, date in [("dixit", "2026-12-18"), ("chess", "2026-11-06"), ("euchre", "2026-12-25")]:
        page.select_option("#plays select", game)
        page.fill("#plays input", date)
        page.click("#add-play")
    for unusable in ("", "2026-12-26"):
        page.fill("#plays input", unusable)
        page.click("#add-play")
    dates = page.locator("#plays li small").all_inner_texts()
    assert dates == ["Dec 25, 2026", "Dec 18, 2026", "Nov 6, 2026"]
    page.get_by_role("button", name="Remove: Euchre").press("Enter")
    assert page.evaluate("document.activeElement.closest('dialog')?.id") == "plays"
    close(page)
    page.click("#more summary")
    page.check("[name=sort][value=played]")
    assert shown(page) == ["dixit", "chess", "azul", "bridge", "euchre"]
    page.check("[name=played]")
    assert shown(page) == ["azul", "bridge", "euchre"]


def test_a_double_click_removes_one_entry(club):
    page = club()
    play(page, "azul", "bridge", "chess", "dixit")
    page.click("#history")
    page.get_by_role("button", name="Remove: Chess").dblclick()
    assert page.locator("#plays li b").all_inner_texts() == ["Dixit", "Bridge", "Azul"]


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "America/Los_Angeles"])
def test_the_date_is_the_visitors_own(club, zone):
    page = club(timezone_id=zone)
    play(page, "azul")
    today = page.evaluate("new Date().toLocaleDateString('en', { dateStyle: 'medium' })")
    expect(page.locator(".remark")).to_have_text(f"Last played {today}")


def test_two_tabs_share_one_history(club):
    one = club()
    other = one.context.new_page()
    other.goto(one.url)
    play(one, "azul")
    expect(other.locator("#let-in")).to_contain_text("1 sitting out")
    play(other, "bridge")
    expect(one.locator("#let-in")).to_contain_text("2 sitting out")
    play(one, "chess")
    assert listed(one) == ["Chess", "Bridge", "Azul"]


def test_without_storage_it_draws_and_says_so(club):
    page = club(init=[BLOCK_STORAGE])
    page.click("#history")
    expect(page.locator("#forgetful")).to_be_visible()
    close(page)
    play(page, "azul")
    expect(page.locator("#notice")).to_contain_text("cannot remember")
    assert pool(page) == GAMES - {"azul"}


@pytest.mark.parametrize(("stored", "is_kept"), [("{]", False), ('{"version":2,"log":[]}', True)])
def test_damage_is_survived_and_a_later_version_left_alone(club, stored, is_kept):
    page = club()
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, stored])
    page.reload()
    play(page, "azul")
    assert listed(page) == ["Azul"]
    assert (page.evaluate("(key) => localStorage.getItem(key)", KEY) == stored) == is_kept


def test_a_game_that_leaves_and_returns_has_kept_its_history(club, tmp_path, host):
    def deploy(games):
        return build(tmp_path, f"games: [{games}]")

    url = host(deploy("Azul, Bridge, Chess, Dixit"))
    page = club(url=url, init=[KEEP_COPIES])
    play(page, "azul")
    deploy("Dixit, Chess, Bridge")
    page.reload()
    play(page, "chess")
    other = club(link_of(page), url=url)
    other.click("#merge")
    deploy("Go, Chess, Azul, Dixit")
    for phone in (page, other):
        phone.reload()
        assert pool(phone) == {"go", "dixit"}


def test_a_hand_over_asks_and_then_merges(club):
    old = club(init=[KEEP_COPIES])
    play(old, "azul", "chess")
    link = link_of(old)
    new = club()
    play(new, "dixit", "azul")
    new.goto(new.url + link)
    expect(new.locator("#plays li b")).to_have_text(["Chess"])
    assert axe_violations(new) == []
    close(new)
    assert listed(new) == ["Azul", "Dixit"]

    for fragment, said in [(link[:-9], "damaged"), (link.replace("=1-", "=2-"), "damaged")]:
        new.goto(new.url + fragment)
        expect(new.locator("#notice")).to_contain_text(said)
    new.goto(f"{new.url}{link.replace('history=', 'HISTORY%3D')}?utm_source=x).\u200b see you")
    new.click("#merge")
    expect(new.locator("#plays li b")).to_have_text(["Chess", "Azul", "Dixit"])
    close(new)
    new.goto(new.url + link)
    expect(new.locator("#notice")).to_contain_text("nothing new")


@pytest.mark.parametrize(("viewport", "scheme"), [(PHONE, "light"), (SMALL_PHONE, "dark")])
def test_nothing_shifts_and_all_is_accessible(club, viewport, scheme):
    page = club(viewport=viewport, color_scheme=scheme, init=[RECORD_SHIFTS])
    play(page, "azul", "chess")
    assert (axe_violations(page), page.evaluate("shifts")) == ([], 0)
    page.reload()
    page.click("#history")
    assert (axe_violations(page), overflow(page), page.evaluate("shifts")) == ([], 0, 0)
