// The stored forms of a game and of the statistics; docs/tenzies.md describes both.
// Every later release must go on reading version 1.
import { DICE, FACES, type Game, isLocked } from "./rules";
import { RECENT_GAMES, type Stats } from "./stats";

const VERSION = 1;

type Check = (value: unknown) => boolean;

const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const isFlag: Check = (value) => value === !!value;

const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

const having =
  (fields: Record<string, Check>): Check =>
  (value) =>
    Object.entries(fields).every(([name, check]) =>
      check((value as Record<string, unknown> | null)?.[name]),
    );

const isGame = having({
  dice: listOf(
    having({
      value: (value) => isCount(value) && !!value && (value as number) <= FACES,
      state: (state) => state === "loose" || state === "held" || state === "locked",
    }),
  ),
  rolls: isCount,
  target: isCount,
  id: isCount,
  ms: isCount,
  day: isCount,
  practice: isFlag,
});

const isStats = having({
  played: isCount,
  won: isCount,
  streak: isCount,
  fewest: isCount,
  fastest: isCount,
  recent: listOf(having({ id: isCount, rolls: isCount, won: isFlag })),
  dayTried: isCount,
  dayWon: isCount,
  dayStreak: isCount,
});

/** Whether the fields agree with each other, as they do in any game that was really played. */
function isPossibleGame({ dice, rolls, target, id }: Game): boolean {
  const locked = dice.filter(isLocked);
  return (
    dice.length === DICE &&
    (id > 0 || !rolls) &&
    (target ? rolls > 0 && locked.some((die) => die.value === target) : !locked.length)
  );
}

const arePossibleStats = ({ played, won, streak, recent }: Stats) =>
  won <= played && streak <= won && recent.length <= RECENT_GAMES;

function decode<T>(text: string | null, isShaped: Check, isPossible: (data: T) => boolean) {
  try {
    const { version, ...data } = JSON.parse(text as string);
    if (version === VERSION && isShaped(data) && isPossible(data)) return data as T;
  } catch {
    // Not a JSON object: as unusable as a wrong field.
  }
  return null;
}

export const encode = (data: Game | Stats) => JSON.stringify({ version: VERSION, ...data });
export const decodeGame = (text: string | null) => decode(text, isGame, isPossibleGame);
export const decodeStats = (text: string | null) => decode(text, isStats, arePossibleStats);
