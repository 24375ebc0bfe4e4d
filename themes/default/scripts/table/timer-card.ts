// The timer's face and buttons.
import { find, root } from "../shared/dom";
import { screenLock } from "../timer/awake";
import { type ChangeTimer, countdown } from "../timer/countdown";
import { clockFace, extended, MINUTE_MS, phaseOf, setTo, timeLeft, toggled } from "../timer/rules";
import { fill, onPress, stepper } from "./page";

/** What this card puts in front of the page's title, for a tab that is out of sight. */
const TITLE_PREFIX = /^\d+:\d\d · /;

export function wireTimer(): ChangeTimer {
  const keepAwake = screenLock();
  const setting = stepper("#timer-minutes", (minutes) => change((_, now) => setTo(minutes, now)));

  const change = countdown((timer, now) => {
    const phase = phaseOf(timer, now);
    const left = timeLeft(timer, now);
    const face = clockFace(left);
    root.dataset.timer = phase;
    find("#timer").textContent = face;
    find("#sand").style.width = `${Math.min(100, (100 * left) / (timer.minutes * MINUTE_MS))}%`;
    const prefix = phase === "ready" ? "" : `${face} · `;
    document.title = prefix + document.title.replace(TITLE_PREFIX, "");
    fill(setting, timer.minutes);
    keepAwake(phase === "running");
  });

  onPress("#timer-start", () => change(toggled));
  onPress("#timer-more", () => change(extended));
  onPress("#timer-reset", () => change((timer, now) => setTo(timer.minutes, now)));
  return change;
}
