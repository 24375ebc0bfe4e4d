"""People, teams and the playing order, as a host and a teacher would use them."""

import base64
import json

from playwright.sync_api import expect

from support.browser import BLOCK_STORAGE
from support.table import EIGHT, SEEN_AGAIN, add, order, people, person, teams

KEY = "gamereel:/:table"
HERE = "[aria-pressed=true]"
CLASS = [f"Pupil {number}" for number in range(1, 36)]


def stored(page):
    return page.evaluate("(key) => localStorage.getItem(key)", KEY)


def test_a_host_splits_the_meeting_by_touch_and_copies_the_teams(table):
    page = table(EIGHT, has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    assert people(page) == EIGHT
    person(page, "Ben").tap()
    page.tap("#make-teams")
    first = teams(page)
    assert [len(team) for team in first] == [4, 3]
    assert sorted([*first[0], *first[1], "Ben"]) == sorted(EIGHT)

    person(page, "Ben").tap()
    late = teams(page)
    assert (late[0], sorted(late[1])) == (first[0], sorted([*first[1], "Ben"]))
    page.tap("#copy-teams")
    expect(page.locator("#notice")).to_have_text("Teams copied.")
    text = page.evaluate("navigator.clipboard.readText()")
    lines = [f"Team {n}: {', '.join(team)}" for n, team in enumerate(late, 1)]
    assert text.replace("Ana (1)", "Ana").replace("Ana (2)", "Ana").splitlines() == lines
    assert text.count("Ana (") == 2

    page.tap("#make-teams")
    assert teams(page) != late
    page.tap("#undo")
    page.reload()
    assert teams(page) == late


def test_a_teacher_makes_fours_by_keyboard(table):
    page = table(CLASS)
    person(page, "Pupil 7").focus()
    page.keyboard.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert people(page, "[aria-pressed=false]") == ["Pupil 7", "Pupil 8"]
    page.focus("#team-size")
    for key in ("4", "Tab", "Enter"):
        page.keyboard.press(key)
    assert sorted(map(len, teams(page))) == [4] * 7 + [5]
    expect(page.locator("#team-count")).to_have_attribute("placeholder", "8")


def test_everyone_starts_once_across_reloads(table):
    page = table(["Ana", "Ben", "Cem", "Dia"])
    starters = []
    for _ in range(4):
        page.click("#make-order")
        starters.append(order(page)[0])
        page.reload()
        assert sorted(order(page)) == people(page)
    assert sorted(starters) == people(page)


def test_a_headcount_gives_numbers_and_typing_another_keeps_the_teams(table):
    page = table()
    page.click("#make-teams")
    expect(page.locator("#problem")).to_have_text("First say who is here.")
    page.fill("#headcount", "11")
    page.click("#make-teams")
    first = teams(page)
    assert sorted(first[0] + first[1], key=int) == [str(n) for n in range(1, 12)]
    page.locator("#headcount").select_text()
    page.keyboard.type("12")
    assert teams(page) == [first[0], [*first[1], "12"]]
    page.locator("#headcount").fill("201")
    expect(page.locator("#problem")).to_contain_text("200 people at most")
    assert len(people(page)) == 11
    add(page, ["Ana", "Ben"])
    assert people(page) == ["Ana", "Ben"]


def test_past_a_limit_nothing_is_added_and_the_text_stays(table):
    page = table([f"P{n}" for n in range(199)])
    for names, says in ((["A", "B"], "200 people at most"), (["x" * 81], "over 80 characters")):
        add(page, names)
        expect(page.locator("#problem")).to_contain_text(says)
        expect(page.locator("#problem")).to_be_in_viewport()
        assert (len(people(page)), page.input_value("#names")) == (199, "\n".join(names))
    add(page, ["A"])
    assert (len(people(page)), page.text_content("#problem")) == (200, "")


def test_a_list_pasted_twice_counts_once_but_one_name_is_a_namesake(table):
    page = table(EIGHT)
    add(page, [*EIGHT, "Noor"])
    expect(page.locator("#notice")).to_have_text("Already on the list: 8")
    add(page, ["Ben"])
    assert people(page) == [*EIGHT, "Noor", "Ben"]


def test_removing_and_forgetting_can_be_undone(table):
    page = table(EIGHT)
    page.click("#make-teams")
    page.click("#remove")
    person(page, "Ben").click()
    assert "Ben" not in page.text_content("main")
    page.click("#undo")
    page.click("#forget")
    assert (people(page), teams(page)) == ([], [])
    assert "Chloé" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    page.click("#undo")
    assert (people(page), len(teams(page))) == (EIGHT, 2)


def test_tomorrow_the_ticks_and_teams_say_when_they_are_from(table):
    page = table(EIGHT)
    person(page, "Ben").click()
    page.click("#make-teams")
    page.clock.fast_forward("20:00:00")
    page.evaluate(SEEN_AGAIN)
    expect(page.locator("#here")).to_have_text("7 of 8 · as of Jan 8")
    page.click("#tick-all")
    expect(page.locator("#here")).to_have_text("8 of 8")
    expect(page.locator("#split-on")).to_have_text("as of Jan 8")


def test_two_tabs_share_the_group_and_an_undo_cannot_wipe_the_others_change(table):
    page = table(["Ana", "Ben"])
    page.click("#remove")
    person(page, "Ben").click()
    other = page.context.new_page()
    other.goto(page.url)
    add(other, ["Cem"])
    expect(page.locator("[data-person]")).to_have_text(["Ana", "Cem"])
    expect(page.locator("#undo")).to_be_hidden()


def test_a_press_on_a_stale_page_starts_from_what_is_stored(table):
    page = table(["Ana", "Ben"])
    changed = json.dumps({"version": 1, "people": [{"name": "Ben"}, {"name": "Cem"}]})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, changed])
    person(page, "Ana").click()
    assert people(page, HERE) == ["Ben", "Cem"]


def test_without_storage_it_works_and_says_so(table):
    page = table(init=[BLOCK_STORAGE])
    assert "cannot remember" in page.inner_text("#privacy")
    add(page, EIGHT)
    page.click("#make-teams")
    page.click("#timer-start")
    page.clock.run_for(2000)
    assert ([len(team) for team in teams(page)], page.text_content("#timer")) == ([4, 4], "4:58")


def test_a_later_versions_group_is_left_as_it_is(table):
    later = '{"version":2,"folk":["Ana"]}'
    page = table(["Ben"], init=[f"try {{ localStorage['{KEY}'] ??= '{later}' }} catch {{}}"])
    assert (people(page), stored(page)) == (["Ben"], later)
    assert "cannot remember" in page.inner_text("#privacy")


def test_people_in_a_link_are_added_only_after_a_yes(table):
    value = base64.urlsafe_b64encode(json.dumps([1, ["Ana", 1], ["Noor", 0]]).encode()).decode()
    page = table(["Ana"])
    address, before = page.url, stored(page)
    page.goto(f"{address}#people={value[:-9]}")
    expect(page.locator("#problem")).to_contain_text("damaged")
    page.goto(f"{address}#people={value}")
    expect(page.locator("#offered bdi")).to_have_text(["Ana", "Noor"])
    page.get_by_role("button", name="Cancel").click()
    assert (stored(page), page.evaluate("location.href")) == (before, address)
    page.goto(f"{address}#people={value}")
    page.click("#accept")
    page.click("#make-order")
    assert order(page) == ["Noor", "Ana"]


def test_a_double_click_is_one_press_except_where_it_counts_up(table):
    page = table(EIGHT)
    page.click("#make-teams")
    before = teams(page)
    page.dblclick("#make-teams")
    page.click("#undo")
    assert teams(page) == before

    page.click("#remove")
    person(page, "Ben").dblclick()
    assert people(page) == [name for name in EIGHT if name != "Ben"]

    page.fill("#timer-minutes", "5")
    page.dblclick("#timer-minutes + button")
    page.dblclick("#timer-start")
    page.dblclick("#timer-more")
    page.clock.run_for(2000)
    expect(page.locator("#timer")).to_have_text("8:58")
