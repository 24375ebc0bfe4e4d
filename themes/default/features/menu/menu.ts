// The menu of what is set once: language, scheme, sound, projector and installing.
import { maybe, onPress } from "../../scripts/shared/dom";

export function wireMenu(): void {
  const button = maybe("#menu");
  if (!button) return;
  const isOpen = () => button.ariaExpanded === "true";
  onPress(button, () => {
    button.ariaExpanded = `${!isOpen()}`;
  });
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (!button.parentNode?.contains(target as Node)) button.ariaExpanded = "false";
    });
  }
  button.parentElement?.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    event.stopPropagation();
    button.click();
    button.focus();
  });
}
