/** How often an open page looks at the clock. */
const CLOCK_MS = 15_000;

/** Calls `check` now and then, and when the page comes back. An installed app outlives the day. */
export function watchClock(check: () => void): void {
  document.addEventListener("visibilitychange", check);
  setInterval(check, CLOCK_MS);
}
