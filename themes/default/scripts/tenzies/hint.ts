// What the line under the dice says about a game, as keys of the locale's `tenzies.script`.
import { boardOf, DICE, type Game, isOver, kept, mismatched, statusOf } from "./rules";

/** A message's key, and the number that picks its plural form and fills in `{n}`. */
export type Phrase = [key: string, n?: number];
export type Hint = [headline: Phrase, detail: Phrase];

/** Today's daily board, in a few words. */
const resultOf = (attempt: Game): Phrase => [
  statusOf(attempt) === "won" ? "today" : "missed",
  attempt.rolls,
];

export const winOf = (game: Game): Phrase => [game.practice ? "practised" : "won", game.rolls];

/** `dropped` is the game that Undo would bring back, and `result` today's finished attempt. */
export function hintFor(game: Game, dropped?: Game, result?: Game): Hint {
  const status = statusOf(game);
  const count = kept(game).length;
  if (status === "won") return [winOf(game), [game.practice ? "practice" : "odds"]];
  if (status === "lost") return [["lost"], ["why"]];
  if (mismatched(kept(game))) return [["mismatch"], ["warning"]];
  if (count) {
    return [
      ["count", count],
      [mismatched(game.dice) ? "rest" : "finish", DICE - count],
    ];
  }
  if (game.practice) return [result ? resultOf(result) : ["daily"], ["practice"]];
  if (game.day) return [["daily"], ["same"]];
  if (dropped?.id && !game.id) return [["fresh"], ["dropped", dropped.rolls]];
  return [["goal"], ["pick"]];
}

/** The result that the hint is about, which is the one to share. */
export function resultShown(game: Game, result?: Game): Game | undefined {
  if (game.practice && !game.id) return result;
  if (boardOf(game) === "daily" ? isOver(game) : statusOf(game) === "won") return game;
}

/** What the main button does. */
export function buttonFor(game: Game): "roll" | "anyway" | "again" {
  if (isOver(game)) return "again";
  return mismatched(kept(game)) ? "anyway" : "roll";
}
