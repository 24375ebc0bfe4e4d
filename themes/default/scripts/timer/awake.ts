// Keeps the screen on.

/** Returns a switch, which may be set to the same value again and again. */
export function screenLock(): (wanted: boolean) => void {
  let isWanted = false;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function renew(): void {
    lock?.then((held) => held?.release());
    lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }

  // A browser drops the lock when the page is hidden, and Safari grants the first only at a press.
  for (const event of ["visibilitychange", "click", "keydown"]) addEventListener(event, renew);
  return (wanted) => {
    if (wanted === isWanted) return;
    isWanted = wanted;
    renew();
  };
}
