// The keys of the projector view, which are those of a presenter's clicker.
import { find, findAll, maybe } from "../../scripts/shared/dom";

/** What a clicker sends, by make. Its third button is meant to blank the slide. */
const FORWARD = /PageDown|Arrow(Right|Down)/;
const BACK = /PageUp|Arrow(Left|Up)/;
const THIRD = /^[b.]$/i;
/** The share of the rules on screen that a turn of their page moves on. */
const PAGE_SHARE = 0.7;

/** Moves the focus among the three choices, if they are shown. Tells whether they are. */
function stepThroughChoices(step: number): boolean {
  const choices = findAll("#choices>:enabled");
  const at = choices.indexOf(document.activeElement as HTMLElement);
  choices.at((at + step) % choices.length)?.focus();
  return choices.length > 0;
}

function move(step: 1 | -1): void {
  const rules = maybe("#present-rules");
  if (stepThroughChoices(step)) return;
  if (step > 0 && !maybe("#present-more:not([hidden])")) {
    (maybe("#draw:enabled") ?? maybe("#restore:not([hidden])"))?.click();
  } else if (step < 0 && !rules?.scrollTop) rules?.scrollBy(0, rules.scrollHeight);
  else rules?.scrollBy(0, step * PAGE_SHARE * rules.clientHeight);
}

export function wireClicker(isOn: () => boolean, leave: () => void): void {
  // A button that the mouse has pressed would keep the focus, and take Space for itself.
  addEventListener("click", ({ detail, target }) => {
    if (!isOn() || !detail || (target as Element).closest("#menu,select")) return;
    (maybe("#choices>:enabled") ?? find("#draw")).focus();
  });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!isOn() || event.altKey || event.ctrlKey || event.metaKey || maybe("dialog[open]")) return;
    if (key === "Escape") leave();
    else if (BACK.test(key)) move(-1);
    else if (FORWARD.test(key)) move(1);
    else if (THIRD.test(key)) (maybe("#choices>:focus") ?? find("#timer-start")).click();
    else if (key === " " && !(target as Element).closest("button")) find("#draw").click();
    else return;
    event.preventDefault();
  });
}
