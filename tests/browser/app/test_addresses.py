"""The site from a folder on disk, and its 404 page."""

import pytest

from support.browser import SMALL_PHONE, axe_violations
from support.sites import build, write


def test_runs_from_disk(visit, old):
    picker = (old / "index.html").as_uri()
    page = visit(picker + "#game=tenzies", service_workers="allow", reduced_motion="reduce")
    failures = []
    page.on("requestfailed", lambda request: failures.append(request.url))
    for link in ("#play", "[data-game=tenzies] a"):
        page.click(link)
        page.wait_for_selector("#tray[data-status=ready]")
        page.click("header a")
        page.wait_for_selector("#draw")
        assert page.url == picker
    assert failures == []


@pytest.mark.parametrize(
    ("missing", "home"),
    [("play/x", "play/"), ("play/tenzies/a/b/?c#d", "play/"), ("play/kids/x/y", "play/kids/")],
)
def test_the_404_page_leads_to_its_own_list_from_any_depth(visit, server, old, missing, home):
    server.deploy(old, "/play/")
    server.deploy(old, "/play/kids/")
    page = visit(server.url + missing)
    page.click("#back")
    page.wait_for_selector("#draw")
    assert page.url == server.url + home


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_404_page_is_readable_in_the_visitors_language(visit, server, sample_dist, scheme):
    url = server.deploy(sample_dist, with_headers=True)
    page = visit(url + "a/b", locale="de-DE", viewport=SMALL_PHONE, color_scheme=scheme)
    assert page.get_attribute("html", "lang") == "de"
    assert page.evaluate("() => document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    assert axe_violations(page) == []


def test_a_template_of_ones_own_gets_its_policy_and_works_offline(tmp_path, server, install):
    write(
        tmp_path / "mine/templates/base.html",
        """
        <!DOCTYPE html>
        <html lang="en" data-root="{{ page.root }}" data-languages="{{ languages }}">
        <title>Mine</title><meta name="theme-color">
        <style>{{ style }}</style><script>{{ boot }}</script>
        {% block body %}{% endblock %}<script>{{ script }}</script>
        """,
    )
    page = install(server.deploy(build(tmp_path, "site: {theme: mine}\ngames: [Go]")))
    server.fault = "down"
    page.reload()
    assert page.locator("head meta[http-equiv=Content-Security-Policy]").count() == 1
    assert page.is_visible("[data-game=go]")
