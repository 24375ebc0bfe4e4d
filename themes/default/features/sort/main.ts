// The list's orders. Games without the figure come last.
import { root } from "../../scripts/shared/dom";
import { span } from "../filters/amounts";
import { type Game, part } from "../picker/part";
import { sortedBy, withoutArticle } from "./orders";

/** More than any figure. */
const OPEN_END = 1e5;

function byName(games: Game[]): Game[] {
  const { compare } = new Intl.Collator(root.lang, { numeric: true });
  const named = games.map((game) => [withoutArticle(game.name()), game] as const);
  return named.sort(([one], [other]) => compare(one, other)).map(([, game]) => game);
}

/** By the lower end, and then by the upper. */
function rankOf(figure = `${OPEN_END}`): number {
  const [low, high] = span(figure);
  return low * OPEN_END + Math.min(high, OPEN_END - 1);
}

part((picker) => {
  /** Sorting a long list takes a moment, so each order is made once. */
  const made: Record<string, Game[]> = {};
  const once = (key: string, make: () => Game[]): Game[] => {
    made[key] ??= make();
    return made[key];
  };
  picker.orders.name = () => once(root.lang, () => byName(picker.games));
  for (const fact of ["players", "minutes"]) {
    picker.orders[fact] = () =>
      once(fact, () => sortedBy(picker.games, ({ facts }) => rankOf(facts[fact])));
  }
});
