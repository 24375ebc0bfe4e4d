// Presses, and those among them that were meant for the screen before.
import { find, findAll } from "../shared/dom";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 32;
/** A second press of these would take a second step, where that of a switch only takes one back. */
const STEPS = "#roll,#undo,#restore";

/** How long each piece of news is on screen before the main button acts on it. */
const READING_MS = { none: 0, mismatch: 350, lost: 350, won: 1200, unseen: Infinity };
export type News = keyof typeof READING_MS;

let shown: News | undefined;
let readAt = 0;
let last: { event: MouseEvent; control: Element; at: number } | undefined;

/** `action` learns which of the selector's elements was pressed. */
export function onPress(selector: string, action: (index: number) => void): void {
  findAll(selector).forEach((control, index) => {
    control.addEventListener("click", () => action(index));
  });
}

/** Call it with what the screen shows. What the page opens with takes nobody by surprise. */
export function announce(news: News): void {
  if (shown && shown !== news) readAt = performance.now() + READING_MS[news];
  shown = news;
}

/** Whether a press is the second half of a double tap, perhaps on what the first one uncovered. */
function isEcho(event: MouseEvent, control: Element): boolean {
  if (!last || performance.now() - last.at >= DOUBLE_TAP_MS) return false;
  if (control === last.control) return control.matches(STEPS);
  // A key's click has no place, and a quick finger may well go from die to die.
  if (!event.detail || !last.event.detail || last.control.matches("[data-die]")) return false;
  return Math.hypot(event.x - last.event.x, event.y - last.event.y) < DOUBLE_TAP_PX;
}

function filter(event: MouseEvent): void {
  const control = (event.target as Element).closest("a,button,dialog");
  if (!control) return;
  const isTooEarly = control === find("#roll") && performance.now() < readAt;
  if (isTooEarly || isEcho(event, control)) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    last = { event, control, at: performance.now() };
  }
}

/** Keys click the buttons that they stand for, so every press passes through here. */
export function ignoreStrayPresses(): void {
  addEventListener("click", filter, true);
}
