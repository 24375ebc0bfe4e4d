// The reel's ticks and its landing, each a tone that dies away.
const TICK_HZ = 1400;
const TICK_S = 0.04;
/** C5, E5, G5, C6. */
const LANDING_HZ = [523, 659, 784, 1047];
const LANDING_STEP_S = 0.08;
const LANDING_S = 0.9;
const LOUDNESS = 0.2;
const SILENCE = 0.001;

export interface ReelSounds {
  tickAlong(spin: Animation, reel: Element): void;
  chime(): void;
}

export function reelSounds(): ReelSounds {
  let audio: AudioContext | undefined;

  function tone(frequency: number, seconds: number, delay = 0): void {
    audio ??= new AudioContext();
    audio.resume();
    const start = audio.currentTime + delay;
    const source = new OscillatorNode(audio, { type: "triangle", frequency });
    const amplifier = new GainNode(audio);
    amplifier.gain
      .setValueAtTime(LOUDNESS, start)
      .exponentialRampToValueAtTime(SILENCE, start + seconds);
    source.connect(amplifier).connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }

  /** Ticks whenever another row enters the window, so the ticks slow down with the strip. */
  function tickAlong(spin: Animation, reel: Element, lastRow?: number): void {
    if (spin.playState !== "running") return;
    const { y, height } = reel.getBoundingClientRect();
    const row = Math.round((y - (reel.firstChild as Element).getBoundingClientRect().y) / height);
    if (row !== lastRow) tone(TICK_HZ, TICK_S);
    requestAnimationFrame(() => tickAlong(spin, reel, row));
  }

  function chime(): void {
    for (const [step, hertz] of LANDING_HZ.entries()) tone(hertz, LANDING_S, step * LANDING_STEP_S);
  }

  return { tickAlong, chime };
}
