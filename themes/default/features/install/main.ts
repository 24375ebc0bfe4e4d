// Offers installation: a button where the browser has a prompt, and a hint on iOS, which has none.
import { maybe, onPress, showIf } from "../../scripts/shared/dom";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

function offerButton(button: HTMLElement): void {
  let offer: InstallPrompt | undefined;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // no banner over the list
    offer = event as InstallPrompt;
    showIf(button, true);
  });
  addEventListener("appinstalled", () => showIf(button, false));
  onPress(button, () => {
    // An offer can be used once. If it is declined, the browser makes a new one.
    showIf(button, false);
    offer?.prompt();
  });
}

// Only Apple's browsers have `standalone`, and of those only iPhones and iPads have touch.
const { standalone, maxTouchPoints } = navigator as Navigator & { standalone?: boolean };
const isIos = /iPhone|iPad/.test(navigator.userAgent) || (standalone === false && maxTouchPoints);
const button = maybe("#install");

if (button) offerButton(button);
showIf(maybe("#ios"), isIos && !standalone && location.protocol !== "file:");
