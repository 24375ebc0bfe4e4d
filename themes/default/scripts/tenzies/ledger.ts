// The finished games, from which all statistics follow. A ledger only ever grows, and merging is
// the union of two, so neither the order nor the number of merges can change the result.
import { type Game, statusOf } from "./rules";

export const RECENT_GAMES = 10;

/** What can become of a day's attempt. Where two devices differ, the later in this list stands. */
export const OUTCOMES = ["begun", "lost", "won"] as const;
export type Outcome = (typeof OUTCOMES)[number];
export type Days = Record<number, Outcome>;

/** A finished game. A device keeps every one, so its form is short. `won` is 1 or 0. */
export type Entry = [endedAt: number, id: number, rolls: number, ms: number, won: number];

export interface Result {
  id: number;
  rolls: number;
  won: boolean;
}

export interface Totals {
  played: number;
  won: number;
  /** Wins in a row. */
  streak: number;
  /** The records among wins, in rolls and in milliseconds; meaningless until `won` is 1. */
  fewest: number;
  fastest: number;
  /** The last games, oldest first. */
  recent: Result[];
}

export interface Ledger {
  /** Oldest first. */
  games: Entry[];
  /** Statistics of version 1, which name only their last games. Those with fewest come first. */
  old: Totals[];
  /** The daily boards that were tried, by days since 1970. */
  days: Days;
}

export const EMPTY: Ledger = { games: [], old: [], days: {} };

/** Each item once, by `rank` and then by content, so that the order never depends on the source. */
function union<T>(one: T[], other: T[], rank: (item: T) => number): T[] {
  const byContent = new Map([...one, ...other].map((item) => [JSON.stringify(item), item]));
  const items = [...byContent.keys()].sort().map((content) => byContent.get(content) as T);
  return items.sort((a, b) => rank(a) - rank(b));
}

/** Notes what became of a day, unless something that outranks it is noted already. */
export function withDays(ledger: Ledger, news: Days): Ledger {
  const days = { ...ledger.days };
  for (const [day, outcome] of Object.entries(news)) {
    if (OUTCOMES.indexOf(outcome) > OUTCOMES.indexOf(days[+day] as Outcome)) days[+day] = outcome;
  }
  return { ...ledger, days };
}

export const merge = (one: Ledger, other: Ledger): Ledger => ({
  games: union(one.games, other.games, ([endedAt]) => endedAt),
  old: union(one.old, other.old, ({ played }) => played),
  days: withDays(one, other.days).days,
});

/** The file's games in place of the device's. No file reopens an attempt, or grants one today. */
export function replace(device: Ledger, file: Ledger, today: number): Ledger {
  const known = Object.entries(device.days).filter(
    ([day]) => +day === today || file.days[+day] === "begun",
  );
  return withDays(file, Object.fromEntries(known));
}

/** Adds a finished game, unless it is practice or another tab has just added it. */
export function record(ledger: Ledger, game: Game, nowSeconds: number): Ledger {
  const { id, rolls, ms, day } = game;
  const last = ledger.games.slice(-RECENT_GAMES);
  if (game.practice || last.some(([, other]) => other === id)) return ledger;
  const isWon = statusOf(game) === "won";
  // A clock that was put back must not change the order, on which the streak rests.
  const endedAt = Math.max(nowSeconds, ...last.map(([before]) => before + 1));
  const games: Entry[] = [...ledger.games, [endedAt, id, rolls, ms, Number(isWon)]];
  return withDays({ ...ledger, games }, day ? { [day]: isWon ? "won" : "lost" } : {});
}

const holdsAll = (one: Ledger, other: Ledger) =>
  JSON.stringify(merge(one, other)) === JSON.stringify(one);

/**
 * The ledgers to keep once `next` takes over from the last of `ledgers`. The others are the steps
 * of Undo import. A step is let go only when a later one holds all of its games.
 */
export function afterImport(ledgers: Ledger[], next: Ledger): Ledger[] {
  const shown = ledgers.at(-1) as Ledger;
  if (holdsAll(shown, next) && holdsAll(next, shown)) return ledgers;
  return [...ledgers.filter((earlier) => !holdsAll(shown, earlier)), shown, next];
}
