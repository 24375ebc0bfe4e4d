// Exact odds for a player who keeps the deal's most common number and every die that shows it.
import { DICE, FACES } from "./rules";

/** Beyond this many rolls, less than 1e-14 of all games are still open. */
const HORIZON_ROLLS = 200;

/** By n: the chance that a deal's most common number leaves n dice to roll. */
const leftAfterDeal: number[] = [];

/** Walks through every way to share `dice` among `faces`, counting the deals that do so. */
function share(faces: number, dice: number, most: number, deals: number): void {
  if (!faces) {
    const left = DICE - most;
    if (!dice) leftAfterDeal[left] = (leftAfterDeal[left] ?? 0) + deals / FACES ** DICE;
    return;
  }
  for (let taken = 0, ways = deals; taken <= dice; taken++) {
    share(faces - 1, dice - taken, Math.max(most, taken), ways);
    ways = (ways * (dice - taken)) / (taken + 1);
  }
}

/** The chance of a win in at most `rolls` rolls: each die left must hit at least once. */
export function chanceWithin(rolls: number): number {
  // Worked out for the first win, so that opening the page does not pay for it.
  if (!leftAfterDeal.length) share(FACES, DICE, 0, 1);
  const hit = 1 - (1 - 1 / FACES) ** rolls;
  return leftAfterDeal.reduce((sum, chance, left) => sum + chance * hit ** left, 0);
}

export function averageRolls(): number {
  let sum = 0;
  for (let rolls = 0; rolls < HORIZON_ROLLS; rolls++) sum += 1 - chanceWithin(rolls);
  return sum;
}

/** The share of games that take more rolls, rounded down so that it never claims 100. */
export const percentBeaten = (rolls: number) =>
  Math.max(0, Math.floor(100 * (1 - chanceWithin(rolls))));
