"""Three games to choose from."""

from playwright.sync_api import expect

from support.browser import RECORD_SHIFTS, SMALL_PHONE, axe_violations
from support.picker import KEEP_COPIES, follow, hold_spin, overflow, winner


def choices(page):
    return page.eval_on_selector_all(
        "[data-choice]", "(all) => all.map((one) => one.dataset.choice)"
    )


def test_one_of_three_is_chosen_by_keyboard(club):
    page = club(viewport=SMALL_PHONE, init=[RECORD_SHIFTS])
    page.press("#three", "Enter")
    offered = choices(page)
    assert len(set(offered)) == 3
    assert len({one.bounding_box()["x"] for one in page.locator("[data-choice]").all()}) == 1
    assert (axe_violations(page), overflow(page), page.evaluate("shifts")) == ([], 0, 0)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert (winner(page), choices(page)) == (offered[1], [])
    expect(page.locator("#draw")).to_be_focused()


def test_it_follows_the_filters_and_the_round(club):
    page = club("#players=3")
    for left in (2, 1):
        page.click("#three")
        assert len({"azul", "dixit"}.intersection(choices(page))) == len(choices(page)) == left
        page.click("[data-choice]")
        page.click("#played")


def test_choices_go_when_they_no_longer_hold(club):
    page = club("#players=2")
    page.click("#three")
    page.fill("[data-sets=players]", "99")
    assert choices(page) == []
    expect(page.locator("#three")).to_be_disabled()
    page.fill("[data-sets=players]", "")
    page.click("#three")
    page.click("#draw")
    assert choices(page) == []


def test_a_spin_is_not_cut_short(club):
    page = club(reduced_motion="no-preference")
    hold_spin(page)
    page.click("#three")
    assert (choices(page), page.evaluate("spin.playState")) == ([], "paused")


def test_a_poll_has_numbered_lines_and_a_link_to_the_same_three(club):
    page = club("#players=2", init=[KEEP_COPIES])
    follow(page, "three=chess,euchre,azul")
    expect(page.locator("[data-choice]").first).to_contain_text("Trap the king.")
    page.click("#poll")
    expect(page.locator("#poll")).to_have_text("Poll copied", use_inner_text=True)
    *lines, link = page.evaluate("copied").splitlines()
    assert lines == ["1. Chess – Trap the king.", "2. Euchre", "3. Azul – Tile a palace wall."]
    assert link == page.url + "#three=chess,euchre,azul"

    guest = club("#game=azul")
    guest.click("#played")
    guest.goto(link)
    guest.evaluate("dispatchEvent(new Event('visibilitychange'))")
    assert choices(guest) == ["chess", "euchre", "azul"]
    guest.click("[data-choice=azul]")
    assert winner(guest) == "azul"


def test_choices_keep_their_numbers_when_one_has_left_the_list(club):
    page = club("#three=ludo%2CChess,azul,dixit%20see%20you")
    expect(page.locator("[data-choice] > span")).to_have_text(["2", "3"])
    assert choices(page) == ["chess", "azul"]
    expect(page.locator("#notice")).to_contain_text("not on the list")


def test_the_choices_are_still_there_when_the_poll_is_over(club):
    page = club()
    page.click("#three")
    offered = choices(page)
    page.reload()
    assert choices(page) == offered
    page.goto(f"{page.url}404.html")
    page.go_back()
    page.click(f"[data-choice={offered[2]}]")
    page.reload()
    assert (winner(page), choices(page)) == (offered[2], [])
