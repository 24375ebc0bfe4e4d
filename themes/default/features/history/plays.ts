// What was played, how it is stored, and whose turn it is. docs/game-night.md has the format.

/**
 * A game and a day number. A play that opens a round says so, and games that join the list later
 * then leave the earlier rounds closed. With no game, it is the press that let them all back in.
 */
export type Play = readonly [id: string, day: number, opensRound: number];

export const VERSION = 1;
/** In the year 2243. */
const LAST_DAY = 1e5;

export const isPlay = (play: Play): boolean =>
  typeof play?.[0] === "string" && play[1] >>> 0 === play[1] && play[1] < LAST_DAY;

/** Oldest first. Plays of one day keep their order. */
const inOrder = (plays: Play[]): Play[] => plays.sort((one, other) => one[1] - other[1]);

/** The plays that can be read. A later version's history gives nothing, and must be left alone. */
export function parse(stored: string | null): Play[] | undefined {
  try {
    const { version, plays } = JSON.parse(stored as string);
    return version > VERSION ? undefined : inOrder(plays.filter(isPlay));
  } catch {
    return [];
  }
}

export const serialise = (plays: Play[]): string => JSON.stringify({ version: VERSION, plays });

/** Those of `ids` that have had their turn in the latest round, in the order of their turns. */
function turns(plays: readonly Play[], ids: readonly string[]): string[] {
  const fitting = new Set(ids);
  const had = new Set<string>();
  for (const [id, , opensRound] of plays) {
    if (opensRound || (fitting.has(id) && had.size === fitting.size)) had.clear();
    if (fitting.has(id)) had.add(id);
  }
  return [...had];
}

/** Those of `ids` that have had their turn. Once all have, only the last, unless it is alone. */
export function sittingOut(plays: readonly Play[], ids: readonly string[]): string[] {
  const had = turns(plays, ids);
  return had.length < ids.length ? had : had.slice(1).slice(-1);
}

/** `allIds` is the whole list. An empty `id` lets every game back in. */
export function withPlay(plays: Play[], id: string, day: number, allIds: string[]): Play[] {
  const earlier = plays.filter((play) => play[1] <= day);
  const opensRound = !id || turns(earlier, allIds).length === allIds.length;
  return inOrder([...plays, [id, day, +opensRound]]);
}

/** Without the last play of that game on that day. */
export function without(plays: Play[], [id, day]: Play): Play[] {
  const last = plays.findLast((play) => play[0] === id && play[1] === day);
  return plays.filter((play) => play !== last);
}

/** Those of `theirs` that `mine` lacks. A game played twice in a day counts twice. */
export const lacking = (mine: Play[], theirs: Play[]): Play[] => mine.reduce(without, theirs);

export const merged = (mine: Play[], theirs: Play[]): Play[] =>
  inOrder([...mine, ...lacking(mine, theirs)]);
