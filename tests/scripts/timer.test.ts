import assert from "node:assert/strict";
import { test } from "node:test";
import {
  clockFace,
  extended,
  MINUTE_MS,
  offered,
  phaseOf,
  readTimer,
  setTo,
  timeLeft,
  toggled,
} from "../../themes/default/scripts/timer/rules";

const at = (minutes) => 1_800_000_000_000 + minutes * MINUTE_MS;
const seen = (timer, minutes) =>
  `${phaseOf(timer, at(minutes))} ${clockFace(timeLeft(timer, at(minutes)))}`;
const RUNNING = toggled(setTo(10, at(-5)), at(0));
const PAUSED = toggled(RUNNING, at(4));

test("the time left follows from the clock", () => {
  assert.equal(seen(setTo(10, at(0)), 3), "ready 10:00");
  assert.equal(seen(RUNNING, 1 / 30), "running 9:58");
  assert.equal(seen(RUNNING, 9.9999), "running 0:01");
  assert.equal(seen(RUNNING, 99), "over 0:00");
  assert.equal(seen(RUNNING, -60), "running 10:00");
});

test("it pauses, takes one more minute, and starts again", () => {
  assert.equal(seen(PAUSED, 50), "paused 6:00");
  assert.equal(seen(toggled(PAUSED, at(50)), 51), "running 5:00");
  assert.equal(seen(extended(PAUSED, at(5)), 9), "paused 7:00");
  assert.equal(seen(extended(RUNNING, at(2)), 3), "running 8:00");
  assert.equal(seen(extended(RUNNING, at(20)), 20.5), "running 0:30");
  assert.equal(seen(toggled(RUNNING, at(20)), 21), "running 9:00");
});

test("a game's minutes never stop a countdown", () => {
  assert.equal(seen(offered(RUNNING, 30, at(1)), 2), "running 8:00");
  assert.equal(offered(RUNNING, 30, at(1)).minutes, 30);
  assert.equal(seen(offered(PAUSED, 10, at(5)), 5), "paused 6:00");
  assert.equal(seen(offered(PAUSED, 30, at(5)), 5), "ready 30:00");
  assert.equal(seen(offered(RUNNING, 10, at(11)), 11), "ready 10:00");
});

test("a stored timer is checked, and is ready again the next day", () => {
  const stored = { version: 1, minutes: 10, left: 600000, since: at(0), running: true };
  assert.equal(seen(readTimer(stored, at(3)), 3), "running 7:00");
  assert.equal(seen(readTimer(stored, at(1440)), 1440), "ready 10:00");
  for (const damage of [{ version: 2 }, { minutes: 0 }, { minutes: "9" }, { left: null }]) {
    assert.equal(seen(readTimer({ ...stored, ...damage }, at(3)), 3), "ready 5:00");
  }
});
