// What the line under the dice says about a game, as keys of the locale's `tenzies.script`.
import { DICE, type Game, kept, mismatched, statusOf } from "./rules";

/** A message's key, and the number that picks its plural form and fills in `{n}`. */
export type Phrase = [key: string, n?: number];
export type Hint = [headline: Phrase, detail: Phrase];

export function hintFor(game: Game): Hint {
  const status = statusOf(game);
  const count = kept(game).length;
  if (status === "won") return [["won", game.rolls], ["odds"]];
  if (status === "lost") return [["lost"], ["why"]];
  if (mismatched(kept(game))) return [["mismatch"], ["warning"]];
  if (count) {
    return [
      ["count", count],
      ["rest", DICE - count],
    ];
  }
  return game.day ? [["daily"], [game.practice ? "practice" : "same"]] : [["goal"], ["pick"]];
}

export function buttonFor(game: Game): string {
  const status = statusOf(game);
  if (status === "won" || status === "lost") return "again";
  return mismatched(kept(game)) ? "anyway" : "roll";
}
