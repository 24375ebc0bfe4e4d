// Splitting those who are here into even teams that repeat few of the last splits' pairs.
import type { Random } from "../shared/random";
import { type Group, highest, type Person, present, REMEMBERED_SPLITS } from "./group";
import { shuffled } from "./shuffle";

/** A pair from one split weighs as much as this many from the split before. */
const RECENCY = 32;
/** Shared out among a split's attempts, each of which looks at every pair of people. */
const PAIRS_TRIED = 20_000;

/** A person in a split that is being made. `costs` has what it costs to join each other seat. */
interface Seat {
  id: number;
  team: number;
  costs: number[];
}

export const teamOf = (person: Person): number => person.teams[0] ?? 0;

/** Those who are here, by team. Empty before the first split. */
export function teamsOf(people: Person[]): Person[][] {
  return Array.from({ length: highest(people.map(teamOf)) }, (_, at) =>
    present(people).filter((person) => teamOf(person) === at + 1),
  );
}

/** By size, it is the count that comes nearest without leaving anyone alone. */
export function teamCount({ people, wanted, bySize }: Group): number {
  const heads = present(people).length;
  if (!bySize) return Math.min(wanted, heads);
  const most = wanted > 1 ? Math.floor(heads / 2) : heads;
  return Math.max(1, Math.min(Math.round(heads / wanted), most));
}

function pairCost(one: Person, other: Person): number {
  let cost = 0;
  for (const [age, team] of one.teams.entries()) {
    const isRepeat = one !== other && team && team === other.teams[age];
    if (isRepeat) cost += RECENCY ** (REMEMBERED_SPLITS - 1 - age);
  }
  return cost;
}

/** Swaps people between teams for as long as that helps, and returns the cost that remains. */
function improve(seats: Seat[]): number {
  // By team, what its members together cost each seat.
  const totals: number[][] = [];
  const costIn = (team: number, seat: Seat): number => totals[team]?.[seat.id] ?? 0;
  function count(seat: Seat, sign: 1 | -1): void {
    const before = totals[seat.team];
    totals[seat.team] = seat.costs.map((cost, id) => (before?.[id] ?? 0) + sign * cost);
  }
  function move(seat: Seat, team: number): void {
    count(seat, -1);
    seat.team = team;
    count(seat, 1);
  }

  for (const seat of seats) count(seat, 1);
  let hasSwapped = true;
  while (hasSwapped) {
    hasSwapped = false;
    for (const one of seats) {
      for (const other of seats) {
        const { team } = one;
        const before = costIn(team, one) + costIn(other.team, other);
        const between = 2 * (one.costs[other.id] as number);
        const after = costIn(other.team, one) + costIn(team, other) - between;
        if (team !== other.team && after < before) {
          move(one, other.team);
          move(other, team);
          hasSwapped = true;
        }
      }
    }
  }
  return seats.reduce((sum, seat) => sum + costIn(seat.team, seat), 0);
}

/** The best of several deals. Each starts from a shuffle, so a place in the list counts for nothing. */
export function split(people: Person[], count: number, random: Random): Person[] {
  const players = present(people);
  const unseated = players.map((one, id) => ({
    id,
    costs: players.map((other) => pairCost(one, other)),
  }));
  let best: Seat[] = [];
  let lowest = Infinity;
  for (let tried = 0; lowest > 0 && tried < PAIRS_TRIED; tried += players.length ** 2) {
    const seats = shuffled(unseated, random).map((one, at) => ({ ...one, team: (at % count) + 1 }));
    const cost = improve(seats);
    if (cost < lowest) [best, lowest] = [seats, cost];
  }
  return people.map((person) => {
    const team = best.find((seat) => players[seat.id] === person)?.team ?? 0;
    return { ...person, teams: [team, ...person.teams].slice(0, REMEMBERED_SPLITS) };
  });
}
