import assert from "node:assert/strict";
import { test } from "node:test";
import { seededRandom } from "../../themes/default/scripts/shared/random";
import { EMPTY, record } from "../../themes/default/scripts/tenzies/ledger";
import { statusOf } from "../../themes/default/scripts/tenzies/rules";
import {
  decodeGame,
  decodeLedger,
  encodeGame,
  encodeLedger,
  isLaterLedger,
} from "../../themes/default/scripts/tenzies/saves";
import { totalsOf } from "../../themes/default/scripts/tenzies/stats";
import { carelessGame } from "./tenzies-games";

// Players have these on their devices. Never edit them; a new version adds its own.
const GAME_V1 = `{"version":1,"dice":[{"value":4,"state":"locked"},{"value":4,"state":"held"},
{"value":1,"state":"loose"},{"value":2,"state":"loose"},{"value":3,"state":"loose"},
{"value":5,"state":"loose"},{"value":6,"state":"loose"},{"value":1,"state":"loose"},
{"value":2,"state":"loose"},{"value":3,"state":"loose"}],
"rolls":3,"target":4,"id":912,"ms":8250,"day":20812,"practice":false}`;
const STATS_V1 = `{"version":1,"played":5,"won":4,"streak":2,"fewest":9,"fastest":31400,
"recent":[{"id":17,"rolls":3,"won":false},{"id":912,"rolls":9,"won":true}],
"dayTried":20812,"dayWon":20811,"dayStreak":3}`;
const STATS_V2 = `{"version":2,"games":[[1800000000,5,7,40000,1],[1800000090,6,12,29000,1]],
"old":[{"played":5,"won":4,"streak":2,"fewest":9,"fastest":31400,
"recent":[{"id":912,"rolls":9,"won":true}]}],"days":{"20812":"won"}}`;

test("a version 1 game opens", () => {
  const game = decodeGame(GAME_V1);
  assert.ok(game);
  const { dice, ...rest } = game;
  assert.equal(dice.map((die) => die.value).join(""), "4412356123");
  assert.deepEqual([dice[0]?.state, dice[1]?.state, statusOf(game)], ["locked", "held", "playing"]);
  assert.deepEqual(rest, { rolls: 3, target: 4, id: 912, ms: 8250, day: 20812, practice: false });
});

test("version 1 statistics open", () => {
  const { played, won, streak, fewest, fastest, recent } = JSON.parse(STATS_V1);
  const days = { 20809: "won", 20810: "won", 20811: "won", 20812: "begun" };
  const ledger = decodeLedger(STATS_V1);
  assert.ok(ledger);
  assert.deepEqual(totalsOf(ledger), { played, won, streak, fewest, fastest, recent });
  assert.deepEqual(ledger.days, days);
});

test("version 2 statistics open", () => {
  const ledger = decodeLedger(STATS_V2);
  assert.ok(ledger);
  const { recent, ...figures } = totalsOf(ledger);
  assert.deepEqual(figures, { played: 7, won: 6, streak: 4, fewest: 7, fastest: 29000 });
  assert.deepEqual([recent.map(({ id }) => id), ledger.days], [[912, 5, 6], { 20812: "won" }]);
});

const daysOf = (fields: object) =>
  decodeLedger(JSON.stringify({ ...JSON.parse(STATS_V1), ...fields }))?.days;

test("the days follow from the last ones noted, which also correct them", () => {
  assert.deepEqual(daysOf({ dayTried: 0, dayWon: 0, dayStreak: 0 }), {});
  assert.deepEqual(daysOf({ dayTried: 9, dayWon: 8, dayStreak: 0 }), { 8: "won", 9: "lost" });
  const days = { 3: "lost", 9: "begun" };
  assert.deepEqual(daysOf({ days, dayTried: 9, dayWon: 9, dayStreak: 1 }), { 3: "lost", 9: "won" });
});

test("no streak is so long that it hangs the page", () => {
  assert.equal(Object.keys(daysOf({ dayWon: 20812, dayStreak: 1e15 }) ?? {}).length, 10_000);
});

test("whatever play can reach survives saving", () => {
  const random = seededRandom(11);
  let stats = EMPTY;
  for (let id = 1; id <= 30; id++) {
    const games = [...carelessGame(random)];
    for (const game of games) assert.deepEqual(decodeGame(encodeGame(game)), game);
    stats = record(stats, { ...(games.at(-1) as (typeof games)[0]), id, day: id % 3 ? id : 0 }, id);
    assert.deepEqual(decodeLedger(encodeLedger(stats)), stats);
  }
});

/** Copies of `data` with one field, at any depth, replaced by `junk`. */
function* spoiled(data: object, junk: unknown): Generator<object> {
  for (const [key, value] of Object.entries(data)) {
    const inner = typeof value === "object" ? spoiled(value, junk) : [];
    for (const other of [junk, ...inner]) {
      yield Object.assign(structuredClone(data), { [key]: other });
    }
  }
}

for (const [name, text, decode] of [
  ["game", GAME_V1, decodeGame],
  ["statistics", STATS_V1, decodeLedger],
  ["ledger", STATS_V2, decodeLedger],
] as const) {
  test(`one bad field anywhere spoils the ${name}`, () => {
    for (const junk of [undefined, null, -1, 1.5, "1", {}, 1e300]) {
      for (const data of spoiled(JSON.parse(text), junk)) {
        const spoilt = JSON.stringify(data);
        // Having tried no day is no fault.
        if (!spoilt.includes('"days":{}')) assert.equal(decode(spoilt), undefined, spoilt);
      }
    }
  });

  test(`other text is no ${name}`, () => {
    const newer = text.replace(/"version":\d/, '"version":3');
    for (const other of [null, "", "null", "7", "[]", "{}", text.slice(0, -1), newer]) {
      assert.equal(decode(other), undefined);
    }
  });
}

test("an export of a later version is told from a file that is none", () => {
  const exported = JSON.parse(encodeLedger(EMPTY));
  assert.ok(isLaterLedger({ ...exported, version: exported.version + 1 }));
  for (const other of [exported, { version: 3, mappings: "" }, [], null, undefined]) {
    assert.ok(!isLaterLedger(other));
  }
});

test("fields that contradict each other are refused", () => {
  for (const [from, to] of [
    ['"value":6', '"value":7'],
    ['"value":6', '"value":0'],
    ['{"value":5,"state":"loose"},', ""],
    ['"rolls":3', '"rolls":0'],
    ['"target":4', '"target":5'],
    ['"target":4', '"target":0'],
    ['"id":912', '"id":0'],
  ] as const) {
    assert.equal(decodeGame(GAME_V1.replace(from, to)), undefined, `${from} → ${to}`);
  }
  assert.equal(decodeLedger(STATS_V1.replace('"won":4', '"won":6')), undefined);
  assert.equal(decodeLedger(STATS_V1.replace('"streak":2', '"streak":5')), undefined);
  assert.equal(decodeLedger(STATS_V2.replace("40000,1]", "40000]")), undefined);
  assert.equal(decodeLedger(STATS_V2.replace("40000,1]", "40000,2]")), undefined);
  assert.equal(decodeLedger(GAME_V1), undefined);
});
