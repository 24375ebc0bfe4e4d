// A tone that dies away, which the reel's sounds and the timer's are made of.
const SILENCE = 0.001;

let audio: AudioContext | undefined;

/** Call this during a press: only then does a browser allow sound for later. */
export async function allowSound(): Promise<void> {
  audio ??= new AudioContext();
  await audio.resume();
}

export function tone(frequency: number, loudness: number, seconds: number, delay = 0): void {
  allowSound().catch(() => {}); // a device may have no sound
  if (!audio) return;
  const start = audio.currentTime + delay;
  const source = new OscillatorNode(audio, { type: "triangle", frequency });
  const amplifier = new GainNode(audio);
  amplifier.gain
    .setValueAtTime(loudness, start)
    .exponentialRampToValueAtTime(SILENCE, start + seconds);
  source.connect(amplifier).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}
