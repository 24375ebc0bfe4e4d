// Builds games for the tests of Tenzies.
import type { Random } from "../../themes/default/scripts/shared/random";
import { deal, type Game, isOver, roll, toggle } from "../../themes/default/scripts/tenzies/rules";

/** Makes the dice show these digits, in order. */
export function throwing(digits: string): Random {
  const values = [...digits].map(Number);
  return () => {
    const value = values.shift();
    if (!value) throw new Error("More dice were thrown than expected");
    return value - 1;
  };
}

/** A game under way with these dice, and the ones at `held` held. */
export const holding = (digits: string, ...held: number[]): Game =>
  held.reduce(toggle, { ...deal(throwing(digits)), id: 1 });

export const ALL = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

let id = 0;

export function win(more: Partial<Game> = {}): Game {
  id++;
  return { ...holding("3333333333", ...ALL), id, ...more };
}

export function loss(more: Partial<Game> = {}): Game {
  id++;
  return { ...roll(holding("3333333332", ...ALL), throwing("")), id, ...more };
}

/** Every state of a game that mostly holds matching dice, and sometimes slips. */
export function* carelessGame(random: Random): Generator<Game> {
  let game = { ...deal(random), id: 1 };
  const wanted = game.dice[0]?.value;
  yield game;
  while (!isOver(game)) {
    const index = random() % 12;
    const die = game.dice[index];
    if (!die) game = roll(game, random);
    else if ((die.value === wanted) === (die.state === "loose") || random() % 60 === 0) {
      game = toggle(game, index);
    }
    yield game;
  }
}
