"""What the dice look like, read from screenshots."""

import functools

import pytest
from PIL import ImageChops, ImageStat

from support.tenzies import Table, count_pips, is_ivory

BOTH = pytest.mark.parametrize("webgl", [True, False], ids=["webgl", "css"])

COUNT_FRAMES = """() => {
  window.drawn = 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = callback => request(now => { drawn++; callback(now) });
}"""


@pytest.fixture
def sit(sit):
    return functools.partial(sit, painted=True)


def shown(table):
    pressed = table.pressed
    dice = table.photograph()
    return "".join(str(count_pips(die, held=i in pressed)) for i, die in enumerate(dice))


def middle(die):
    """The die without the margin that its neighbours' shadows reach."""
    return die.crop((die.width * 0.3, die.height * 0.2, die.width * 0.7, die.height * 0.5))


def differ(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean) > 1


@BOTH
def test_each_face_shows_the_number_that_the_rules_hold(sit, webgl):
    table = sit(deal="1234561234", webgl=webgl, moving=True, paused=True)
    assert table.page.locator("#tray.css").count() == (0 if webgl else 1)
    assert shown(table) == table.values == "1234561234"
    table.throw("6543216556")
    table.page.clock.fast_forward(900)
    assert shown(table) == table.values == "6543216556"
    table.hold(*range(6))
    assert shown(table) == "6543216556"


@pytest.mark.parametrize(("renderer", "cubes"), [("A graphics card", 0), ("SwiftShader", 1)])
def test_the_dice_are_there_before_any_timer_or_frame(visit, sample_url, renderer, cubes):
    page = visit("about:blank", viewport={"width": 390, "height": 700})
    page.add_init_script(f"""
        window.setTimeout = window.requestAnimationFrame = () => 0;
        const {{prototype}} = WebGL2RenderingContext, {{getParameter}} = prototype;
        prototype.getParameter = function (name) {{
            return name == 0x9246 ? "{renderer}" : getParameter.call(this, name);
        }};
    """)
    table = Table(page, f"{sample_url}tenzies/")
    assert (shown(table), page.locator("#tray.css").count()) == (table.values, cubes)


@BOTH
def test_loose_dice_tumble_in_turn_and_held_ones_lie_still(sit, webgl):
    table = sit(webgl=webgl, moving=True, paused=True)
    table.hold(0, 1, 2, 3, 4, 5, 6)
    before = [middle(die) for die in table.photograph()]
    table.look()
    table.throw("111")

    def moved_after(ms):
        table.page.clock.fast_forward(ms)
        return [i for i, die in enumerate(table.photograph()) if differ(middle(die), before[i])]

    assert moved_after(20) == [7]
    assert moved_after(20) == [7, 8]
    assert moved_after(20) == [7, 8, 9]


@BOTH
def test_dice_are_red_or_ivory_locked_has_a_mark_and_shadows_fall_to_the_lower_right(sit, webgl):
    table = sit(deal="1111111111", webgl=webgl)
    table.hold(0)
    held = table.photograph()[0]
    table.roll("111111111")
    dice = table.photograph()
    width, height = held.size

    def pixel(index, across, down):
        return dice[index].getpixel((width * across, height * down))

    red, green, blue = pixel(1, 0.35, 0.3)
    assert red > 3 * max(green, blue)
    assert is_ivory(pixel(0, 0.35, 0.3))
    corner = (width * 0.65, height * 0.65, width, height)
    assert differ(held.crop(corner), dice[0].crop(corner))
    assert sum(pixel(2, 0.87, 0.85)) < 0.75 * sum(pixel(2, 0.2, 0.04))


def test_a_win_hops_through_the_dice_as_a_wave(sit):
    table = sit(deal="3333333333", moving=True, paused=True)
    table.hold(*range(10))
    heights = "cubes => cubes.map(cube => new DOMMatrix(getComputedStyle(cube).transform).m43)"
    highest = []
    for _ in range(10):
        table.page.clock.fast_forward(60 if highest else 170)
        now = table.page.eval_on_selector_all(".cube", heights)
        highest.append(now.index(max(now)))
    assert highest == sorted(highest)
    assert len(set(highest)) >= 8
    assert table.buzzes[-1] == [30, 60, 30, 60, 30]


def test_a_lost_context_falls_back_and_comes_back(sit):
    table = sit(webgl=True)
    table.page.evaluate("""() => {
        window.gpu = document.querySelector("canvas").getContext("webgl2")
            .getExtension("WEBGL_lose_context");
        gpu.loseContext();
    }""")
    table.page.wait_for_selector("#tray.css")
    table.roll("1234561234")
    assert shown(table) == "1234561234"
    table.page.evaluate("() => gpu.restoreContext()")
    table.page.wait_for_selector("#tray:not(.css)")
    assert shown(table) == "1234561234"


def test_no_frame_is_drawn_while_nothing_moves(sit):
    table = sit(moving=True, paused=True)
    table.page.evaluate(COUNT_FRAMES)

    def frames_in(ms):
        table.page.evaluate("() => { drawn = 0 }")
        table.page.clock.run_for(ms)
        return table.page.evaluate("() => drawn")

    table.hold(0)
    assert frames_in(3000) == 0
    table.throw()
    assert frames_in(900) > 30
    assert frames_in(3000) == 0


def test_reduced_motion_neither_tumbles_nor_waits(sit):
    table = sit(paused=True)
    table.hold(0, 5)
    table.look()
    table.throw("12345612")
    assert (table.status, shown(table)) == ("lost", "4123415612")
    assert table.page.evaluate("() => document.getAnimations().length") == 0


@BOTH
def test_frames_of_a_roll_cause_no_layout(sit, webgl):
    table = sit(webgl=webgl, moving=True, paused=True)
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Performance.enable")

    def layouts():
        # Asking for a size makes the browser do any layout that is due.
        table.page.evaluate("() => document.body.offsetWidth")
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "LayoutCount")

    table.throw()
    before = layouts()
    for _ in range(5):
        table.page.clock.fast_forward(30)
        assert layouts() == before


def test_only_slow_frames_leave_the_dice_to_css_and_then_for_good(sit):
    table = sit(webgl=True, moving=True, paused=True)
    for frame_ms, numbers, cubes in [(34, "6543216556", 0), (60, "1234561234", 1)]:
        table.throw(numbers)
        for _ in range(5):
            table.page.clock.fast_forward(frame_ms)
        table.page.clock.fast_forward(900)
        assert (table.page.locator("#tray.css").count(), shown(table)) == (cubes, numbers)
    table.throw()
    table.page.clock.run_for(30 * 16)
    assert table.page.locator("#tray.css").count() == 1
