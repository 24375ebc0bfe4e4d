"""The page's own sounds, rendered offline and measured."""

import cmath
import itertools
import math

import pytest

RATE = 24_000

# Each audio context that the page opens records instead of playing, from repeatable noise.
RECORDER = f"""
window.contexts = [];
navigator.mediaDevices.enumerateDevices = async () => [];
navigator.audioSession = {{type: "auto"}};
window.AudioContext = class extends OfflineAudioContext {{
  constructor() {{ super(1, {RATE} * 1.3, {RATE}); contexts.push(this) }}
  mixed = Promise.withResolvers();
  createBuffer(...size) {{ this.mixed.resolve(); return super.createBuffer(...size) }}
  async resume() {{}}
  close() {{ this.closed = true }}
}};
let seed = 1;
Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
"""


@pytest.fixture
def table(sit):
    return sit(script=RECORDER, moving=True, paused=True)


def forget(table):
    """Muting closes the context, so the next sound gets a recording to itself."""
    table.press("#mute")
    table.press("#mute")


def recording(table):
    render = """async () => {
        await contexts.at(-1).mixed.promise;
        return [...(await contexts.at(-1).startRendering()).getChannelData(0)].join();
    }"""
    return [float(sample) for sample in table.page.evaluate(render).split(",")]


def cut(samples, start_ms, end_ms=None):
    return samples[start_ms * RATE // 1000 : end_ms and end_ms * RATE // 1000]


def peak(samples):
    return max(map(abs, samples))


def strength(samples, hertz):
    step = -2j * math.pi * hertz / RATE
    return abs(sum(sample * cmath.exp(step * i) for i, sample in enumerate(samples)))


def loudest(samples, candidates):
    return max(candidates, key=lambda hertz: strength(samples, hertz))


def test_a_clack_is_35_ms_of_bright_noise_over_a_falling_tone(table):
    table.hold(0)
    samples = recording(table)
    clack = cut(samples, 0, 35)
    assert 0.1 < peak(clack) < 1
    assert peak(cut(samples, 25, 35)) > 0.002
    assert peak(cut(samples, 40)) < 0.0005
    assert 2500 <= loudest(clack, range(1000, 9000, 50)) <= 4500
    low = range(150, 800, 10)
    assert loudest(cut(clack, 0, 15), low) > loudest(cut(clack, 15, 35), low)


@pytest.mark.parametrize("moved", [3, 10])
def test_a_roll_rattles_then_clacks_once_for_each_die(table, moved):
    table.hold(*range(10 - moved))
    forget(table)
    table.look()
    table.throw()
    samples = recording(table)
    assert all(peak(cut(samples, ms, ms + 20)) > 0.001 for ms in range(0, 320, 20))
    assert peak(cut(samples, 0, 339)) < peak(cut(samples, 340)) < 1
    touchdowns = [340 + 28 * die for die in range(moved)]
    for ms in touchdowns:
        assert peak(cut(samples, ms, ms + 8)) > 2 * peak(cut(samples, ms - 5, ms))
    assert peak(cut(samples, touchdowns[-1] + 40)) < 0.0005


def test_a_win_is_a_c_major_arpeggio_over_ten_clacks(sit):
    table = sit(script=RECORDER, deal="2222222222")
    table.hold(*range(9))
    forget(table)
    table.hold(9)
    samples = recording(table)
    semitones = {round(523.25 * 2 ** (step / 12)): step for step in range(-2, 15)}
    notes = [
        semitones[loudest(cut(samples, ms + 20, ms + 105), semitones)] for ms in range(0, 440, 110)
    ]
    assert notes == [0, 4, 7, 12]
    assert peak(samples) < 1

    # Differencing three times leaves the clacks and drops the notes.
    for _ in range(3):
        samples = [after - before for before, after in itertools.pairwise(samples)]
    for ms in range(340, 940, 60):
        assert peak(cut(samples, ms, ms + 10)) > 1.5 * peak(cut(samples, ms - 15, ms - 1))


def test_a_loss_is_two_low_notes_and_waits_for_the_landing(table):
    table.hold(0, 5)
    table.look()
    table.throw()
    forget(table)
    opened = table.page.evaluate("() => contexts.length")
    table.page.clock.run_for(576 + 26 * 8 - 1)
    assert table.page.evaluate("() => contexts.length") == opened
    table.page.clock.run_for(1)
    samples = recording(table)
    low = range(100, 1000, 4)
    assert loudest(cut(samples, 0, 180), low) == pytest.approx(196, abs=4)
    assert loudest(cut(samples, 200, 400), low) == pytest.approx(147, abs=4)


def test_the_first_tap_does_not_wait_for_the_audio_device(sit):
    asking = "navigator.mediaDevices.enumerateDevices = () => new Promise(r => window.answer = r)"
    table = sit(script=RECORDER + asking)
    table.hold(0)
    assert (table.pressed, table.page.evaluate("() => contexts.length")) == ([0], 0)
    table.page.evaluate("() => answer([])")
    assert peak(recording(table)) > 0.1


def test_silent_before_a_tap_in_a_hidden_tab_and_when_muted(table):
    def sounding():
        return table.page.evaluate("() => contexts.filter(audio => !audio.closed).length")

    assert sounding() == 0
    table.hold(0, 5)
    assert sounding() == 1
    assert table.page.evaluate("() => navigator.audioSession.type") == "ambient"

    table.look()
    table.throw()
    table.set_hidden(True)
    table.page.clock.run_for(1000)
    assert (table.status, sounding(), table.buzzes) == ("lost", 0, [8, 8])

    table.page.reload()
    assert sounding() == 0
    table.press("#mute")
    table.page.reload()
    table.press("#new")
    assert (table.page.get_attribute("#mute", "aria-pressed"), sounding()) == ("true", 0)
