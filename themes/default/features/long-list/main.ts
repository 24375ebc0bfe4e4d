// A long list. All but its first cards travel as text, and become elements as they near the screen.
import { find, maybe } from "../../scripts/shared/dom";
import { wordsOf } from "../filters/fit";
import { type Game, part } from "../picker/part";
import { GameInText } from "./game";
import { createWindow } from "./window";

const CARD_START = "<li data-game";
/** A few milliseconds' work. */
const STEP_GAMES = 300;

/** Does ahead of time what a filter would need, in steps that leave the page free to answer. */
function prepare(games: Game[], read: (game: Game) => unknown, from = 0): void {
  setTimeout(() => {
    for (const game of games.slice(from, from + STEP_GAMES)) read(game);
    if (games[from + STEP_GAMES]) prepare(games, read, from + STEP_GAMES);
  });
}

part((picker) => {
  const { games } = picker;
  const rest = maybe("#games noscript");
  if (!rest) return; // a theme's own cards are all in the page
  const [, ...cards] = `${rest.textContent}`.split(CARD_START);
  for (const card of cards) games.push(new GameInText(CARD_START + card));
  rest.remove();
  picker.shelves = createWindow(find("#games ul"), (game) => picker.emit("card", game));
  prepare(games, (game) => game.facts);
  maybe("#search")?.addEventListener("focus", () => prepare(games, wordsOf), { once: true });
});
