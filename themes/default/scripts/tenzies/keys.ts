// The keyboard: each key clicks the button that it stands for.
import { find, findAll } from "../shared/dom";
import { isSheetOpen } from "./page";

/** Dice one to ten, Roll and New game, in the order of their buttons. */
const KEYS = "1234567890 n";

export function wireKeys(): void {
  const buttons = [...findAll("[data-die]"), find("#roll"), find("#new")];
  /**
   * What had the focus at the last press. Until the next Tab it has no claim to any key. Nor has
   * the Daily button, which the browser focuses when the address ends in its id.
   */
  let used: Element | null = find("#daily");

  function onKey(event: KeyboardEvent): void {
    if (isSheetOpen()) return;
    const key = event.key.toLowerCase();
    const target = event.target as Element;
    const button = buttons[KEYS.indexOf(key)];
    if (key === "tab") used = null;
    // Someone who tabbed to another button expects Space to press it, and a menu takes every key.
    const claimants = key === " " ? "select,button:not([data-die],#roll,dialog *)" : "select";
    const taken = target !== used && target.matches(claimants);
    if (!button || taken || event.ctrlKey || event.metaKey || event.altKey) return;
    // On both edges of the key, or a focused button would act as well.
    event.preventDefault();
    document.body.classList.add("typed");
    if (event.type === "keydown" && !event.repeat) button.click();
  }

  // Nor should a link leave a focus ring there, or Enter trade the day's result for practice.
  for (const arrival of ["pageshow", "hashchange"]) {
    addEventListener(arrival, () => find("#daily").blur());
  }
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  // Before the button's own handler, which may open a sheet and move the focus there.
  addEventListener(
    "click",
    () => {
      if (!isSheetOpen()) used = document.activeElement;
    },
    true,
  );
}
