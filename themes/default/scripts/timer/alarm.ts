// The sound at the end of the time: a rising chime, three times.
import { allowSound, tone } from "./tone";

const CHIME_HZ = [784, 1047, 1319];
const REPEATS = 3;
const NOTE_STEP_S = 0.15;
const NOTE_S = 0.7;
const LOUDNESS = 0.4;
const BUZZ_MS = [300, 200, 300];
/** A sound that the browser has held back for longer would only startle. */
const HELD_BACK_MS = 3000;

export async function ring(): Promise<void> {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  const asked = Date.now();
  await allowSound();
  if (Date.now() - asked > HELD_BACK_MS) return;
  for (let second = 0; second < REPEATS; second++) {
    for (const [step, hertz] of CHIME_HZ.entries()) {
      tone(hertz, LOUDNESS, NOTE_S, second + step * NOTE_STEP_S);
    }
  }
}
