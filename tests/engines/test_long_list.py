"""A long list, whose later cards these engines too must keep as text and make on demand."""

from support.engines import find, press, winner
from support.sites import build
from support.web import until

GAMES = "".join(f"- {{name: G{n}, players: {n + 1}}}\n" for n in range(400))


def test_its_far_end_is_scrolled_to_found_and_drawn(driver, server, tmp_path):
    dist = build(tmp_path, f"games:\n{GAMES}", "--budget", "1 MB")
    driver.get(server.deploy(dist, "/long/", with_headers=True))
    until(lambda: driver.execute_script("return document.body.offsetHeight") > 10_000)
    driver.execute_script("scrollTo(0, document.body.offsetHeight)")
    assert find(driver, "[data-game=g399]").is_displayed()
    assert len(driver.find_elements("css selector", "[data-game]")) < 100
    driver.execute_script("scrollTo(0, 0)")
    find(driver, "[data-sets=players]").send_keys("300")
    press(driver, "#draw")
    assert winner(driver) == "g299"
    press(driver, "#menu")
    press(driver, "#scheme")
    assert find(driver, "html").get_attribute("data-scheme") == "dark"
