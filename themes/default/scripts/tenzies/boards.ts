// Which game is on the table. Free play, the daily board and practice each keep their own.
import { find } from "../shared/dom";
import { cryptoRandom, seededRandom } from "../shared/random";
import { asksForDaily, isFromLink, showInAddress } from "./address";
import { isMorning, today } from "./dates";
import { DICE, deal, type Game, isPlaying, statusOf } from "./rules";
import { encodeGame } from "./saves";
import { rollSound } from "./sounds";
import type { State } from "./state";
import {
  loadBoard,
  loadDaily,
  loadDropped,
  loadFree,
  loadLast,
  loadLedger,
  loadResult,
  saveDropped,
  saveGame,
} from "./store";
import { runClock } from "./timing";
import type { Tray } from "./tray";
import { render } from "./view";

const isSame = (one: Game, other: Game) =>
  one.id === other.id && one.day === other.day && one.practice === other.practice;

/** Today's attempt while it is under way, else today's deal: for practice once that is spent. */
function todaysGame(): Game {
  const day = today();
  const attempt = loadDaily(day);
  if (attempt && isPlaying(attempt)) return attempt;
  return deal(seededRandom(day), day, day in loadLedger().days);
}

/** Today's board, and yesterday's attempt if it is unfinished. In the morning that comes first. */
function dailyGames(): [Game, ...Game[]] {
  const current = todaysGame();
  const late = loadDaily(today() - 1);
  if (!late || !isPlaying(late)) return [current];
  return isMorning() && !current.id ? [late, current] : [current, late];
}

/** What a link opens: the daily board, with today's result if there is one, or else free play. */
const linkedGame = () =>
  asksForDaily() ? (loadResult() ?? dailyGames()[0]) : (loadFree() ?? deal(cryptoRandom));

/** The game that a visit starts with. */
export function firstGame(): Game {
  const last = loadLast();
  // The earliest saves have only this entry.
  if (last) saveGame(last);
  if (asksForDaily() && (!last || isFromLink())) return linkedGame();
  if (!last) return deal(cryptoRandom);
  // A game under way comes first, so an attempt goes on past midnight.
  const isOutOfDate = last.day && last.day !== today();
  return [last, linkedGame()].find(isPlaying) ?? (isOutOfDate ? todaysGame() : last);
}

/** `lay` brings the dice onto their numbers. */
function show(state: State, game: Game, lay = state.tray.place): void {
  lay(game.dice);
  clearTimeout(state.rolling);
  state.rolling = 0;
  state.game = game;
  state.since = undefined;
  runClock(state, isPlaying(game));
  showInAddress(game.day > 0);
  render(state);
}

export function putOn(state: State, game: Game, lay?: Tray["place"]): void {
  saveGame(game);
  show(state, game, lay);
}

/** Takes over what another tab played, or the new day's deal. Tells whether the game changed. */
export function catchUp(state: State): boolean {
  const { game } = state;
  const stored = loadBoard(game) ?? game;
  const latest = stored.day && !stored.id ? todaysGame() : stored;
  if (encodeGame(latest) === encodeGame(game)) return false;
  // Writing back what was just read could undo the other tab's next move.
  if (encodeGame(latest) !== encodeGame(stored)) saveGame(latest);
  show(state, latest);
  return encodeGame({ ...latest, ms: game.ms }) !== encodeGame(game);
}

const without = (games: Game[], game: Game) => games.filter((other) => !isSame(other, game));

/** An untouched free deal is no loss, so a second New game keeps the first one's Undo. */
const isWorthUndoing = (game: Game) => game.day > 0 || isPlaying(game) || statusOf(game) === "won";

/** Puts the game on the table aside, with its time, and brings on the one that `choose` gives. */
function change(state: State, choose: () => Game): void {
  catchUp(state);
  runClock(state, false);
  const next = choose();
  const overwritten = loadBoard(next);
  let dropped = loadDropped();
  if (overwritten && isPlaying(overwritten))
    dropped = [...without(dropped, overwritten), overwritten];
  if (isWorthUndoing(state.game)) dropped = [...without(dropped, state.game), state.game];
  saveDropped(without(dropped, next));
  putOn(state, next, next.id ? state.tray.place : state.tray.tumble);
}

function start(state: State, next: Game): void {
  state.feedback.give(rollSound(DICE));
  change(state, () => next);
}

export const followLink = (state: State) => change(state, linkedGame);

export const startFree = (state: State) => start(state, deal(cryptoRandom));

export function startDaily(state: State): void {
  const next = dailyGames().find((game) => game.practice || !isSame(game, state.game));
  if (next) start(state, next);
}

export function undo(state: State): void {
  const dropped = loadDropped();
  runClock(state, false);
  // The earlier ones go back onto their boards too, where the next move cannot end them.
  for (const game of dropped) saveGame(game);
  saveDropped(dropped.slice(0, -1));
  // A move in another tab may have left nothing to undo.
  show(state, dropped.at(-1) ?? state.game);
  // Undo may have gone, and would take the keyboard's place with it.
  find("#roll").focus();
}
