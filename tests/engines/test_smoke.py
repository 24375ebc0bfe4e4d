"""The picker, Tenzies and the worker in the other two engines, under the real headers."""

from support.deploys import catalogue
from support.engines import find, wait_for_worker, winner
from support.sites import build
from support.web import counting, until


def assert_play_leads_to_the_winner(driver):
    card_link = find(driver, f"[data-game={winner(driver)}] a")
    assert find(driver, "#play").get_attribute("href") == card_link.get_attribute("href")


def roll(driver):
    find(driver, "#tray[data-status=ready]")
    find(driver, "[data-die]").click()
    find(driver, "[data-die][aria-pressed=true]")
    before = int(find(driver, "#rolls").text)
    find(driver, "#roll").click()
    find(driver, "#tray[data-status=playing]")
    assert int(find(driver, "#rolls").text) == before + 1


def test_the_picker_draws(driver, server, sample_dist):
    driver.get(server.deploy(sample_dist, "/play/", with_headers=True))
    find(driver, "#draw").click()
    find(driver, "#reel[data-winner]")
    assert_play_leads_to_the_winner(driver)


def test_tenzies_rolls(driver, server, sample_dist):
    driver.get(server.deploy(sample_dist, "/dice/", with_headers=True) + "tenzies/")
    roll(driver)


def test_both_start_offline(driver, server, sample_dist):
    url = server.deploy(sample_dist, "/offline/", with_headers=True)
    driver.get(url)
    wait_for_worker(driver)
    server.fault = "down"
    driver.get(url + "tenzies/index.html")
    roll(driver)
    driver.get(url + "?from=chat")
    find(driver, "#draw").click()
    assert_play_leads_to_the_winner(driver)


def test_offline_a_missing_slash_and_a_mistyped_address_lead_on(driver, server, sample_dist):
    url = server.deploy(sample_dist, "/typos/", with_headers=True)
    driver.get(url)
    wait_for_worker(driver)
    server.fault = "down"
    driver.get(url + "tenzies")
    find(driver, "#tray[data-status=ready]")
    driver.get(url + "no/such/page")
    find(driver, "#back").click()
    until(lambda: driver.current_url == url)
    find(driver, "#draw")


def test_a_redeploy_arrives(driver, server, tmp_path):
    url = server.deploy(build(tmp_path, catalogue("Go")), "/news/", with_headers=True)
    driver.get(url)
    wait_for_worker(driver)
    server.deploy(build(tmp_path, catalogue("Go", "Skat")), "/news/", with_headers=True)
    driver.get(url + "?again")
    assert find(driver, "[data-game=skat]")


def test_a_visit_is_counted(driver, server, tmp_path):
    with counting() as counter:
        dist = build(tmp_path, catalogue("Go", site=f"counter: {counter.url}"))
        driver.get(server.deploy(dist, "/counted/", with_headers=True))
        assert counter.wait_for(1).query["p"] == "/counted/"
