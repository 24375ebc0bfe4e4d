// A game is new for a while after it was added, by the visitor's clock.
import { find, spoken } from "../../scripts/shared/dom";
import { dayNumber } from "../../scripts/shared/random";
import { watchClock } from "../picker/clock";
import { type Game, part } from "../picker/part";
import { sortedBy } from "../sort/orders";

const NEW_DAYS = 60;
const DAY_MS = 864e5;

/** A game without a date was there from the start. */
const dayOf = ({ facts }: Game): number => Date.parse(facts.added ?? "") / DAY_MS || 0;

part((picker) => {
  const words = find("#is-new");
  const dated = picker.games.filter(({ facts }) => facts.added);
  let today: number;
  let sorted: Game[] | undefined;

  function mark(): void {
    today = dayNumber(new Date());
    for (const game of dated) game.facts.new = today - dayOf(game) < NEW_DAYS ? "yes" : undefined;
  }

  picker.remarks.push(({ facts }) => (facts.new ? spoken(words) : undefined));
  picker.orders.added = () => {
    sorted ??= sortedBy(picker.games, (game) => -dayOf(game));
    return sorted;
  };
  watchClock(() => {
    if (today === dayNumber(new Date())) return;
    mark();
    picker.refresh();
  });
  mark();
});
