// From the menus of a list's columns to the import's `columns` option.
import type { Column, Listing } from "./answers";

/** An import that is not told otherwise goes on skipping rows by these. */
const FILTERS = ["own", "expansion", "base"];
/** "Keep private" for one of these must not publish the rows that it keeps private. */
const NEVER_EMPTIED = ["name", "private", "publish"];
/** Several columns may hold these. */
const REPEATABLE = ["tags", "available", "private", "publish"];

const FILLS: Record<string, string> = { bgg: "url", coop: "mode", base: "expansions" };

/** "players" says what "min-players" and "max-players" say together. */
const wholeOf = (field: string) => field.replace(/^(min|max)-/, "").replace("hours", "minutes");

export function clashes(one: string, other: string): boolean {
  if (one === other) return !REPEATABLE.includes(one);
  return wholeOf(one) === other || one === wholeOf(other);
}

/** Whether a column that is read for `field` fills a game's `slot`, such as "players" or "text.de". */
export function feeds(field: string | null, slot: string | null): boolean {
  return !!field && (field === slot || (FILLS[field] ?? wholeOf(field)) === slot);
}

export const isName = (field: string): boolean => /^name\b/.test(field);

/**
 * `shown` and `chosen` are each column's field before and after, or "". A field that has lost its
 * column is said to be empty, which takes its values off the site. One that never had a column in
 * this list is not named, so its values stay.
 */
export function columnsOption(columns: Column[], shown: string[], chosen: string[]): string {
  const used = columns.flatMap(({ typed }, at) => (chosen[at] ? `${chosen[at]}=${typed}` : []));
  const filters = columns.flatMap(({ guess }) => (guess && FILTERS.includes(guess) ? guess : []));
  const isGone = (field: string) =>
    field &&
    !NEVER_EMPTIED.includes(field) &&
    !chosen.some((one) => one === field || clashes(one, field));
  const emptied = [...new Set([...shown, ...filters])].filter(isGone);
  return [...used, ...emptied.map((field) => `${field}=`)].join();
}

/** While the import asks, what it would publish is only a guess. */
export const fieldOf = ({ field, guess }: Column, { needs }: Listing): string | null =>
  needs ? (field ?? guess) : field;
