import { below, type Random } from "../../scripts/shared/random";

export const CHOICES = 3;

/** Different games, each with the same chance of each place. A smaller pool gives all it has. */
export function chooseThree<T>(pool: readonly T[], random: Random): T[] {
  const left = [...pool];
  return pool.slice(0, CHOICES).flatMap(() => left.splice(below(left.length, random), 1));
}
