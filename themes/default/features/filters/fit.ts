// Which games fit the filters. The generator's base/filters.py has their table.
import { type Facts, textIn } from "../cards/markup";
import { holds, span, typedMinutes, typedSpan } from "./amounts";
import { search, searchable } from "./search";

/** A game as the filters see it. */
export interface Entry {
  markup: string;
  facts: Facts;
  /** All that its card says, made searchable at the first search. */
  words?: string;
}

/** A row of the table. With `isFigure`, a game that lacks the fact is not known to fit or not. */
export type Filter = [key: string, fact: string, match: keyof typeof MATCHES, isFigure: boolean];

/** `has` are a game's values of the fact, and `wanted` the filter's, of which there is a first. */
type Match = (has: string[], wanted: [string, ...string[]], filters: URLSearchParams) => boolean;

/** A game for this age or less is one for small children. */
const KIDS_AGE = 6;

const lowest = (has: string[]): number => span(has[0] ?? "")[0];

const MATCHES = {
  any: (has, wanted) => wanted.some((one) => has.includes(one)),
  all: (has, wanted) => wanted.every((one) => has.includes(one)),
  none: (has) => !has.length,
  within: (has, [typed]) => has.some((range) => holds(range, typed)),
  time: (has, [typed]) => lowest(has) <= typedMinutes(typed),
  from: (has, [typed]) => lowest(has) <= typedSpan(typed)[0],
  older: (has) => !has.length || lowest(has) > KIDS_AGE,
  best(has, _, filters) {
    const [fewest, most] = typedSpan(filters.get("players") ?? "");
    return !fewest || has.some((count) => fewest <= +count && +count <= most);
  },
} satisfies Record<string, Match>;

export function wordsOf(game: Entry): string {
  game.words ??= searchable(textIn(game.markup));
  return game.words;
}

/** The games that are known to fit, and those that fit as far as is known. Both keep their order. */
export function sift<T extends Entry>(
  games: T[],
  filters: URLSearchParams,
  table: Filter[],
): [fitting: T[], unknown: T[]] {
  const query = filters.get("search");
  const figures: string[] = [];
  let left = query ? search(games, query, wordsOf) : games;
  for (const [key, fact, match, isFigure] of table) {
    const [first, ...others] = filters.getAll(key);
    if (!first) continue;
    if (isFigure) figures.push(fact);
    // Thousands of games have only dozens of different values.
    const answers = new Map<string | undefined, boolean>(isFigure ? [[undefined, true]] : []);
    left = left.filter(({ facts }) => {
      const value = facts[fact];
      if (!answers.has(value)) {
        answers.set(value, MATCHES[match](value?.split(" ") ?? [], [first, ...others], filters));
      }
      return answers.get(value);
    });
  }
  const isKnown = (game: T) => figures.every((fact) => game.facts[fact]);
  return [left.filter(isKnown), left.filter((game) => !isKnown(game))];
}
