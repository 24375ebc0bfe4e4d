// The sound at the end of the time: a rising chime, three times.
const CHIME_HZ = [784, 1047, 1319];
const REPEATS = 3;
const NOTE_STEP_S = 0.15;
const NOTE_S = 0.7;
const LOUDNESS = 0.4;
const SILENCE = 0.001;
const BUZZ_MS = [300, 200, 300];
/** A sound that the browser has held back for longer would only startle. */
const HELD_BACK_MS = 3000;

let audio: AudioContext | undefined;

/** Call this during a press: only then does a browser allow sound for later. */
export async function allowSound(): Promise<AudioContext> {
  audio ??= new AudioContext();
  await audio.resume();
  return audio;
}

function note(context: AudioContext, frequency: number, delay: number): void {
  const start = context.currentTime + delay;
  const source = new OscillatorNode(context, { type: "triangle", frequency });
  const amplifier = new GainNode(context);
  amplifier.gain
    .setValueAtTime(LOUDNESS, start)
    .exponentialRampToValueAtTime(SILENCE, start + NOTE_S);
  source.connect(amplifier).connect(context.destination);
  source.start(start);
  source.stop(start + NOTE_S);
}

export async function ring(): Promise<void> {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  const asked = Date.now();
  const context = await allowSound();
  if (Date.now() - asked > HELD_BACK_MS) return;
  for (let second = 0; second < REPEATS; second++) {
    for (const [step, hertz] of CHIME_HZ.entries()) {
      note(context, hertz, second + step * NOTE_STEP_S);
    }
  }
}
