import pytest

from support.deploys import come_back, listed, set_hidden, wait_for_worker

OLD = ["chess", "go", "tenzies"]
SKAT = "[data-game=skat]"
# Counts the worker's messages, and notes whether the page has begun to reload.
WATCH = """
window.told = 0;
navigator.serviceWorker?.addEventListener("message", () => setTimeout(() => window.told++));
navigation.addEventListener("navigate", (event) => {
  if (event.navigationType === "reload") window.reloading = true;
});
"""
FREEZE_SPIN = """
const animate = Element.prototype.animate;
Element.prototype.animate = function (...args) {
  const animation = animate.apply(this, args);
  animation.pause();
  return animation;
};
"""
TRY_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const ended = new Promise((resolve) => {
    registration.onupdatefound = () => {
      const worker = registration.installing;
      worker.onstatechange = () => resolve(worker.state);
    };
  });
  return registration.update().then(() => ended, () => "refused");
}"""
# For each cache, its name and all that it holds.
STORED = """async () => Promise.all((await caches.keys()).map(async (name) => {
  const answers = await (await caches.open(name)).matchAll();
  return [name, ...await Promise.all(answers.map((answer) => answer.text()))];
}))"""


def learn_of_update(page):
    """Returns once the page has heard of the new version, and has chosen to stay."""
    page.wait_for_function("() => told === 1")
    page.evaluate("() => { window.same = true }")
    come_back(page)
    page.wait_for_function("() => told === 2")
    come_back(page)
    assert page.evaluate("() => [window.same, window.reloading]") == [True, None]


@pytest.mark.parametrize("kind", ["plain", "caching", "redirecting", "with headers"])
def test_an_open_copy_takes_up_a_redeploy_on_becoming_visible(server, old, new, install, kind):
    server.headers = {"Cache-Control": "max-age=600"} if kind == "caching" else {}
    server.redirects_index = kind == "redirecting"
    url = server.deploy(old, with_headers=kind == "with headers")
    page = install(url + "index.html")
    server.deploy(new, with_headers=kind == "with headers")
    come_back(page)
    page.wait_for_selector(SKAT)

    server.fault = "down"
    page.goto(url + "index.html")
    assert "skat" in listed(page)


def test_every_open_tab_follows(server, old, new, install):
    url = server.deploy(old)
    first = install(url)
    server.deploy(new)
    second = first.context.new_page()
    second.goto(url)
    second.wait_for_selector(SKAT)
    first.wait_for_selector(SKAT)


def test_the_first_visit_is_not_reloaded(server, old, install):
    page = install(server.deploy(old), init=[WATCH])
    page.wait_for_function("() => told === 1")
    assert page.evaluate("() => performance.getEntriesByType('navigation')[0].type") == "navigate"
    assert not page.evaluate("() => window.reloading")


def test_never_reloads_under_a_spin_or_its_winner(server, old, new, install):
    url = server.deploy(old)
    page = install(url, init=[WATCH, FREEZE_SPIN])
    page.click("#draw")
    server.deploy(new)
    learn_of_update(page)

    page.evaluate("() => document.getAnimations().forEach((animation) => animation.finish())")
    page.wait_for_selector("#reel[data-winner]")
    come_back(page)
    assert not page.evaluate("() => window.reloading")
    page.goto(url)
    assert "skat" in listed(page)


def test_never_reloads_under_a_game(server, old, new, install):
    page = install(server.deploy(old) + "tenzies/", init=[WATCH])
    page.locator("[data-die]").first.click()
    server.deploy(new)
    learn_of_update(page)
    page.click("header a")
    page.wait_for_selector(SKAT)


def test_an_app_that_is_never_closed_has_the_new_list_the_next_day(server, old, new, install):
    page = install(server.deploy(old) + "#game=go", init=[WATCH], reduced_motion="reduce")
    page.wait_for_selector("#reel[data-winner=go]")
    set_hidden(page, True)
    server.deploy(new)
    page.evaluate("() => { const later = Date.now() + 864e5; Date.now = () => later }")
    set_hidden(page, False)
    page.wait_for_selector(SKAT)


def test_a_link_to_a_new_game_works_in_an_old_copy(server, old, new, install):
    url = server.deploy(old)
    page = install(url + "tenzies/", reduced_motion="reduce")
    server.deploy(new)
    page.goto(url + "#game=skat")
    page.wait_for_selector("#reel[data-winner=skat]")


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("about=skat", "#reel[data-winner=skat]"),
        ("spin&search=s", "#reel[data-winner=skat]"),
        ("kind=cards", "[data-filter=cards][aria-pressed=true]"),
        ("game=chess", "#notice:has-text('not on the list')"),
    ],
)
@pytest.mark.parametrize("is_open", [False, True])
def test_any_link_is_answered_from_the_new_list(
    server, old, replaced, install, link, shown, is_open
):
    url = server.deploy(old)
    page = install(url if is_open else url + "tenzies/", reduced_motion="reduce")
    page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
    server.deploy(replaced)
    page.goto(f"{url}#{link}")
    page.wait_for_selector(shown)


def half_uploaded(server, new):
    server.deploy(new, only=["sw.js", "index.html"])


def cut_short(server, new):
    server.deploy(new)
    server.files["/index.html"] = server.files["/index.html"][:-200]


def failing(server, new):
    server.deploy(new)
    server.fault = lambda path: path == "/" and (500, server.files["/index.html"])


def behind_a_portal(server, new):
    server.fault = lambda path: (200, b"<h1>Log in to the Wi-Fi</h1>")


def portal_after_the_worker(server, new):
    server.deploy(new)
    server.fault = lambda path: path != "/sw.js" and (200, b"<h1>Log in to the Wi-Fi</h1>")


def with_a_wrong_manifest(server, new):
    server.deploy(new)
    server.files["/manifest.webmanifest"] = b"{}"


def with_the_old_headers(server, new):
    server.deploy(new, with_headers=False)


@pytest.mark.parametrize(
    ("with_headers", "spoilers"),
    [
        (
            False,
            [
                half_uploaded,
                cut_short,
                failing,
                with_a_wrong_manifest,
                portal_after_the_worker,
                behind_a_portal,
            ],
        ),
        (True, [with_the_old_headers]),
    ],
    ids=["files", "headers"],
)
def test_a_bad_deploy_never_replaces_a_working_copy(
    browser, server, old, new, with_headers, spoilers
):
    # Not through `visit`, since the browser rightly logs these failures as errors.
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server.deploy(old, with_headers=with_headers))
        wait_for_worker(page)
        # A browser does one update at a time, so this waits out the page's own first check.
        page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
        working = page.evaluate(STORED)
        assert len(working) == 1
        for spoil in spoilers:
            server.fault = None
            server.deploy(old)
            spoil(server, new)
            assert page.evaluate(TRY_UPDATE) in ("redundant", "refused"), spoil.__name__
            assert page.evaluate(STORED) == working, spoil.__name__
        page.reload()
        assert listed(page) == OLD

        server.fault = None
        server.deploy(new, with_headers=True)
        page.evaluate("() => setInterval(dispatchEvent.bind(window, new Event('pageshow')), 100)")
        page.wait_for_selector(SKAT)


def test_a_host_that_adds_to_pages_still_gets_updates(server, old, new, install):
    page = install(server.deploy(old))
    server.deploy(new)
    server.files["/index.html"] += b"<!-- served by a proxy -->"
    come_back(page)
    page.wait_for_selector(SKAT)


def test_the_next_draw_takes_an_update_up_and_keeps_filters_and_focus(server, old, new, install):
    page = install(server.deploy(new) + "#game=skat", init=[WATCH], reduced_motion="reduce")
    page.keyboard.type("/s")
    server.deploy(old)
    learn_of_update(page)
    assert page.evaluate("() => document.activeElement.id") == "search"

    with page.expect_navigation():
        page.click("#draw")
    page.wait_for_selector("#reel[data-winner]")
    assert page.get_attribute("#reel", "data-winner") in OLD
    assert (listed(page), page.input_value("#search")) == (OLD, "s")
    assert page.evaluate("() => document.activeElement.id") == "draw"
