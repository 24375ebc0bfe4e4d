// Filtering and sorting by how hard a game is. One without a weight comes last.
import { type Game, part } from "../picker/part";
import { sortedBy } from "../sort/orders";

const MEDIUM_FROM = 2;
const HEAVY_FROM = 3;
const LAST = 9;

function classOf(weight: number): string {
  if (weight < MEDIUM_FROM) return "light";
  return weight < HEAVY_FROM ? "medium" : "heavy";
}

part((picker) => {
  let sorted: Game[] | undefined;
  for (const { facts } of picker.games) {
    if (facts.weight) facts.complexity = classOf(+facts.weight);
  }
  picker.orders.weight = () => {
    sorted ??= sortedBy(picker.games, ({ facts }) => +(facts.weight ?? LAST));
    return sorted;
  };
});
