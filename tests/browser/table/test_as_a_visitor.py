"""What people do on the table page without having read how."""

from playwright.sync_api import expect

from support.table import order, people, teams


def test_typed_names_play_without_a_press_on_add(table):
    page = table()
    page.fill("#names", "Ana, Ben and Cy")
    page.click("#make-teams")
    assert sorted(name for team in teams(page) for name in team) == ["Ana", "Ben", "Cy"]
    page.fill("#names", "Name\nDi")
    page.click("#make-order")
    assert sorted(order(page)) == people(page) == ["Ana", "Ben", "Cy", "Di"]

    before = teams(page)
    page.fill("#names", "W" * 81)
    page.click("#make-teams")
    expect(page.locator("#problem")).to_contain_text("over 80 characters")
    assert teams(page) == before


def test_undo_says_what_it_undoes_and_gives_the_keyboard_its_place_back(table):
    page = table(["Ana", "Ben", "Cy"])
    for button, words in (("#make-teams", "New teams."), ("#make-order", "New order.")):
        page.press(button, "Enter")
        page.press(button, "Enter")
        expect(page.locator("#notice")).to_have_text(words)
        page.press("#undo", "Enter")
        expect(page.locator(button)).to_be_focused()

    page.click("#make-teams")
    page.click("#clock .enlarge")
    expect(page.locator("#undo")).to_be_hidden()  # it would lie on the timer's buttons
