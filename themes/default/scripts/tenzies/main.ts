// Makes the state, and wires the page's controls to it.
import { keepFresh } from "../shared/app";
import { root } from "../shared/dom";
import { chooseLanguage, wireLanguageSwitch } from "../shared/language";
import { load } from "../shared/storage";
import { catchUp, firstGame, followLink, putOn, startDaily, startFree, undo } from "./boards";
import { MINUTE_MS } from "./dates";
import { createFeedback } from "./feedback";
import { hintFor, resultShown } from "./hint";
import { wireKeys } from "./keys";
import { pressRoll, tap } from "./moves";
import { isSheetOpen } from "./page";
import { ignoreStrayPresses, onPress } from "./presses";
import { type Game, isPlaying } from "./rules";
import { share } from "./share";
import { wireSheets } from "./sheets";
import type { State } from "./state";
import { loadResult, moveVersion1 } from "./store";
import { runClock } from "./timing";
import { wireTransfer } from "./transfer";
import { createTray } from "./tray";
import { render } from "./view";

// The page shows nothing until this script has run, so it needs none in its head for these two.
chooseLanguage();
const scheme = load("scheme");
if (scheme) root.dataset.scheme = scheme;

moveVersion1();
const game = firstGame();
const tray = createTray();
const feedback = createFeedback();
const state: State = { game, tray, feedback };

/** Takes in whatever happened other than a move: another tab, a sheet, the time of day. */
function refresh(event?: Event): void {
  const isInSight = !document.hidden && event?.type !== "pagehide";
  moveVersion1();
  catchUp(state);
  runClock(state, isInSight && isPlaying(state.game));
  if (isInSight) render(state);
  else feedback.hush();
}

onPress("[data-die]", (index) => tap(state, index));
onPress("#roll", () => pressRoll(state));
onPress("#new", () => startFree(state));
onPress("#daily", () => startDaily(state));
onPress("#undo", () => undo(state));
onPress("#share", () => {
  const result = loadResult();
  const [headline] = hintFor(state.game, undefined, result);
  share(resultShown(state.game, result) as Game, (key) => render(state, [headline, [key]]));
});
document.addEventListener("visibilitychange", refresh);
for (const event of ["pageshow", "pagehide", "storage"]) addEventListener(event, refresh);
addEventListener("popstate", () => followLink(state));
setInterval(refresh, MINUTE_MS);

ignoreStrayPresses();
wireKeys();
wireSheets(refresh);
wireTransfer(refresh);
wireLanguageSwitch(() => {
  // Right-to-left mirrors the dice.
  tray.refit();
  render(state);
});
keepFresh(() => state.game.id > 0 || isSheetOpen());
putOn(state, game);
tray.open();
