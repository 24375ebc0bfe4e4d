// What a ledger's games add up to.
import { type Days, type Ledger, merge, RECENT_GAMES, type Result, type Totals } from "./ledger";

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const least = (numbers: number[]) => numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);

/** The games that old totals name, each once. */
function namedIn(old: Totals[]): Result[] {
  const named = old.flatMap(({ recent }) => recent);
  return [...new Map(named.map((result) => [result.id, result])).values()];
}

/** Old totals that name the same game were copied from each other. This groups them. */
function families(old: Totals[]): Totals[][] {
  let groups: Totals[][] = [];
  for (const totals of old) {
    const isRelated = (group: Totals[]) =>
      namedIn(group).some(({ id }) => totals.recent.some((result) => result.id === id));
    const family = [...groups.filter(isRelated).flat(), totals];
    groups = [...groups.filter((group) => !isRelated(group)), family];
  }
  return groups;
}

/** A family's wins or losses: those that it names, and those from before the first of them. */
function countIn(family: Totals[], isWon: boolean): number {
  const count = (results: Result[]) => results.filter(({ won }) => won === isWon).length;
  const stated = ({ played, won }: Totals) => (isWon ? won : played - won);
  const before = least(family.map((totals) => stated(totals) - count(totals.recent)));
  // An undone import put the same game into unrelated totals, so no member may be undercut.
  return Math.max(before + count(namedIn(family)), ...family.map(stated));
}

export function totalsOf({ games, old }: Ledger): Totals {
  const oldCount = (isWon: boolean) => sum(families(old).map((family) => countIn(family, isWon)));
  const results = games.map(([, id, rolls, , won]) => ({ id, rolls, won: won > 0 }));
  const wins = games.filter(([, , , , won]) => won);
  const oldWins = old.filter(({ won }) => won);
  const lastLoss = results.map(({ won }) => won).lastIndexOf(false);
  // Old totals have no dates. The one with most games is taken for the latest.
  const oldStreak = oldCount(false) ? (old.at(-1) as Totals).streak : oldCount(true);
  return {
    played: oldCount(true) + oldCount(false) + games.length,
    won: oldCount(true) + wins.length,
    streak: lastLoss < 0 ? oldStreak + games.length : games.length - 1 - lastLoss,
    fewest: least([...oldWins.map(({ fewest }) => fewest), ...wins.map(([, , rolls]) => rolls)]),
    fastest: least([...oldWins.map(({ fastest }) => fastest), ...wins.map(([, , , ms]) => ms)]),
    recent: [...namedIn(old), ...results].slice(-RECENT_GAMES),
  };
}

/** Whether merging adds up old totals that may have games in common without showing it. */
export function mayOverlap(one: Ledger, other: Ledger): boolean {
  const [here, there] = [families(one.old).length, families(other.old).length];
  const { old } = merge(one, other);
  const hidesGames = old.some(({ played, recent }) => played > recent.length);
  return hidesGames && families(old).length > Math.max(here, there);
}

/** Daily boards won in a row. One that can still be won `today` does not end the streak. */
export function dailyStreak(days: Days, today: number): number {
  if (days[today] === "lost") return 0;
  let count = Number(days[today] === "won");
  for (let day = today - 1; days[day] === "won"; day--) count++;
  return count;
}
