// People who come and go. No rule here moves anyone else to another team or place.
import { highest, type Person, readPeople } from "./group";
import { teamOf, teamsOf } from "./teams";

/** A latecomer joins the smallest team and plays last. Whoever comes back has kept both. */
export function ticked(people: Person[], at: number, here: boolean): Person[] {
  const person = people[at];
  if (!person || person.here === here) return people;
  const changed = { ...person, here };
  if (here) {
    const sizes = teamsOf(people).map((team) => team.length);
    if (sizes.length && !teamOf(person)) {
      changed.teams = [sizes.indexOf(Math.min(...sizes)) + 1, ...person.teams.slice(1)];
    }
    const last = highest(people.map((one) => one.place));
    if (last && !person.place) changed.place = last + 1;
  }
  return people.with(at, changed);
}

export function allTicked(people: Person[], here: boolean): Person[] {
  return people.reduce((all, _, at) => ticked(all, at, here), people);
}

export function withNewcomer(people: Person[], person: Person): Person[] {
  return ticked([...people, { ...person, here: false }], people.length, true);
}

export const named = (people: Person[]): Person[] => people.filter((person) => person.name);

/** Adds those of a list whom the group lacks, so that the same list twice is no harm. */
export function merged(people: Person[], list: Person[]): Person[] {
  let all = people;
  const unmatched = people.map((person): string | null => person.name.toLowerCase());
  for (const person of list) {
    const at = unmatched.indexOf(person.name.toLowerCase());
    const known = people[at];
    if (known) {
      unmatched[at] = null;
      const round = Math.max(known.round, person.round);
      all = ticked(all.with(at, { ...known, round }), at, true);
    } else all = withNewcomer(all, person);
  }
  return all;
}

/** So many people, who go by their numbers. */
export function counted(people: Person[], count: number): Person[] {
  const more = readPeople(Array.from({ length: count - people.length }, () => ({ name: "" })));
  return more.reduce(withNewcomer, people.slice(0, count));
}
