// Light and dark: the system's choice, unless the switch has overruled it.
import { find, root } from "../shared/dom";
import { save } from "../shared/storage";

export function wireScheme(onChange: () => void): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const button = find("#scheme");
  const isDark = () => (root.dataset.scheme ? root.dataset.scheme === "dark" : system.matches);
  const show = () => {
    button.setAttribute("aria-pressed", `${isDark()}`);
    find("[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
  };
  const change = () => {
    show();
    onChange();
  };
  button.onclick = () => {
    // Switching back to what the system has means following the system again.
    const scheme = isDark() !== system.matches ? "" : isDark() ? "light" : "dark";
    if (scheme) root.dataset.scheme = scheme;
    else delete root.dataset.scheme;
    save("scheme", scheme);
    change();
  };
  system.onchange = change;
  show();
}
