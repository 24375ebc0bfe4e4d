// Sound and vibration, and the switch that mutes the sound.
import { find } from "../shared/dom";
import { load, save } from "../shared/storage";
import { SAMPLE_HZ, SAMPLES, type Sound } from "./sounds";

export const HOLD_BUZZ_MS = 8;
export const RELEASE_BUZZ_MS = 4;
export const WIN_BUZZ_MS = [30, 60, 30, 60, 30];
export const LOSS_BUZZ_MS = 160;

export type Feedback = ReturnType<typeof createFeedback>;

async function play(audio: AudioContext, sound: Sound): Promise<void> {
  // Mixed in a task of its own, so that the move is not kept waiting.
  await (self as { scheduler?: { yield?(): Promise<void> } }).scheduler?.yield?.();
  const buffer = audio.createBuffer(1, SAMPLES, SAMPLE_HZ);
  sound(buffer.getChannelData(0));
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

export function createFeedback() {
  const muteSwitch = find<HTMLButtonElement>("#mute");
  let muted = load("tenzies.muted") === "true";
  let audio: AudioContext | undefined;

  /** Call it only because of a move: the first call opens the audio device, which needs a tap. */
  async function give(sound: Sound, buzz?: VibratePattern): Promise<void> {
    if (buzz && !document.hidden) navigator.vibrate?.(buzz);
    // Chromium freezes the page in `new AudioContext` until its audio service is up. Asking for
    // the devices starts that service in the background, and lets the tap be painted meanwhile.
    if (!audio && !muted) await navigator.mediaDevices?.enumerateDevices().catch(() => {});
    if (muted || document.hidden || !window.AudioContext) return;
    if (!audio) {
      // Ambient sound mixes with the player's music and obeys the iPhone's silent switch.
      const { audioSession } = navigator as { audioSession?: { type: string } };
      if (audioSession) audioSession.type = "ambient";
      audio = new AudioContext();
    }
    // A phone suspends audio for a call. Resuming fails if `hush` comes first, which is fine.
    audio.resume().catch(() => {});
    play(audio, sound);
  }

  /** Cuts off what is sounding. Closing, unlike suspending, leaves nothing to play out later. */
  function hush(): void {
    audio?.close();
    audio = undefined;
  }

  function showSwitch(): void {
    muteSwitch.ariaPressed = `${muted}`;
  }

  muteSwitch.addEventListener("click", () => {
    muted = !muted;
    save("tenzies.muted", `${muted}`);
    showSwitch();
    hush();
  });
  showSwitch();

  return { give, hush };
}
