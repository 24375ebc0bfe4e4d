// A countdown as plain data. The time left follows from the clock, so no tick can be missed.

export interface Timer {
  /** What it starts from. */
  minutes: number;
  /** Milliseconds that were left at the time `since`. */
  left: number;
  since: number;
  running: boolean;
}

export type Phase = "ready" | "running" | "paused" | "over";

export const TIMER_VERSION = 1;
export const MINUTE_MS = 60_000;
const DEFAULT_MINUTES = 5;
const MAX_MINUTES = 999;
/** A timer that has stood still for this long belongs to another meeting. */
const STALE_MS = 6 * 60 * MINUTE_MS;

export const isMinutes = (minutes: number): boolean => minutes > 0 && minutes <= MAX_MINUTES;

export function setTo(minutes: number, now: number): Timer {
  return { minutes, left: minutes * MINUTE_MS, since: now, running: false };
}

export function timeLeft({ left, since, running }: Timer, now: number): number {
  const passed = running ? Math.max(0, now - since) : 0;
  return Math.max(0, left - passed);
}

export function phaseOf(timer: Timer, now: number): Phase {
  if (!timeLeft(timer, now)) return "over";
  if (timer.running) return "running";
  return timer.left === timer.minutes * MINUTE_MS ? "ready" : "paused";
}

/** Starts or pauses. One that is over starts from the top. */
export function toggled(timer: Timer, now: number): Timer {
  const left = timeLeft(timer, now);
  if (!left) return { ...setTo(timer.minutes, now), running: true };
  return { ...timer, left, since: now, running: !timer.running };
}

/** One more minute. A timer that is over runs on. */
export function extended(timer: Timer, now: number): Timer {
  return { ...timer, left: timeLeft(timer, now) + MINUTE_MS, since: now };
}

/** Takes a game's minutes, but never stops a countdown, nor drops a pause in that same game. */
export function offered(timer: Timer, minutes: number, now: number): Timer {
  const phase = phaseOf(timer, now);
  const isKept = phase === "running" || (phase === "paused" && minutes === timer.minutes);
  return isKept ? { ...timer, minutes } : setTo(minutes, now);
}

/** Such as 9:58. It shows 0:00 only when the time is over. */
export function clockFace(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** The timer in stored data, or a fresh one. */
export function readTimer(stored: unknown, now: number): Timer {
  const { version, minutes, left, since, running } = Object(stored);
  const isWhole = [minutes, left, since].every(Number.isFinite) && isMinutes(minutes);
  if (version !== TIMER_VERSION || !isWhole) return setTo(DEFAULT_MINUTES, now);
  const stoppedAt = running ? since + left : since;
  if (now - stoppedAt > STALE_MS) return setTo(minutes, now);
  return { minutes, left, since, running: Boolean(running) };
}
