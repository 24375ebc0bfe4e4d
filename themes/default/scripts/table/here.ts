// For other pages: the count, without the code that reads a whole group.
import { GROUP_VERSION } from "./group";

/** How many are ticked in stored data, which `parsed(load("table"))` gives. */
export function countHere(stored: unknown): number {
  const { version, people } = Object(stored);
  if (version !== GROUP_VERSION || !Array.isArray(people)) return 0;
  return people.filter((person) => person?.here).length;
}
