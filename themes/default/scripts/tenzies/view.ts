// Writes the state into the page.
import { find, findAll } from "../shared/dom";
import { clockText, elapsed } from "./clock";
import { dateText, nextBoardText, today } from "./dates";
import { buttonFor, type Hint, hintFor, resultShown } from "./hint";
import { hide, say, showHint, write } from "./page";
import { announce, type News } from "./presses";
import { boardOf, type Die, type Game, isLocked, isLoose, isOver, statusOf } from "./rules";
import { showStats } from "./scoreboard";
import type { State } from "./state";
import { loadDropped, loadResult } from "./store";

export function showClock(state: State): void {
  const ms = elapsed(state, performance.now());
  write("#time", clockText(ms));
  clearTimeout(state.ticking);
  if (state.since !== undefined) state.ticking = setTimeout(showClock, 1000 - (ms % 1000), state);
}

/** The line above the dice, which tells a daily board from practice and from free play. */
function caption(game: Game): string {
  const isDone = isOver(game) && game.day === today();
  const name = game.practice ? say("practising") : isDone ? nextBoardText() : say("daily");
  return `${dateText(game.day)} · ${name}`;
}

/** What a player must have seen before the main button may act. */
function newsOf(game: Game, isRolling: boolean): News {
  if (buttonFor(game) === "roll") return "none";
  if (isRolling) return "unseen";
  if (isOver(game)) return statusOf(game) as "won" | "lost";
  return "mismatch";
}

/** While dice are in the air, nothing that would give their numbers away changes. */
export function render({ game, rolling, tray }: State, notice?: Hint): void {
  const status = rolling ? "rolling" : statusOf(game);
  find("#tray").dataset.status = status;
  find("#tray").dataset.board = boardOf(game);
  findAll("[data-die]").forEach((button, index) => {
    const die = game.dice[index] as Die;
    button.dataset.state = die.state;
    button.ariaPressed = `${!isLoose(die)}`;
    if (rolling) return;
    const { value } = die;
    button.dataset.value = `${value}`;
    button.ariaLabel = say(isLocked(die) ? "locked" : "die", index + 1, { value });
    button.classList.toggle("odd", isLocked(die) && value !== game.target);
  });
  tray.show(game.dice);
  write("#rolls", game.rolls);
  const result = loadResult();
  const dropped = loadDropped().at(-1);
  hide("#share", !!rolling || !resultShown(game, result));
  hide("#undo", !dropped);
  announce(newsOf(game, !!rolling));
  if (rolling) return;
  find("#daily").className = game.day === today() ? "on" : "";
  write("#board", game.day ? caption(game) : "");
  showHint(notice ?? hintFor(game, dropped, result), game);
  write("#roll", say(buttonFor(game)));
  find("#roll").className = buttonFor(game);
  showStats();
}
