"""The view for a projector, and the reel's sound."""

import pytest
from playwright.sync_api import expect

from support.browser import RECORD_SHIFTS, axe_violations
from support.picker import follow, from_menu, winner
from support.sites import build

PROJECTOR = {"width": 1920, "height": 1080}
SMALL_PROJECTOR = {"width": 1280, "height": 720}
WHOLE_STEPS = """() => {
  const rules = document.querySelector("#present-rules");
  const frame = rules.getBoundingClientRect();
  return [...rules.querySelectorAll("li")].flatMap((step, at) => {
    const { top, bottom } = step.getBoundingClientRect();
    return top >= frame.top - 1 && bottom <= frame.bottom + 1 ? at : [];
  });
}"""
COUNT_LOCKS = """
window.locks = 0;
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  if (window.isRefused) throw new DOMException("no press", "NotAllowedError");
  let isHeld = !!++locks;
  return { release: async () => { locks -= isHeld; isHeld = false; } };
} } });
"""
RECORD_TONES = """
window.tones = [];
OscillatorNode.prototype.start = function () { tones.push(this.frequency.value); };
OscillatorNode.prototype.stop = () => {};
"""


def sounds_of_a_draw(page):
    page.click("#draw")
    winner(page)
    return page.evaluate("tones.splice(0)")


def test_the_reel_and_the_rules_fill_the_screen(club):
    page = club("#present=yes&game=azul", viewport=PROJECTOR, init=[RECORD_SHIFTS])
    rules = page.locator("#present-rules li")
    expect(rules).to_have_text(["Take tiles.", "Lay them on your wall."])
    assert rules.first.evaluate("(step) => parseFloat(getComputedStyle(step).fontSize)") >= 40
    assert page.locator("#reel").bounding_box()["width"] >= 1200
    assert page.evaluate("document.documentElement.scrollHeight") == PROJECTOR["height"]
    assert (axe_violations(page), page.evaluate("shifts")) == ([], 0)
    page.reload()
    expect(rules.last).to_be_in_viewport()
    page.click("#three")
    expect(page.locator("[data-choice]").last).to_be_in_viewport(ratio=1)
    expect(rules).to_have_count(0)


def test_space_and_a_clicker_draw_whatever_was_clicked(club):
    page = club("#present=yes&minutes=30&unknown=yes", viewport=PROJECTOR)  # no long rules
    winners = [None]
    for clicks in ((), ("#menu", "#sound"), ("#played",)):
        for click in clicks:
            page.click(click)
        for key in ("Space", "PageDown", "ArrowRight"):
            page.keyboard.press(key)
            winners.append(winner(page))
            assert winners[-1] != winners[-2]
    page.keyboard.press("Escape")
    page.keyboard.press("PageDown")
    expect(page.locator("#games")).to_be_visible()
    assert winner(page) == winners[-1]


def test_the_back_key_turns_the_page_of_long_rules(club):
    page = club("#present=yes&game=bridge", viewport=PROJECTOR)
    steps = page.locator("#present-rules li")
    expect(steps.last).not_to_be_in_viewport()
    page.keyboard.press("PageUp")
    expect(steps.last).to_be_in_viewport()
    page.keyboard.press("PageUp")
    expect(steps.last).not_to_be_in_viewport()


def test_the_forward_key_shows_all_of_long_rules_before_it_draws(club):
    page = club("#present=yes&game=bridge", viewport=SMALL_PROJECTOR)
    sign, seen = page.locator("#present-more"), set()
    for _ in range(20):
        assert winner(page) == "bridge"
        seen |= set(page.evaluate(WHOLE_STEPS))
        if len(seen) == 20:
            break
        expect(sign).to_be_visible()
        page.keyboard.press("PageDown")
    expect(sign).to_be_hidden()
    page.keyboard.press("PageDown")
    assert winner(page) != "bridge"


def test_five_steps_fit_a_small_projector_and_a_tenth_has_room_for_its_number(club):
    page = club("#present=yes&game=dixit", viewport=SMALL_PROJECTOR)
    assert page.evaluate(WHOLE_STEPS) == [0, 1, 2, 3, 4]
    assert page.evaluate("document.documentElement.scrollHeight") == SMALL_PROJECTOR["height"]
    follow(page, "game=bridge")
    assert page.locator("#present-rules ol").evaluate("""(list) => {
        const { font, paddingLeft } = getComputedStyle(list);
        const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
        return parseFloat(paddingLeft) >= pen.measureText("20. ").width;
    }""")


def test_a_clicker_steps_through_three_choices_and_takes_one(club):
    page = club("#present=yes", viewport=PROJECTOR)
    page.click("#three")
    choices = page.locator("[data-choice]")
    second = choices.nth(1).get_attribute("data-choice")
    for key, at in [("ArrowRight", 1), ("PageDown", 2), ("PageDown", 0), ("PageUp", 2)]:
        page.keyboard.press(key)
        expect(choices.nth(at)).to_be_focused()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("b")
    assert winner(page) == second


def test_it_shows_its_filters_and_count_and_keeps_them(club):
    page = club("#present=yes&minutes=30", viewport=SMALL_PROJECTOR)
    for _ in ("opened", "reloaded"):
        expect(page.locator("#chosen")).to_have_text("Minutes 30")
        expect(page.locator("#chosen")).to_be_in_viewport(ratio=1)
        expect(page.locator("#tally")).to_have_text("2 of 5 in the draw", use_inner_text=True)
        page.reload()


@pytest.mark.parametrize("way", ["pointer", "clicker"])
def test_there_is_a_way_back_when_every_game_is_set_aside(club, way):
    page = club("#present=yes&players=2&spin", viewport=SMALL_PROJECTOR)
    page.click("#skip")
    page.click("#skip")
    expect(page.locator("#restore")).to_be_in_viewport(ratio=1)
    if way == "pointer":
        page.click("#restore")
    else:
        page.keyboard.press("PageDown")
    page.keyboard.press("PageDown")
    assert winner(page) in {"azul", "chess"}


@pytest.mark.parametrize("press", ["pointer", "clicker"])
def test_a_lock_that_was_refused_is_asked_for_again_at_a_press(club, press):
    page = club("#present=yes", init=[COUNT_LOCKS, "window.isRefused = true"])
    assert page.evaluate("isRefused = false, locks") == 0
    if press == "pointer":
        page.click("#reel")
    else:
        page.keyboard.press("PageUp")
    page.wait_for_function("() => locks === 1")


def test_its_button_fills_the_screen_and_keeps_it_awake(club):
    page = club(init=[COUNT_LOCKS])
    from_menu(page, "#present").click()
    page.wait_for_function("() => document.fullscreenElement && locks === 1")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    assert page.evaluate("locks") == 1
    from_menu(page, "#present").click()
    page.wait_for_function("() => !document.fullscreenElement")
    expect(page.locator("#games")).to_be_visible()
    assert page.evaluate("locks") == 0


def test_sound_is_on_for_the_projector_only_and_each_switch_is_remembered(club):
    page = club(init=[RECORD_TONES])
    assert not sounds_of_a_draw(page)
    page.goto(page.url + "#present=yes")
    assert sounds_of_a_draw(page)
    from_menu(page, "#sound").click()
    page.reload()
    assert not sounds_of_a_draw(page)
    page.keyboard.press("Escape")
    from_menu(page, "#sound").click()
    page.reload()
    assert sounds_of_a_draw(page)


def test_the_reel_ticks_as_rows_pass(club):
    page = club("#present=yes", init=[RECORD_TONES], reduced_motion="no-preference")
    page.evaluate("""addEventListener("click", () => {
        window.spin = document.querySelector("#reel > *").getAnimations()[0];
        spin.playbackRate = 0;
    })""")
    page.click("#draw")
    for ticks, time in enumerate((200, 500, 1000), start=2):
        page.evaluate("(time) => { spin.currentTime = time; }", time)
        page.wait_for_function("(ticks) => tones.length === ticks", arg=ticks)
    page.evaluate("spin.playbackRate = 1; spin.finish()")
    winner(page)
    assert page.evaluate("tones.slice(-4)") == [523, 659, 784, 1047]


@pytest.mark.parametrize("left_out", ["history", "three", "present"])
def test_an_extra_leaves_with_its_code_and_the_others_work(club, tmp_path, host, left_out):
    traces = {"history": "let-in", "three": "choice]", "present": "wakeLock"}
    kept = [name for name in traces if name != left_out]
    dist = build(tmp_path, f"site: {{extras: {kept}}}\ngames: [Chess, Go, Uno]")
    html = (dist / "index.html").read_text("utf-8")
    assert [name for name, trace in traces.items() if trace in html] == kept
    page = club(url=host(dist))
    for name in reversed(kept):
        (from_menu(page, "#present") if name == "present" else page.locator(f"#{name}")).click()
