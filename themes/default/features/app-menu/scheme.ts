// Light and dark: the system's choice, unless the switch has overruled it.
import { maybe, onPress, root } from "../../scripts/shared/dom";
import { save } from "../../scripts/shared/storage";

export function wireScheme(): void {
  const system = matchMedia("(prefers-color-scheme:dark)");
  const button = maybe("#scheme");
  const isDark = () => (root.dataset.scheme ? root.dataset.scheme === "dark" : system.matches);
  const show = () => {
    button?.setAttribute("aria-pressed", `${isDark()}`);
    maybe("[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
  };
  onPress(button, () => {
    // Switching back to what the system has means following the system again.
    if (isDark() !== system.matches) delete root.dataset.scheme;
    else root.dataset.scheme = isDark() ? "light" : "dark";
    save("scheme", root.dataset.scheme ?? "");
    show();
  });
  system.addEventListener("change", show);
  setTimeout(show); // or the styles would be worked out within the script's first task
}
