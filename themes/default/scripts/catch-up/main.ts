// Two cases in which the picker needs more than `keepFresh` does. This must run before the picker's
// own script, which takes a link out of the address.
import { find, findAll } from "../shared/dom";

/** After so long out of sight, what was drawn belongs to an earlier evening. */
const LONG_ABSENCE_MS = 6 * 3_600_000;

let isStale = false;
let hiddenAt = Infinity;
/** Back from a long absence, and not used since. */
let isBack = false;
/** A link to a game that this copy does not list. A newer one may. */
let earlyLink = "";

function noteLink(): void {
  const id = new URLSearchParams(location.hash.slice(1)).get("game");
  const isListed = findAll("[data-game]").some((card) => card.dataset.game === id);
  earlyLink = id && !isListed ? location.href : "";
  isBack = false;
}

/** An installed app may never be closed, and an old winner would hold updates back for good. */
function dropOldDraw(): void {
  if (isStale && isBack && !find("[data-state=spinning]")) location.reload();
}

noteLink();
addEventListener("hashchange", noteLink);
for (const use of ["click", "input"]) {
  addEventListener(use, () => {
    earlyLink = "";
    isBack = false;
  });
}
addEventListener("visibilitychange", () => {
  isBack = !document.hidden && Date.now() - hiddenAt > LONG_ABSENCE_MS;
  hiddenAt = document.hidden ? Date.now() : Infinity;
  dropOldDraw();
});
navigator.serviceWorker?.addEventListener("message", ({ data }) => {
  isStale = !document.getElementById(data);
  if (isStale && earlyLink) history.replaceState(null, "", earlyLink);
  dropOldDraw();
});
