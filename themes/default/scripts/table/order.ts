// The playing order. Everyone who is here starts once before anyone starts twice.
import type { Random } from "../shared/random";
import { highest, type Person, present } from "./group";
import { shuffled } from "./shuffle";

/** Those who are here, the starter first. Empty before the first draw. */
export function orderOf(people: Person[]): Person[] {
  return present(people)
    .filter((person) => person.place)
    .sort((one, other) => one.place - other.place);
}

/**
 * Whoever has waited for the most rounds starts, but not twice running. The starter joins the
 * newest round, so someone who was away for long starts next, and does not catch up on every turn.
 */
export function reordered(people: Person[], random: Random): Person[] {
  const players = shuffled(present(people), random);
  const oldest = Math.min(...players.map((person) => person.round));
  const newest = highest(people.map((person) => person.round));
  const due = players.filter((person) => person.round === oldest);
  const starter = due.find((person) => person.place !== 1) ?? due[0];
  // Shuffled again, since those who were passed over would lead the rest.
  const followers = players.filter((person) => person !== starter);
  const order = [starter, ...shuffled(followers, random)];
  return people.map((person) => ({
    ...person,
    place: order.indexOf(person) + 1,
    round: person === starter ? Math.max(newest, oldest + 1) : person.round,
  }));
}
