// The keyboard: each key clicks the button that it stands for.
import { find, findAll } from "../shared/dom";

/** Dice one to ten, Roll and New game, in the order of their buttons. */
const KEYS = "1234567890 n";
const buttons = [...findAll("[data-die]"), find("#roll"), find("#new")];

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const button = buttons[KEYS.indexOf(key)];
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  // Someone who tabbed to another button expects Space to press that one.
  const taken = key === " " && (event.target as Element).matches("button:not([data-die],#roll)");
  if (!button || shortcut || taken || document.querySelector("dialog[open]")) return;
  // On both edges of the key, or a focused button would act as well.
  event.preventDefault();
  document.body.classList.add("typed");
  if (event.type === "keydown" && !event.repeat) button.click();
}

export function wireKeys(): void {
  document.onkeydown = document.onkeyup = onKey;
  // A click leaves no focus on a button, so that Space goes on rolling after it.
  document.onmousedown = (event) => {
    if ((event.target as Element).closest("button")) event.preventDefault();
  };
}
