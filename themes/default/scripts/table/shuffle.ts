import { below, type Random } from "../shared/random";

/** Every order is equally likely. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order: T[] = [];
  for (const item of items) order.splice(below(order.length + 1, random), 0, item);
  return order;
}
