// The table page's timer, beside the rules.
import { find, onPress, root } from "../../scripts/shared/dom";
import { countdown } from "../../scripts/timer/countdown";
import {
  clockFace,
  extended,
  isMinutes,
  phaseOf,
  setTo,
  type Timer,
  timeLeft,
  toggled,
} from "../../scripts/timer/rules";
import { shortestTime } from "../filters/amounts";
import type { Picker } from "../picker/part";

/** Returns what sets it to the winner's minutes, unless it runs or is paused. */
export function wireTimer(picker: Picker): () => void {
  const change = countdown((timer, now) => {
    root.dataset.timer = phaseOf(timer, now);
    find("#timer-reset").ariaDisabled = `${root.dataset.timer === "ready"}`;
    find("#timer").textContent = clockFace(timeLeft(timer, now));
  });

  function reset(timer: Timer, now: number): Timer {
    const minutes = shortestTime(picker.target?.facts);
    return setTo(isMinutes(minutes) ? minutes : timer.minutes, now);
  }

  onPress(find("#timer-start"), () => change(toggled));
  onPress(find("#timer-more"), () => change(extended));
  onPress(find("#timer-reset"), () => change(reset));
  return () => {
    if (root.matches("[data-timer=ready],[data-timer=over]")) change(reset);
  };
}
