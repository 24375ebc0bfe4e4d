import assert from "node:assert/strict";
import { test } from "node:test";
import { below, type Random, seededRandom } from "../../themes/default/scripts/shared/random";
import {
  afterImport,
  EMPTY,
  type Ledger,
  merge,
  type Result,
  record,
  replace,
} from "../../themes/default/scripts/tenzies/ledger";
import type { Game } from "../../themes/default/scripts/tenzies/rules";
import { decodeLedger, encodeLedger } from "../../themes/default/scripts/tenzies/saves";
import { dailyStreak, mayOverlap, totalsOf } from "../../themes/default/scripts/tenzies/stats";
import { loss, win } from "./tenzies-games";

/** Version 1 statistics of these games, opened. */
function version1(results: Result[], more = {}): Ledger {
  const wins = results.filter(({ won }) => won);
  const fewest = wins.length ? Math.min(...wins.map(({ rolls }) => rolls)) : 0;
  const stats = {
    version: 1,
    played: results.length,
    won: wins.length,
    streak: results.length - 1 - results.map(({ won }) => won).lastIndexOf(false),
    fewest,
    fastest: fewest * 1000,
    recent: results.slice(-10),
    dayTried: 0,
    dayWon: 0,
    dayStreak: 0,
    ...more,
  };
  return decodeLedger(JSON.stringify(stats)) as Ledger;
}

/** The games from `first` to `last`, of which every third is lost. */
const span = (first: number, last: number): Result[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i).map((id) => ({
    id,
    rolls: 5 + (id % 17),
    won: id % 3 > 0,
  }));

const played = (ledger: Ledger) => totalsOf(ledger).played;
const after = (ledger: Ledger, ...games: Game[]) =>
  games.reduce((before, game) => record(before, game, 0), ledger);

test("two devices' wins, records and daily boards come together", () => {
  const device = after(
    EMPTY,
    win({ rolls: 7, day: 3 }),
    ...[9, 9, 9].map((rolls) => win({ rolls })),
  );
  const file = after(EMPTY, ...[4, 5, 6].map((day) => win({ rolls: 8, day })));
  const both = merge(device, file);
  const { won, fewest } = totalsOf(both);
  assert.deepEqual([won, fewest, dailyStreak(both.days, 6)], [7, 7, 4]);
});

test("wins in a row follow the times at which the games ended", () => {
  const device = record(record(EMPTY, win(), 10), win(), 30);
  assert.equal(totalsOf(merge(device, record(EMPTY, loss(), 20))).streak, 1);
  assert.equal(totalsOf(merge(device, record(EMPTY, loss(), 5))).streak, 2);
});

test("old figures without a loss are one run of wins", () => {
  assert.equal(totalsOf(merge(version1(span(1, 2)), version1(span(4, 5)))).streak, 4);
});

test("a device without wins sets no record", () => {
  const lost = merge(version1(span(3, 3)), after(EMPTY, loss({ rolls: 1, ms: 1 })));
  const { fewest, fastest } = totalsOf(merge(lost, after(EMPTY, win({ rolls: 9, ms: 70 }))));
  assert.deepEqual([fewest, fastest], [9, 70]);
});

for (const [name, one, other, total, isInDoubt] of [
  ["are the same", span(1, 40), span(1, 40), 40, false],
  ["are an earlier and a later copy", span(1, 40), span(1, 49), 49, false],
  ["went on from one copy", span(1, 44), [...span(1, 40), ...span(101, 107)], 51, false],
  ["name all of their games", span(1, 4), span(101, 103), 7, false],
  ["have no recent game in common", span(1, 40), span(101, 103), 43, true],
  ["hide that they overlap", span(1, 20), span(1, 40), 60, true],
] as const) {
  test(`old figures that ${name} give ${total} games`, () => {
    const [here, there] = [version1([...one]), version1([...other])];
    const both = merge(here, there);
    assert.deepEqual([played(both), mayOverlap(here, there)], [total, isInDoubt]);
    assert.deepEqual([merge(both, there), mayOverlap(both, there)], [both, false]);
  });
}

test("an old export is known again, however many games have followed it", () => {
  const device = after(version1(span(1, 40)), ...Array.from({ length: 25 }, () => win()));
  assert.equal(played(merge(device, version1(span(1, 35)))), 65);
});

test("a third old file that links two others takes back what was counted twice", () => {
  const added = merge(version1(span(1, 20)), version1(span(1, 36)));
  assert.deepEqual(totalsOf(merge(added, version1(span(1, 28)))), totalsOf(version1(span(1, 36))));
});

test("old figures that share one game but not their past never shrink", () => {
  const [long, short] = [version1(span(1, 83)), version1([...span(101, 101), ...span(83, 83)])];
  assert.ok(played(merge(long, short)) >= 83);
});

test("a day keeps its best outcome, whichever side has it", () => {
  const one: Ledger = { ...EMPTY, days: { 1: "won", 2: "begun", 3: "lost", 4: "begun" } };
  const other: Ledger = { ...EMPTY, days: { 1: "begun", 2: "lost", 3: "won" } };
  assert.deepEqual(merge(one, other).days, { 1: "won", 2: "lost", 3: "won", 4: "begun" });
});

test("replacing keeps today's attempt, and the end of one that the file saw begun", () => {
  const device: Ledger = { ...EMPTY, days: { 1: "won", 2: "won", 3: "lost" } };
  const file: Ledger = { ...EMPTY, days: { 2: "begun" } };
  assert.deepEqual(replace(device, file, 3).days, { 2: "won", 3: "lost" });
});

interface Device {
  ledger: Ledger;
  /** What the ledger must count: whether each game was won, by its id. */
  truth: Map<number, boolean>;
}

/** Devices that began as copies of one old history, then play, merge and replace at random. */
function household(random: Random): Device[] {
  const shared = span(1001, 1000 + below(30, random));
  const devices = [2000, 3000, 4000].map((first) => {
    const results = [...shared, ...span(first + 1, first + below(10, random))];
    return { ledger: version1(results), truth: new Map(results.map(({ id, won }) => [id, won])) };
  });
  const files: Device[] = [...devices];
  for (let step = 0; step < 40; step++) {
    const index = below(devices.length, random);
    const { ledger, truth } = devices[index] as Device;
    const file = files[below(files.length, random)] as Device;
    const opened = decodeLedger(encodeLedger(file.ledger)) as Ledger;
    const action = below(10, random);
    if (action === 0) {
      devices[index] = { ledger: replace(ledger, opened, 5), truth: file.truth };
    } else if (action < 4) {
      devices[index] = { ledger: merge(ledger, opened), truth: new Map([...truth, ...file.truth]) };
    } else {
      const isWon = below(4, random) > 0;
      const game = (isWon ? win : loss)({ id: 5000 + step, day: below(6, random) });
      // The clocks are wrong in every way.
      const next = record(ledger, game, below(50, random));
      devices[index] = { ledger: next, truth: new Map(truth).set(game.id, isWon) };
    }
    files.push(devices[index] as Device);
  }
  return devices;
}

test("whatever three devices play and exchange, each game counts once", () => {
  for (let seed = 0; seed < 150; seed++) {
    const devices = household(seededRandom(seed));
    for (const { ledger, truth } of devices) {
      const totals = totalsOf(ledger);
      const wins = [...truth.values()].filter(Boolean).length;
      assert.deepEqual([totals.played, totals.won], [truth.size, wins], `seed ${seed}`);
      assert.ok(totals.streak <= wins, `seed ${seed}`);
    }
    const [a, b, c] = devices.map(({ ledger }) => ledger) as [Ledger, Ledger, Ledger];
    assert.deepEqual(merge(a, a), a, `seed ${seed}`);
    assert.deepEqual(merge(a, b), merge(b, a), `seed ${seed}`);
    assert.deepEqual(merge(merge(a, b), c), merge(a, merge(b, c)), `seed ${seed}`);
  }
});

test("no run of imports drops a game", () => {
  for (let seed = 0; seed < 50; seed++) {
    const random = seededRandom(seed);
    const files = household(random).map(({ ledger }) => ledger);
    let ledgers = [after(EMPTY, win())];
    let all = ledgers[0] as Ledger;
    for (let step = 0; step < 12; step++) {
      const file = files[below(files.length, random)] as Ledger;
      const shown = ledgers.at(-1) as Ledger;
      ledgers = afterImport(ledgers, below(2, random) ? file : merge(shown, file));
      all = merge(all, file);
      assert.deepEqual(ledgers.reduce(merge), all, `seed ${seed}`);
    }
  }
});

test("the same file again adds no step to undo, and merges keep only the last", () => {
  const [own, file, next] = [1, 2, 3].map(() => after(EMPTY, win())) as [Ledger, Ledger, Ledger];
  assert.deepEqual(afterImport(afterImport([own], file), file), [own, file]);
  const [two, three] = [merge(own, file), [own, file, next].reduce(merge)];
  assert.deepEqual(afterImport(afterImport([own], two), three), [two, three]);
});
