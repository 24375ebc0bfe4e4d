// The view for a projector, and the reel's sound.

import { contentOf, find, findAll, maybe, onPress, root } from "../../scripts/shared/dom";
import { load, save, saveForTab } from "../../scripts/shared/storage";
import { part } from "../picker/part";
import { reelSounds } from "./sounds";

/** What a presenter's clicker sends, by make. */
const FORWARD = /PageDown|Arrow(Right|Down)/;
const BACK = /PageUp|Arrow(Left|Up)/;
/** The share of the rules on screen that a turn of their page moves on. */
const PAGE_SHARE = 0.8;

part((picker) => {
  const button = find("#present");
  const soundButton = find("#sound");
  const drawButton = find("#draw");
  const rules = maybe("#present-rules");
  const { tickAlong, chime } = reelSounds();
  let isOn = root.hasAttribute("data-present");
  let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

  // Each view has its own switch, so that a projector's sound does not follow its host to the table.
  const soundKey = () => (isOn ? "projector-sound" : "reel-sound");
  const wantsSound = () => (load(soundKey()) ?? `${isOn}`) === "true";
  // Before the first press a browser holds sounds back, and would then play them all at once.
  const isAudible = () => wantsSound() && navigator.userActivation?.hasBeenActive;

  /** A browser drops the lock whenever the page is hidden. */
  function keepAwake(): void {
    wakeLock?.then((lock) => lock?.release());
    if (isOn) wakeLock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  function turnPage(): void {
    if (!rules) return;
    const before = rules.scrollTop;
    rules.scrollTop += rules.clientHeight * PAGE_SHARE;
    if (rules.scrollTop === before) rules.scrollTop = 0;
  }

  function present(wanted: boolean): void {
    isOn = root.toggleAttribute("data-present", wanted);
    saveForTab("present", isOn ? "yes" : "");
    button.ariaPressed = `${isOn}`;
    soundButton.ariaPressed = `${wantsSound()}`;
    keepAwake();
    if (!isOn && document.fullscreenElement) document.exitFullscreen();
  }

  onPress(button, () => {
    present(!isOn);
    if (!isOn) return;
    root.requestFullscreen?.().catch(() => {});
    drawButton.focus();
  });
  onPress(soundButton, () => {
    save(soundKey(), `${!wantsSound()}`);
    present(isOn);
  });
  addEventListener("visibilitychange", keepAwake);
  // A button that the mouse has pressed would keep the focus, and take Space for itself.
  addEventListener("click", ({ detail, target }) => {
    if (isOn && detail && !(target as Element).closest("#menu,select")) drawButton.focus();
  });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!isOn || event.altKey || event.metaKey || maybe("dialog[open]")) return;
    if (key === "Escape") present(false);
    else if (BACK.test(key)) turnPage();
    else if (FORWARD.test(key) || (key === " " && !(target as Element).closest("button"))) {
      drawButton.click();
    } else return;
    event.preventDefault();
  });

  picker.on("link", (link) => present(link.has("present") ? link.get("present") === "yes" : isOn));
  picker.on("winner", (game) => {
    const source = findAll("[data-rules]").find((one) => one.dataset.rules === game?.id);
    rules?.replaceChildren(...contentOf(source ?? null));
  });
  picker.on("spin", (spin) => {
    if (isAudible()) tickAlong(spin, find("#reel"));
  });
  picker.on("land", () => {
    if (isAudible()) chime();
  });
});
