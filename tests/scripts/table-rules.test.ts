import assert from "node:assert/strict";
import { test } from "node:test";
import { below, seededRandom } from "../../themes/default/scripts/shared/random";
import {
  allTicked,
  counted,
  ticked,
  withNewcomer,
} from "../../themes/default/scripts/table/attendance";
import { present, readGroup, readPeople } from "../../themes/default/scripts/table/group";
import { orderOf, reordered } from "../../themes/default/scripts/table/order";
import { split, teamCount, teamsOf } from "../../themes/default/scripts/table/teams";

const crowd = (count) => readPeople(Array.from({ length: count }, (_, at) => ({ name: `p${at}` })));
const [LATE] = readPeople([{ name: "late" }]);
const namesOf = (people) => people.map((person) => person.name);
const sizesOf = (people) => teamsOf(people).map((team) => team.length);
const pairsOf = (people) =>
  teamsOf(people).flatMap((team) =>
    team.flatMap((one, at) => team.slice(0, at).map((other) => `${other.name} ${one.name}`)),
  );

/** Fails if an outcome is missing, or lies over four standard deviations from its share. */
function assertEven(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  assert.equal(counts.size, kinds);
  const share = outcomes.length / kinds;
  for (const [outcome, count] of counts) {
    assert.ok(Math.abs(count - share) < 4 * Math.sqrt(share), `${outcome}: ${count} of ${share}`);
  }
}

test("teams differ by at most one, and hold everyone who is here once", () => {
  const random = seededRandom(1);
  for (const heads of [2, 3, 7, 8, 35, 200]) {
    for (const count of [1, 2, 3, 9, 199].filter((one) => one < heads)) {
      const people = split(split(ticked(crowd(heads), 1, false), count, random), count, random);
      const sizes = sizesOf(people);
      assert.equal(sizes.length, count);
      assert.ok(Math.max(...sizes) - Math.min(...sizes) <= 1);
      assert.deepEqual(namesOf(teamsOf(people).flat()).sort(), namesOf(present(people)).sort());
    }
  }
});

test("by size nobody is alone, and by number no team is empty", () => {
  const count = (heads, wanted, bySize) =>
    teamCount({ ...readGroup(null), people: crowd(heads), wanted, bySize });
  const bySize = [
    [7, 2, 3],
    [7, 3, 2],
    [35, 4, 9],
    [6, 4, 2],
    [3, 2, 1],
    [1, 2, 1],
    [2, 9, 1],
    [5, 1, 5],
  ];
  for (const [heads, size, teams] of bySize) assert.equal(count(heads, size, true), teams);
  assert.equal(count(3, 9, false), 3);
});

test("every first split is equally likely", () => {
  const random = seededRandom(2);
  const splits = Array.from({ length: 3000 }, () => split(crowd(5), 2, random));
  assertEven(
    splits.map((people) => people.map((person) => person.teams[0]).join()),
    10,
  );
});

test("among the splits that repeat the fewest pairs, each is equally likely", () => {
  const random = seededRandom(3);
  const before = crowd(6).map((person, at) => ({ ...person, teams: [Math.floor(at / 2) + 1] }));
  // Of the 15 ways to pair six people, 8 share no pair with a given one.
  assertEven(
    Array.from({ length: 1600 }, () =>
      pairsOf(split(before, 3, random))
        .sort()
        .join(),
    ),
    8,
  );
});

test("a new split repeats as few of the last one's pairs as there can be", () => {
  const random = seededRandom(4);
  for (const [heads, count, fewest] of [
    [8, 2, 4],
    [9, 3, 0],
    [12, 3, 3],
    [35, 9, 0],
    [35, 5, 10],
    [200, 50, 0],
  ]) {
    let people = split(crowd(heads), count, random);
    for (let week = 0; week < (heads > 99 ? 2 : 12); week++) {
      const last = new Set(pairsOf(people));
      people = split(people, count, random);
      assert.equal(pairsOf(people).filter((pair) => last.has(pair)).length, fewest, `${heads}`);
    }
  }
});

test("a class has new partners for nine lessons running", () => {
  const random = seededRandom(5);
  let people = crowd(30);
  const pairs = [];
  for (let lesson = 0; lesson < 9; lesson++) {
    people = split(people, 15, random);
    pairs.push(...pairsOf(people));
  }
  assert.equal(new Set(pairs).size, 9 * 15);
});

test("a latecomer joins the smallest team, plays last, and moves nobody", () => {
  const random = seededRandom(6);
  const before = reordered(split(ticked(crowd(8), 0, false), 3, random), random);
  const after = withNewcomer(ticked(before, 0, true), LATE);
  assert.deepEqual(
    [sizesOf(before), sizesOf(after)],
    [
      [3, 2, 2],
      [3, 3, 3],
    ],
  );
  assert.deepEqual(after.slice(1, -1), before.slice(1));
  assert.deepEqual(namesOf(orderOf(after)).slice(-2), ["p0", "late"]);
  assert.deepEqual(sizesOf(counted(split(counted([], 5), 2, random), 6)), [3, 3]);
});

test("unticking everyone and ticking them again changes nothing", () => {
  const people = reordered(split(crowd(9), 3, seededRandom(7)), seededRandom(7));
  assert.deepEqual(allTicked(allTicked(people, false), true), people);
});

test("in each round everyone starts once, and nobody twice running", () => {
  const random = seededRandom(8);
  for (const heads of [2, 3, 8, 35]) {
    let people = crowd(heads);
    const starters = [];
    for (let round = 0; round < 10; round++) {
      for (let turn = 0; turn < heads; turn++) {
        people = reordered(people, random);
        assert.equal(orderOf(people).length, heads);
        assert.notEqual(orderOf(people)[0].name, starters.at(-1));
        starters.push(orderOf(people)[0].name);
      }
      assert.equal(new Set(starters.slice(-heads)).size, heads);
    }
  }
});

test("whoever is away at times, nobody starts twice while another who is here has not", () => {
  const random = seededRandom(9);
  for (let season = 0; season < 200; season++) {
    let people = crowd(7);
    const started = new Set();
    for (let week = 0; week < 12; week++) {
      people = people.map((person, at) => ({ ...person, here: !at || below(3, random) > 0 }));
      people = reordered(people, random);
      const [starter, ...others] = namesOf(orderOf(people));
      assert.ok(!started.has(starter) || others.every((name) => started.has(name)));
      started.add(starter);
    }
  }
});

test("a newcomer starts next, but does not catch up on every round", () => {
  const random = seededRandom(10);
  let people = crowd(3);
  for (let turn = 0; turn < 30; turn++) people = reordered(people, random);
  people = withNewcomer(people, LATE);
  const starters = Array.from({ length: 5 }, () => {
    people = reordered(people, random);
    return orderOf(people)[0].name;
  });
  assert.equal(starters[0], "late");
  assert.equal(new Set(starters.slice(1)).size, 4);
});

test("every playing order is equally likely, also behind a starter who was due", () => {
  const random = seededRandom(11);
  const draws = (people) =>
    Array.from({ length: 4800 }, () => namesOf(orderOf(reordered(people, random))).join());
  assertEven(draws(crowd(4)), 24);
  assertEven(draws(crowd(4).map((person, at) => ({ ...person, round: at % 2 }))), 12);
});
