// Every sound, mixed sample by sample. A browser's own oscillators and filters, a hundred for one
// roll, take longer to set up than a frame has. Delays are in milliseconds.
import { FIRST_TOUCHDOWN_MS, touchdownMs, WAVE_GAP_MS } from "./motion";
import { DICE } from "./rules";

export const SAMPLE_HZ = 24_000;
/** Room for the longest sound. */
export const SAMPLES = 1.2 * SAMPLE_HZ;
const SAMPLES_PER_MS = SAMPLE_HZ / 1000;
const CLACK_MS = 35;
const CLACK_LOW_HZ = 2600;
const CLACK_HIGH_HZ = 4400;
const CLACK_Q = 9;
const KNOCK_HZ = 420;
const RATTLE_HZ = 1400;
const MAX_RATTLE_CLACKS = 16;
/** C5, E5, G5, C6. */
const WIN_HZ = [523, 659, 784, 1047];
const WIN_STEP_MS = 110;
/** G3, then D3. */
const LOSS_HZ = [196, 147];
const LOSS_STEP_MS = 190;
const ATTACK_SHARE = 0.03;

/** Adds itself to the samples. */
export type Sound = (mix: Float32Array) => void;
/** Gives its next sample, from −1 to 1, when so much of it has passed. */
type Wave = (share: number) => number;

/** Adds a wave: up to `gain` quickly, then dying away over `ms` to a part in `fade`. */
function add(mix: Float32Array, delay: number, ms: number, gain: number, fade: number, wave: Wave) {
  const count = ms * SAMPLES_PER_MS;
  const decay = fade ** (1 / count);
  const start = Math.round(delay * SAMPLES_PER_MS);
  let level = gain;
  for (let i = 0; i < count; i++) {
    const share = i / count;
    level /= decay;
    (mix[start + i] as number) += level * Math.min(1, share / ATTACK_SHARE) * wave(share);
  }
}

/** White noise through a state-variable band-pass filter. */
function noise(hertz: number, sharpness: number): Wave {
  const step = 2 * Math.sin((Math.PI * hertz) / SAMPLE_HZ);
  let low = 0;
  let band = 0;
  return () => {
    low += step * band;
    band += step * (Math.random() * 2 - 1 - low - band / sharpness);
    return band / sharpness;
  };
}

/** A triangle wave, whose pitch drops by the share `fall`. */
function tone(hertz: number, fall: number): Wave {
  let turns = 0;
  return (share) => {
    turns += (hertz * (1 - fall * share)) / SAMPLE_HZ;
    return Math.abs((turns % 1) * 4 - 2) - 1;
  };
}

export function clack(mix: Float32Array, delay: number, gain: number): void {
  const hertz = CLACK_LOW_HZ + Math.random() * (CLACK_HIGH_HZ - CLACK_LOW_HZ);
  add(mix, delay, CLACK_MS, gain * 1.3, 12, noise(hertz, CLACK_Q));
  add(mix, delay, CLACK_MS, gain / 9, 100, tone(KNOCK_HZ, 0.5));
}

export const rollSound =
  (moved: number): Sound =>
  (mix) => {
    add(mix, 0, FIRST_TOUCHDOWN_MS, 0.07, 12, noise(RATTLE_HZ, 1));
    for (let i = 0; i < Math.min(2 * moved, MAX_RATTLE_CLACKS); i++) {
      clack(mix, Math.random() * (FIRST_TOUCHDOWN_MS - CLACK_MS), 0.25);
    }
    for (let i = 0; i < moved; i++) clack(mix, touchdownMs(i), 1);
  };

export const winSound: Sound = (mix) => {
  for (const [i, hertz] of WIN_HZ.entries())
    add(mix, WIN_STEP_MS * i, 800, 0.2, 100, tone(hertz, 0));
  for (let i = 0; i < DICE; i++) clack(mix, FIRST_TOUCHDOWN_MS + WAVE_GAP_MS * i, 0.6);
};

export const lossSound: Sound = (mix) => {
  for (const [i, hertz] of LOSS_HZ.entries())
    add(mix, LOSS_STEP_MS * i, 500, 0.35, 100, tone(hertz, 0));
};
