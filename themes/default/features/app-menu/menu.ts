// The menu of what is set once: language, scheme, sound, projector and installing.
import { maybe, onPress } from "../../scripts/shared/dom";

export function wireMenu(): void {
  const button = maybe("#menu");
  const list = maybe("#menu+*");
  if (!button || !list) return;
  const close = () => {
    button.ariaExpanded = "false";
    if (list.matches(":focus-within")) button.focus();
  };
  onPress(button, () => {
    button.ariaExpanded = `${button.ariaExpanded !== "true"}`;
  });
  onPress(list, ({ target }) => {
    if ((target as Element).closest("button")) close();
  });
  list.addEventListener("change", close);
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (!button.parentElement?.contains(target as Node)) close();
    });
  }
  button.parentElement?.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || button.ariaExpanded !== "true") return;
    event.stopPropagation();
    close();
  });
}
