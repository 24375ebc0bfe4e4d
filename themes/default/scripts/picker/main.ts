import { keepFresh } from "../shared/app";
import { find } from "../shared/dom";
import { wireLanguageSwitch } from "../shared/language";
import { cryptoRandom, dayNumber } from "../shared/random";
import {
  aim,
  coloursOf,
  type Game,
  labelSkipButtons,
  portrait,
  readGames,
  setSkipped,
} from "./cards";
import { gameOfTheDay, pick, strip } from "./draw";
import { readFilters, setFilters, showTally, wireFilters } from "./filters";
import { fitting } from "./fit";
import { refreshGrid, sendRing, wireGrid } from "./grid";
import { isSpinning, type Row, reel, showQuestion, showWinner, spinThrough } from "./reel";
import { wireScheme } from "./scheme";
import { copyLink, takeLink } from "./share";
import { showOnly, wireShelves } from "./shelves";

const games = readGames();
const drawButton = find<HTMLButtonElement>("#draw");
const dailyButton = find("#daily");
const dailyLabel = find("#daily-label");

/** The games that a draw can land on. */
let pool = games;
/** What the reel shows or is heading for. */
let target: Row;
let previousWinner: Row;
/** A winner that the filters have taken off the reel. On the way to 10 players, one types 1. */
let displaced: Row;

const gameWithId = (id: string | null): Row => games.find((game) => game.id === id);

/** Brings the list, the count and the reel in line with the filters. */
function narrow(): void {
  const shown = games.filter(fitting(readFilters()));
  showOnly(shown.map((game) => game.card));
  pool = shown.filter((game) => !game.skipped);
  drawButton.disabled = !pool.length;
  showTally(
    pool.length,
    shown.length,
    games.some((game) => game.skipped),
  );
  if (target && !pool.includes(target)) {
    clearReel(isSpinning() || target.skipped ? undefined : target);
  } else if (displaced && pool.includes(displaced)) {
    showWinner(displaced);
    [target, displaced] = [displaced, undefined];
  }
}

function clearReel(untilItFits?: Row): void {
  [target, displaced] = [undefined, untilItFits];
  showQuestion();
}

function spinTo(winner: Game, start = target): void {
  [target, displaced] = [winner, undefined];
  spinThrough(strip(start, winner, pool, undefined, cryptoRandom), () => {
    previousWinner = winner;
    sendRing(reel, coloursOf(winner.card));
  });
}

function draw(start = target): void {
  if (pool.length && !isSpinning()) spinTo(pick(pool, previousWinner, cryptoRandom) as Game, start);
}

/** Spins to a game that is already decided, clearing whatever would keep it out. */
function present(winner: Game): void {
  setSkipped(winner, false);
  if (!fitting(readFilters())(winner)) setFilters();
  narrow();
  spinTo(winner);
}

function followLink(): void {
  const link = takeLink();
  if (!link) return;
  const winner = gameWithId(link.get("game"));
  // A link to a game that is gone is stale as a whole.
  const isStale = link.has("game") && !winner;
  if (isStale) clearReel();
  setFilters(isStale ? undefined : link);
  narrow();
  if (winner) present(winner);
  else if (link.has("spin")) draw();
}

function showGameOfTheDay(): void {
  const ids = games.map((game) => game.id);
  const game = gameWithId(gameOfTheDay(ids, dayNumber(new Date()))) as Game;
  const [tile, name] = portrait(game);
  dailyButton.replaceChildren(tile, dailyLabel, name);
  dailyButton.onclick = () => isSpinning() || present(game);
}

for (const game of games) {
  setSkipped(game, false);
  game.skipButton.onclick = () => {
    setSkipped(game, !game.skipped);
    narrow();
  };
}
drawButton.onclick = () => draw();
find("#skip").onclick = () => {
  const refused = target as Game;
  setSkipped(refused, true);
  narrow();
  draw(refused);
  (pool.length ? drawButton : find("#restore")).focus();
};
find("#restore").onclick = () => {
  for (const game of games) if (game.skipped) setSkipped(game, false);
  narrow();
  find("summary").focus();
};
find("#share").onclick = () => copyLink((target as Game).id, readFilters());
addEventListener("click", (event) => aim((event.target as Element).closest("h2 a")));
addEventListener("hashchange", followLink);
document.addEventListener("visibilitychange", showGameOfTheDay); // an installed app outlives the day

labelSkipButtons(games);
wireLanguageSwitch(() => labelSkipButtons(games));
wireFilters(narrow);
wireScheme(refreshGrid);
wireShelves();
wireGrid();
showGameOfTheDay();
// A reload would drop the winner, the filters and what was set aside for today.
keepFresh(() => target !== undefined || pool.length < games.length);
setFilters(); // a browser may have restored the inputs
followLink();
