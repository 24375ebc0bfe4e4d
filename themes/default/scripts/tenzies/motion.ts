// How a die moves. WebGL and the CSS fallback both draw these poses, and the sounds keep their time.

export const TUMBLE_MS = 576;
export const STAGGER_MS = 26;
export const FIRST_TOUCHDOWN_MS = 340;
export const TOUCHDOWN_GAP_MS = 28;
export const WAVE_GAP_MS = 60;
const BOUNCE_MS = 130;
/** Heights are in half edges: a die is 2 wide. */
const THROW_HEIGHT = 1.8;
const BOUNCE_HEIGHT = 0.2;
/** Carries a turn about 4.5% past its end. */
const OVERSHOOT = 1.1;
const SCATTER_DEGREES = 9;

/** Degrees about the table's x (right), y (towards the player) and z (up) axes. */
export type Angles = [x: number, y: number, z: number];

export interface Pose {
  angles: Angles;
  lift: number;
}

export interface Flight {
  from: Pose;
  to: Angles;
  start: number;
  airMs: number;
}

/** When the result of a roll may be shown. */
export const landingMs = (moved: number) => TUMBLE_MS + STAGGER_MS * moved;

export const touchdownMs = (order: number) => FIRST_TOUCHDOWN_MS + TOUCHDOWN_GAP_MS * order;

/**
 * The angles that put `value` on top; unturned, a die has 1 on +z, 2 on +x and 3 on +y.
 * The slant makes the dice look thrown, and is the same again after a reload.
 */
export function resting(index: number, value: number): Angles {
  const x = [0, 0, 90, -90, 0, 180][value - 1] as number;
  const y = [0, -90, 0, 0, 90, 0][value - 1] as number;
  return [x, y, SCATTER_DEGREES * Math.sin(index * 2.4 + value * 4.1)];
}

/** Adds whole turns to `rest` until it lies about `turns` turns away from `from`. */
export const wound = (from: Angles, rest: Angles, turns: Angles) =>
  rest.map((angle, axis) => {
    const behind = Math.round(((from[axis] as number) - angle) / 360);
    return angle + 360 * (behind + (turns[axis] as number));
  }) as Angles;

const clamp = (share: number) => Math.min(1, Math.max(0, share));
const arc = (share: number) => 4 * share * (1 - share);

export function poseAt({ from, to, start, airMs }: Flight, now: number): Pose {
  const ms = now - start;
  const left = 1 - clamp(ms / TUMBLE_MS);
  const toGo = left * left * ((OVERSHOOT + 1) * left - OVERSHOOT);
  const air = clamp(ms / airMs);
  return {
    angles: to.map((end, axis) => end + ((from.angles[axis] as number) - end) * toGo) as Angles,
    lift:
      from.lift * (1 - air) +
      THROW_HEIGHT * arc(air) +
      BOUNCE_HEIGHT * arc(clamp((ms - airMs) / BOUNCE_MS)),
  };
}
