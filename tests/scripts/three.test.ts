import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseThree } from "../../themes/default/features/three/choose";

test("every line-up of three different games comes up equally often", () => {
  const lineUps = new Set();
  for (let turn = 0; turn < 5 * 4 * 3; turn++) {
    const values = [turn % 5, Math.floor(turn / 5) % 4, Math.floor(turn / 20)];
    const chosen = chooseThree(Object.freeze([..."abcde"]), () => values.shift());
    assert.equal(new Set(chosen).size, 3);
    lineUps.add(chosen.join(""));
  }
  assert.equal(lineUps.size, 5 * 4 * 3);
});

test("a smaller pool gives all that it has", () => {
  for (const pool of [[], ["a"], ["a", "b"]]) {
    assert.deepEqual(chooseThree(pool, () => 1).sort(), pool);
  }
});
