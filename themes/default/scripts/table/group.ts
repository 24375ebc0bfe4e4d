// The people at the table, and the format in which they are stored.

export interface Person {
  /** Empty for someone who was only counted. */
  name: string;
  here: boolean;
  /** Their team in each of the last splits, the newest first. Teams count from 1; 0 is none. */
  teams: number[];
  /** Their place in the playing order, from 1; 0 is none. */
  place: number;
  /** The round in which they last started; 0 is never. */
  round: number;
}

export interface Group {
  people: Person[];
  /** The wish for teams: so many of them, or with `bySize` so many people in each. */
  wanted: number;
  bySize: boolean;
  /** When the ticks and the teams were last set, as local days since 1970. */
  tickedOn: number;
  splitOn: number;
}

export const GROUP_VERSION = 1;
export const MAX_PEOPLE = 200;
export const MAX_NAME_CHARACTERS = 80;
export const REMEMBERED_SPLITS = 8;
const DEFAULT_TEAMS = 2;
/** Beyond any real round or day, and still a date. */
const MAX_FIGURE = 1e7;

export const present = (people: Person[]): Person[] => people.filter((person) => person.here);

export const highest = (figures: number[]): number => Math.max(0, ...figures);

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function figure(value: unknown, most = MAX_FIGURE): number {
  const number = Number.isInteger(value) ? (value as number) : 0;
  return number > 0 && number <= most ? number : 0;
}

/** Drops an entry without a name. Any other field that cannot be read starts afresh. */
export function readPeople(entries: unknown): Person[] {
  return listOf(entries)
    .map((entry) => Object(entry))
    .filter(({ name }) => typeof name === "string")
    .slice(0, MAX_PEOPLE)
    .map(({ name, here, teams, place, round }) => ({
      name,
      here: here !== false,
      teams: listOf(teams)
        .slice(0, REMEMBERED_SPLITS)
        .map((team) => figure(team, MAX_PEOPLE)),
      place: figure(place),
      round: figure(round),
    }));
}

/** The group in stored data, or an empty one. */
export function readGroup(stored: unknown): Group {
  const data = Object(stored);
  const { people, wanted, bySize, tickedOn, splitOn } =
    data.version === GROUP_VERSION ? data : Object();
  return {
    people: readPeople(people),
    wanted: figure(wanted, MAX_PEOPLE) || DEFAULT_TEAMS,
    bySize: bySize === true,
    tickedOn: figure(tickedOn),
    splitOn: figure(splitOn),
  };
}
