// The site's one timer: stored for all its pages and tabs, ticking, and ringing at the end.
import { load, parsed, save } from "../shared/storage";
import { ring } from "./alarm";
import { MINUTE_MS, phaseOf, readTimer, TIMER_VERSION, type Timer, timeLeft } from "./rules";
import { allowSound } from "./tone";

export type ChangeTimer = (rule: (timer: Timer, now: number) => Timer) => void;

const KEY = "timer";

/** Calls `show` now, each second and after each change. Returns the way to change the timer. */
export function countdown(show: (timer: Timer, now: number) => void): ChangeTimer {
  const stored = (now: number) => readTimer(parsed(load(KEY)), now);
  let isRunning = false;
  let nextSecond = 0;
  let end = 0;

  function tick(): number {
    const now = Date.now();
    const timer = stored(now);
    const phase = phaseOf(timer, now);
    const left = timeLeft(timer, now);
    const isJustOver = phase === "over" && now - timer.since - timer.left < MINUTE_MS;
    if (isRunning && isJustOver) ring().catch(() => {}); // a device may have no sound
    isRunning = phase === "running";
    clearTimeout(nextSecond);
    if (isRunning) nextSecond = setTimeout(tick, left % 1000 || 1000);
    show(timer, now);
    return left;
  }

  function refresh(): void {
    const left = tick();
    // In a hidden tab a chain of timeouts is slowed to one a minute, but a single one is not.
    clearTimeout(end);
    if (isRunning) end = setTimeout(tick, left);
  }

  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, refresh);
  addEventListener("click", () => {
    if (isRunning) allowSound().catch(() => {});
  });
  refresh();

  return (rule) => {
    const now = Date.now();
    save(KEY, JSON.stringify({ version: TIMER_VERSION, ...rule(stored(now), now) }));
    refresh();
  };
}
