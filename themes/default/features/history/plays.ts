// What was played, how it is stored (docs/stored-formats.md), and whose turn it is.

/**
 * A game and a day number. With no game, it is the press that let them all back in. `opensRound`
 * notes that the whole list of that time had had its turn, so that games which join the list later
 * leave the earlier rounds closed.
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

/** The plays of `ids` since they last began a round. */
export function latestRound(plays: readonly Play[], ids: readonly string[]): Play[] {
  const listed = new Set(ids);
  const everPlayed = new Set<string>();
  const had = new Set<string>();
  let round: Play[] = [];
  for (const [id, day, opensRound] of plays) {
    if (id && !listed.has(id)) continue;
    // The phone that noted a new round may have lacked some plays. So the note never ends a round
    // by itself, and only says not to wait for games that nobody had played yet.
    if (!id || had.size === (opensRound ? everPlayed : listed).size) {
      had.clear();
      round = [];
    }
    if (!id) continue;
    everPlayed.add(id);
    had.add(id);
    round.push([id, day, 0]);
  }
  return round;
}

/** Each game's last day. */
export const lastDaysOf = (plays: readonly Play[]): Map<string, number> =>
  new Map(plays.map(([id, day]) => [id, day]));

/**
 * Those of `ids` that have had their turn in the whole list's `round`. Once all have, those of the
 * last day, or else the very last. One game is always left.
 */
export function sittingOut(round: readonly Play[], ids: readonly string[]): string[] {
  const days = lastDaysOf(latestRound(round, ids));
  const had = [...days.keys()];
  const lastDay = Math.max(...days.values());
  const choices = [had, had.filter((id) => days.get(id) === lastDay), had.slice(-1)];
  return choices.find((some) => some.length < ids.length) ?? [];
}

/** `allIds` is the whole list. An empty `id` lets every game back in. */
export function withPlay(plays: Play[], id: string, day: number, allIds: string[]): Play[] {
  const earlier = plays.filter((play) => play[1] <= day);
  const opensRound = !id || lastDaysOf(latestRound(earlier, allIds)).size === allIds.length;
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
