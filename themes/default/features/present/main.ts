// The view for a projector, and the reel's sound.

import { find, onPress, root } from "../../scripts/shared/dom";
import { load, save, saveForTab } from "../../scripts/shared/storage";
import { screenLock } from "../../scripts/timer/awake";
import { part } from "../picker/part";
import { wireClicker } from "./clicker";
import { chime, tickAlong } from "./sounds";
import { wireTimer } from "./timer";

const isOn = () => root.hasAttribute("data-present");
// Each view has its own switch, so that a projector's sound does not follow its host to the table.
const soundKey = () => (isOn() ? "projector-sound" : "reel-sound");
const wantsSound = () => (load(soundKey()) ?? `${isOn()}`) === "true";
// Before the first press a browser holds sounds back, and would then play them all at once.
const isAudible = () => wantsSound() && navigator.userActivation?.hasBeenActive;

part((picker) => {
  const button = find("#present");
  const soundButton = find("#sound");
  const keepAwake = screenLock();
  const offerMinutes = wireTimer(picker);

  function present(wanted: boolean): void {
    if (wanted && !isOn() && picker.target) offerMinutes();
    root.toggleAttribute("data-present", wanted);
    saveForTab("present", wanted ? "yes" : "");
    button.ariaPressed = `${wanted}`;
    soundButton.ariaPressed = `${wantsSound()}`;
    keepAwake(wanted);
    if (!wanted && document.fullscreenElement) document.exitFullscreen();
  }

  onPress(button, () => {
    present(!isOn());
    if (!isOn()) return;
    root.requestFullscreen?.().catch(() => {});
    find("#draw").focus();
  });
  onPress(soundButton, () => {
    save(soundKey(), `${!wantsSound()}`);
    present(isOn());
  });
  wireClicker(isOn, () => present(false));

  picker.on("link", (link) =>
    present(link.has("present") ? link.get("present") === "yes" : isOn()),
  );
  picker.on("spin", (spin) => {
    if (isAudible()) tickAlong(spin, find("#reel"));
  });
  picker.on("land", () => {
    if (isOn()) offerMinutes();
    if (isAudible()) chime();
  });
});
