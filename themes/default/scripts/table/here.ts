// For the picker: the people, without the code that reads a whole group.
import { GROUP_VERSION, type Person } from "./group";

/** The entries in stored data, which `parsed(load("table"))` gives. Their fields are not checked. */
export function peopleIn(stored: unknown): Partial<Person>[] {
  const { version, people } = Object(stored);
  return version === GROUP_VERSION && Array.isArray(people) ? people.map(Object) : [];
}
