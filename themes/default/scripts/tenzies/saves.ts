// The stored forms of a game and of the statistics; docs/stored-formats.md describes both.
// Every later release must go on reading each version.
import {
  type Days,
  EMPTY,
  type Ledger,
  merge,
  OUTCOMES,
  RECENT_GAMES,
  type Totals,
} from "./ledger";
import { DICE, deal, type Game, isLocked } from "./rules";
import { totalsOf } from "./stats";

/** Longer than anyone has played, and short enough that no file can hang the page. */
const LONGEST_STREAK_DAYS = 10_000;

type Stored = string | null | undefined;
type Fields = Record<string, unknown>;

/** Statistics of version 1. The earliest have no `days`. */
interface Version1 extends Totals {
  days?: Days;
  /** The last daily board that was begun, the last that was won, and the streak ending there. */
  dayTried: number;
  dayWon: number;
  dayStreak: number;
}

/** Whether `value` has each field of `model`, of the same type. Every number must be a count. */
function fits(value: unknown, model: unknown): boolean {
  const [fields, models] = [value, model] as [Fields, Fields];
  if (fields?.constructor !== models.constructor) return false;
  if (model === 0) return Number.isSafeInteger(value) && (value as number) >= 0;
  if (Array.isArray(value)) return value.every((item) => fits(item, models[0]));
  return Object.keys(models).every((name) => fits(fields[name], models[name]));
}

const GAME_MODEL = { ...deal(() => 0), dice: [{ value: 0, state: "" }] };
const TOTALS_MODEL = { ...totalsOf(EMPTY), recent: [{ id: 0, rolls: 0, won: false }] };
const VERSION_1_MODEL = { ...TOTALS_MODEL, dayTried: 0, dayWon: 0, dayStreak: 0 };
const LEDGER_MODEL = { games: [[0]], old: [TOTALS_MODEL], days: {} };

/** Whether the fields agree with each other, as they do in any game that was really played. */
function isPossibleGame({ dice, rolls, target, id }: Game): boolean {
  const locked = dice.filter(isLocked);
  return (
    dice.length === DICE &&
    dice.every(({ value, state }) => /^[1-6](loose|held|locked)$/.test(value + state)) &&
    (id > 0 || !rolls) &&
    (target ? rolls > 0 && locked.some((die) => die.value === target) : !locked.length)
  );
}

const arePossibleTotals = ({ played, won, streak, recent }: Totals) =>
  won <= played && streak <= won && recent.length <= RECENT_GAMES;

const isPossibleLedger = ({ games, old, days }: Ledger) =>
  games.every((entry) => entry.length === 5 && entry[4] <= 1) &&
  old.every(arePossibleTotals) &&
  Object.values(days).every((outcome) => OUTCOMES.includes(outcome));

function decode<T>(text: Stored, wanted: number, model: object, isPossible: (data: T) => boolean) {
  try {
    const { version, ...data } = JSON.parse(text as string);
    if (version === wanted && fits(data, model) && isPossible(data)) return data as T;
  } catch {
    // Not a JSON object: as unusable as a wrong field.
  }
}

function daysOf({ days: noted, dayTried, dayWon, dayStreak }: Version1): Days {
  // Only a loss sets the streak to 0.
  const days: Days = { [dayTried]: dayStreak ? "begun" : "lost", ...noted };
  const wins = Math.min(dayStreak || 1, LONGEST_STREAK_DAYS);
  for (let back = 0; back < wins; back++) days[dayWon - back] = "won";
  // Day 0 stands for none.
  delete days[0];
  return days;
}

function migrate(stats: Version1): Ledger {
  const { played, won, streak, fewest, fastest, recent } = stats;
  const old = played ? [{ played, won, streak, fewest, fastest, recent }] : [];
  return { games: [], old, days: daysOf(stats) };
}

export const encodeGame = (game: Game) => JSON.stringify({ version: 1, ...game });
export const decodeGame = (text: Stored) => decode(text, 1, GAME_MODEL, isPossibleGame);

/** The totals are there for whoever opens an export. They are never read back. */
export const encodeLedger = (ledger: Ledger) =>
  JSON.stringify({ version: 2, ...totalsOf(ledger), ...ledger });

/** Whether a later release exported this. Any file may have a `version`, but not the totals. */
export function isLaterLedger(data: unknown): boolean {
  const { version, played } = Object(data);
  return version > 2 && played >= 0;
}

export function decodeLedger(text: Stored): Ledger | undefined {
  const stats = decode<Version1>(text, 1, VERSION_1_MODEL, arePossibleTotals);
  const ledger = stats ? migrate(stats) : decode(text, 2, LEDGER_MODEL, isPossibleLedger);
  // Merging leaves out the totals, and puts the games in order.
  return ledger && merge(EMPTY, ledger);
}
