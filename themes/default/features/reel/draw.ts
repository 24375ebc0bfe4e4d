// The rules of the draw. Random numbers are an argument.
import { below, type Random } from "../../scripts/shared/random";

export const STRIP_ROWS = 20;

/** Any of `pool` with the same chance, but not `previous` unless there is no other. */
export function pick<T>(pool: readonly T[], previous: T | undefined, random: Random): T {
  const others = pool.filter((game) => game !== previous);
  return (others.length ? others[below(others.length, random)] : pool[0]) as T;
}

/** The rows from `start` to `winner`, no two alike in a row. `blank` parts a lone game from itself. */
export function strip<T>(start: T, winner: T, pool: readonly T[], blank: T, random: Random): T[] {
  const fillers = pool.length > 1 ? pool : [winner, blank];
  const rows = [winner];
  // Built from the end, so that only the join with the first row can clash. Then it is one shorter.
  while (rows.length < STRIP_ROWS - 1) rows.unshift(pick(fillers, rows[0], random));
  return rows[0] === start ? rows : [start, ...rows];
}
