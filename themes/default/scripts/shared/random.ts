/** A source of uniform whole numbers from 0 to 2³² − 1. */
export type Random = () => number;

const SPAN = 2 ** 32;
const DAY_MS = 864e5;

export const cryptoRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

/** The same numbers on every device. Shared results rest on it, so it must never change. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return () => {
    // A Weyl sequence through MurmurHash3's finaliser.
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
}

/** Uniform from 0 to count − 1. The top numbers, which would favour low results, are redrawn. */
export function below(count: number, random: Random): number {
  for (;;) {
    const value = random();
    if (value < SPAN - (SPAN % count)) return value % count;
  }
}

/** The local calendar date, as days since 1970. */
export const dayNumber = (date: Date): number =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
