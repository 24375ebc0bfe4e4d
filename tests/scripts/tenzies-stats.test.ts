import assert from "node:assert/strict";
import { test } from "node:test";
import { EMPTY, record, withDays } from "../../themes/default/scripts/tenzies/ledger";
import type { Game } from "../../themes/default/scripts/tenzies/rules";
import { dailyStreak, totalsOf } from "../../themes/default/scripts/tenzies/stats";
import { loss, win } from "./tenzies-games";

/** The clock runs backwards, which must not matter. */
const ledgerOf = (games: Game[]) =>
  games.reduce((was, game, i) => record(was, game, 99 - i), EMPTY);
const after = (...games: Game[]) => totalsOf(ledgerOf(games));
const daysAfter = (...games: Game[]) => ledgerOf(games).days;

test("wins set the records, each on its own; a loss only ends the streak", () => {
  const { played, won, streak, fewest, fastest } = after(
    loss({ rolls: 1, ms: 1 }),
    win({ rolls: 9, ms: 50_000 }),
    win({ rolls: 12, ms: 30_000 }),
    loss({ rolls: 2, ms: 2 }),
    win({ rolls: 20, ms: 90_000 }),
  );
  assert.deepEqual([played, won, streak, fewest, fastest], [5, 3, 1, 9, 30_000]);
});

test("a win with no roll stays the record", () => {
  assert.equal(after(win({ rolls: 0 }), win({ rolls: 5 })).fewest, 0);
});

test("only the last ten games are listed", () => {
  const stats = after(...Array.from({ length: 12 }, (_, rolls) => win({ rolls })));
  assert.deepEqual(
    stats.recent.map((result) => result.rolls),
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
  );
});

test("a game counts once, and practice never", () => {
  const game = win();
  assert.equal(after(game, loss(), game, win({ day: 5, practice: true })).played, 2);
});

test("the daily streak grows on consecutive days, whatever ordinary games do", () => {
  const days = daysAfter(win({ day: 100 }), loss(), win({ day: 101 }), win(), win({ day: 102 }));
  assert.deepEqual(
    [102, 103, 104].map((today) => dailyStreak(days, today)),
    [3, 3, 0],
  );
});

test("a missed or lost day ends the daily streak", () => {
  assert.equal(dailyStreak(daysAfter(win({ day: 100 }), win({ day: 102 })), 102), 1);
  assert.equal(dailyStreak(daysAfter(win({ day: 100 }), loss({ day: 101 })), 101), 0);
});

test("a day in the future, from a wrong clock, neither blocks nor ends a streak", () => {
  const days = daysAfter(
    win({ day: 100 }),
    loss({ day: 130 }),
    win({ day: 131 }),
    win({ day: 101 }),
  );
  assert.deepEqual([dailyStreak(days, 101), 102 in days], [2, false]);
});

test("an attempt that is still open leaves the streak standing", () => {
  const { days } = withDays(ledgerOf([win({ day: 100 })]), { 101: "begun" });
  assert.equal(dailyStreak(days, 101), 1);
});

test("an ordinary game spends no day", () => {
  assert.deepEqual(daysAfter(win(), loss()), {});
});
