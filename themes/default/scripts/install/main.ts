// Offers installation: a button where the browser has a prompt, and a hint on iOS, which has none.
import { find } from "../shared/dom";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

// A site's own template may leave out either.
const button = find("#install") as HTMLElement | null;
const hint = find("#ios") as HTMLElement | null;

if (button) {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault(); // no banner over the list
    button.hidden = false;
    button.onclick = () => {
      // An offer can be used once. If it is declined, the browser makes a new one.
      button.hidden = true;
      (offer as InstallPrompt).prompt();
    };
  });
  addEventListener("appinstalled", () => {
    button.hidden = true;
  });
}

// Only Apple's browsers have `standalone`, and of those only iPhones and iPads have touch.
const { standalone, maxTouchPoints } = navigator as Navigator & { standalone?: boolean };
const isIos =
  /iPhone|iPad/.test(navigator.userAgent) || (standalone === false && maxTouchPoints > 0);
if (hint && isIos && !standalone && location.protocol !== "file:") hint.hidden = false;
