// Playing time: the stored milliseconds plus the running stretch.

export interface Clock {
  stored: number;
  /** When the running stretch began; absent while the clock stands still. */
  since?: number;
}

export const elapsed = (clock: Clock, now: number) =>
  clock.stored + Math.round(now - (clock.since ?? now));

export const isRunning = (clock: Clock) => "since" in clock;

export const running = (clock: Clock, now: number): Clock => ({ since: now, ...clock });

export const stopped = (clock: Clock, now: number): Clock => ({ stored: elapsed(clock, now) });
