import assert from "node:assert/strict";
import { test } from "node:test";
import { pick, STRIP_ROWS, strip } from "../../themes/default/features/reel/draw";
import { below, dayNumber, seededRandom } from "../../themes/default/scripts/shared/random";

const poolOf = (size) => Array.from({ length: size }, (_, index) => `game-${index}`);
const supplied =
  (...values) =>
  () =>
    values.shift() ?? assert.fail("asked for too many numbers");

test("below redraws the top numbers, which would favour low results", () => {
  // 2³² leaves 4 over when divided by 6.
  assert.equal(below(6, supplied(2 ** 32 - 5)), 5);
  assert.equal(below(6, supplied(2 ** 32 - 4, 2 ** 32 - 1, 8)), 2);
  assert.equal(below(4, supplied(2 ** 32 - 1)), 3);
});

test("no value repeats the previous winner, and every other game is reached equally", () => {
  for (let size = 2; size <= 13; size++) {
    const pool = poolOf(size);
    for (const previous of pool) {
      const values = Array.from({ length: (size - 1) * 3 }, (_, value) => value);
      const winners = values.map((value) => pick(pool, previous, supplied(value)));
      const others = pool.filter((game) => game !== previous);
      assert.deepEqual(winners, [...others, ...others, ...others]);
    }
  }
});

test("a previous winner that is filtered out excludes nobody", () => {
  const winners = [0, 1, 2].map((value) => pick(poolOf(3), "gone", supplied(value)));
  assert.deepEqual(winners, poolOf(3));
});

test("the only game wins again", () => {
  assert.equal(pick(["solo"], "solo", supplied()), "solo");
});

test("every strip runs from what is shown to the winner without a stall", () => {
  for (const size of [1, 2, 3, 12]) {
    const pool = poolOf(size);
    for (const start of ["?", "filtered-out", ...pool]) {
      for (const winner of pool) {
        for (let seed = 0; seed < 20; seed++) {
          const rows = strip(start, winner, pool, "?", seededRandom(seed));
          assert.equal(rows[0], start);
          assert.equal(rows.at(-1), winner);
          assert.ok([STRIP_ROWS - 1, STRIP_ROWS].includes(rows.length));
          assert.ok(rows.every((row, index) => row !== rows[index - 1]));
          const allowed = size > 1 ? pool : [...pool, "?"];
          assert.ok(rows.slice(1).every((row) => allowed.includes(row)));
        }
      }
    }
  }
});

const CHI_SQUARE_39_AT_1_PERCENT = 62.43;

function chiSquare(choose) {
  const pool = poolOf(40);
  const wins = new Map(pool.map((game) => [game, 0]));
  const random = seededRandom(2026);
  let previous = "";
  for (let draw = 0; draw < 40_000; draw++) {
    previous = choose(pool, previous, random);
    wins.set(previous, wins.get(previous) + 1);
  }
  return [...wins.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
}

test("40,000 draws over 40 games pass a chi-square test", () => {
  assert.ok(chiSquare(pick) < CHI_SQUARE_39_AT_1_PERCENT);
});

test("the same test catches a draw with modulo bias", () => {
  const biased = (pool, _, random) => pool[(random() % 256) % pool.length];
  assert.ok(chiSquare(biased) > CHI_SQUARE_39_AT_1_PERCENT);
});

test("a day runs from local midnight to midnight", () => {
  assert.equal(dayNumber(new Date(2026, 11, 25, 0, 0)), 20_812);
  assert.equal(dayNumber(new Date(2026, 11, 25, 23, 59)), 20_812);
  assert.equal(dayNumber(new Date(2026, 11, 26, 0, 0)), 20_813);
});
