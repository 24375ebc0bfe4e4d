import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type Flight,
  landingMs,
  poseAt,
  resting,
  STAGGER_MS,
  TUMBLE_MS,
  touchdownMs,
  wound,
} from "../../themes/default/scripts/tenzies/motion";

const from = { angles: resting(0, 2), lift: 0 };
const to = wound(from.angles, resting(0, 3), [1, -1, 0]);
const flight: Flight = { from, to, start: 1000, airMs: 340 };

test("a result waits 576 ms and 26 ms a die, by when the last die lies still", () => {
  assert.deepEqual([1, 5, 10].map(landingMs), [602, 706, 836]);
  for (let n = 1; n <= 10; n++) assert.ok(STAGGER_MS * (n - 1) + TUMBLE_MS <= landingMs(n));
});

test("touchdowns begin at 340 ms, 28 ms apart", () => {
  assert.deepEqual([0, 1, 9].map(touchdownMs), [340, 368, 592]);
});

test("a die waits, lifts, touches down on time and ends on its new face", () => {
  assert.equal(poseAt(flight, 900).lift, 0);
  for (const [axis, angle] of poseAt(flight, 900).angles.entries()) {
    assert.ok(Math.abs(angle - (from.angles[axis] as number)) < 1e-9);
  }
  assert.ok(poseAt(flight, 1170).lift > 1);
  assert.equal(poseAt(flight, 1340).lift, 0);
  assert.deepEqual(poseAt(flight, 1000 + TUMBLE_MS), { angles: to, lift: 0 });
});

test("it turns past its new face, but never as far as the next", () => {
  const turns = Array.from({ length: TUMBLE_MS }, (_, ms) => poseAt(flight, 1000 + ms).angles[0]);
  const past = Math.max(...turns) - to[0];
  assert.ok(past > 10 && past < 45, `${past}°`);
});

test("half a turn shows the number that makes 7", () => {
  for (const value of [1, 2, 3]) {
    const [x, y] = resting(0, value);
    const [oppositeX, oppositeY] = resting(0, 7 - value);
    assert.deepEqual([Math.abs(x - oppositeX), Math.abs(y - oppositeY)].sort(), [0, 180]);
  }
});

test("from any face to any, the same too, a die makes at least half a turn", () => {
  for (let before = 1; before <= 6; before++) {
    for (let after = 1; after <= 6; after++) {
      const start = resting(4, before);
      const [x] = wound(start, resting(4, after), [-1, 1, 0]);
      assert.ok(Math.abs(x - start[0]) >= 180);
      assert.equal(Math.abs((x - resting(4, after)[0]) % 360), 0);
    }
  }
});
