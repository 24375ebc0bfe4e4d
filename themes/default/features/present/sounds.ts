// The reel's ticks and its landing.
import { tone } from "../../scripts/timer/tone";

const TICK_HZ = 1400;
const TICK_S = 0.04;
/** C5, E5, G5, C6. */
const LANDING_HZ = [523, 659, 784, 1047];
const LANDING_STEP_S = 0.08;
const LANDING_S = 0.9;
const LOUDNESS = 0.2;

/** Ticks whenever another row enters the window, so the ticks slow down with the strip. */
export function tickAlong(spin: Animation, reel: Element, lastRow?: number): void {
  if (spin.playState !== "running") return;
  const { y, height } = reel.getBoundingClientRect();
  const row = Math.round((y - (reel.firstChild as Element).getBoundingClientRect().y) / height);
  if (row !== lastRow) tone(TICK_HZ, LOUDNESS, TICK_S);
  requestAnimationFrame(() => tickAlong(spin, reel, row));
}

export function chime(): void {
  for (const [step, hertz] of LANDING_HZ.entries()) {
    tone(hertz, LOUDNESS, LANDING_S, step * LANDING_STEP_S);
  }
}
