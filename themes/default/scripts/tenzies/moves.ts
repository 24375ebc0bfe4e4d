// Holding and rolling. A move is saved and counted at once; only its showing waits.
import { prefersStill } from "../shared/dom";
import { cryptoRandom } from "../shared/random";
import { catchUp, startFree } from "./boards";
import { HOLD_BUZZ_MS, LOSS_BUZZ_MS, RELEASE_BUZZ_MS, WIN_BUZZ_MS } from "./feedback";
import { record, withDays } from "./ledger";
import { landingMs } from "./motion";
import { say, write } from "./page";
import { boardOf, type Game, isLoose, isOver, roll, statusOf, toggle } from "./rules";
import { clack, lossSound, rollSound, winSound } from "./sounds";
import type { State } from "./state";
import { saveDropped, updateLedgers } from "./store";
import { runClock, saveWithTime } from "./timing";
import { render, showClock } from "./view";

/** Shows what the last move led to. */
function reveal(state: State): void {
  const { game, feedback } = state;
  const status = statusOf(game);
  state.rolling = 0;
  if (isOver(game)) state.since = undefined;
  if (status === "won") {
    state.tray.wave();
    feedback.give(winSound, WIN_BUZZ_MS);
  }
  if (status === "lost") feedback.give(lossSound, LOSS_BUZZ_MS);
  showClock(state);
  render(state);
}

function move(state: State, game: Game): void {
  state.game = { ...game, id: game.id || cryptoRandom() + 1 };
  saveDropped([]);
  saveWithTime(state);
  // The clock runs on until `reveal`, as its stopping would give a loss away.
  runClock(state, true);
  // The first move uses up the day's attempt, so that dropping a bad start gains nothing.
  if (!game.id && boardOf(game) === "daily")
    updateLedgers((ledger) => withDays(ledger, { [game.day]: "begun" }));
  const nowSeconds = Math.floor(Date.now() / 1000);
  if (isOver(game)) updateLedgers((ledger) => record(ledger, state.game, nowSeconds));
}

export function tap(state: State, index: number): void {
  if (catchUp(state)) return;
  const next = toggle(state.game, index);
  if (next === state.game) return;
  const held = next.dice[index]?.state === "held";
  move(state, next);
  state.feedback.give(
    (mix) => clack(mix, 0, held ? 1 : 0.5),
    held ? HOLD_BUZZ_MS : RELEASE_BUZZ_MS,
  );
  if (state.rolling) render(state);
  else reveal(state);
}

function land(state: State): void {
  const values = state.game.dice.filter(isLoose).map((die) => die.value);
  write("#rolled", say("rolled", state.game.rolls, { value: values.join(", ") }));
  reveal(state);
}

function throwDice(state: State): void {
  const moved = state.game.dice.filter(isLoose).length;
  // The hint stands still during the roll, so a passing notice has to go first.
  saveDropped([]);
  render(state);
  move(state, roll(state.game, cryptoRandom));
  state.feedback.give(rollSound(moved));
  state.tray.tumble(state.game.dice);
  clearTimeout(state.rolling);
  if (prefersStill()) {
    land(state);
    return;
  }
  state.rolling = setTimeout(land, landingMs(moved), state);
  render(state);
}

/** The main button. Dice in the air can be thrown again only by someone who has held one since. */
export function pressRoll(state: State): void {
  if (catchUp(state)) return;
  if (isOver(state.game)) startFree(state);
  else if (!state.rolling || state.game.dice.some((die) => die.state === "held")) throwDice(state);
}
