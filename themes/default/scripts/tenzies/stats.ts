// What finished games add up to.
import { type Game, statusOf } from "./rules";

export const RECENT_GAMES = 10;

export interface Stats {
  played: number;
  won: number;
  /** Wins in a row. */
  streak: number;
  /** The records among wins, in rolls and in milliseconds; meaningless until `won` is 1. */
  fewest: number;
  fastest: number;
  /** The last games, oldest first. */
  recent: { id: number; rolls: number; won: boolean }[];
  /** The last daily board that was begun, and the last that was won, in days since 1970. */
  dayTried: number;
  dayWon: number;
  /** Daily boards won on consecutive days, ending on `dayWon`. */
  dayStreak: number;
}

export const NO_STATS: Stats = {
  played: 0,
  won: 0,
  streak: 0,
  fewest: 0,
  fastest: 0,
  recent: [],
  dayTried: 0,
  dayWon: 0,
  dayStreak: 0,
};

/** Whether the board of `day` has had its one counted attempt. Day 0 is an ordinary game. */
export const isSpent = (stats: Stats, day: number) => day > 0 && day <= stats.dayTried;

/** Adds a finished game, unless it is practice or was added before. */
export function record(stats: Stats, game: Game): Stats {
  const { id, rolls, ms, day } = game;
  if (game.practice || stats.recent.some((result) => result.id === id)) return stats;
  const won = statusOf(game) === "won";
  const best = (old: number, now: number) => (won && (!stats.won || now < old) ? now : old);
  const next = {
    ...stats,
    played: stats.played + 1,
    won: stats.won + Number(won),
    streak: won ? stats.streak + 1 : 0,
    fewest: best(stats.fewest, rolls),
    fastest: best(stats.fastest, ms),
    recent: [...stats.recent, { id, rolls, won }].slice(-RECENT_GAMES),
  };
  if (day <= stats.dayWon) return next;
  if (!won) return { ...next, dayStreak: 0 };
  return { ...next, dayWon: day, dayStreak: dailyStreak(stats, day) + 1 };
}

/** The daily streak as it stands on `today`: it ends once a whole day has passed without a win. */
export const dailyStreak = (stats: Stats, today: number) =>
  today - stats.dayWon > 1 ? 0 : stats.dayStreak;
