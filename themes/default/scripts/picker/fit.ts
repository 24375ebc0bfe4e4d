// Which games fit the filters.

export type Span = readonly [low: number, high: number];

export interface Facts {
  kind?: string;
  modes: string[];
  players: Span;
  minutes: Span;
  age: Span;
  account: boolean;
  /** Name, sentence and kind, folded. */
  words: string;
}

// Letters whose accent Unicode does not split off, and what people type for them.
const STROKED = "ØŁĐĦŦÆŒ";
const UNSTROKED = ["O", "L", "D", "H", "T", "AE", "OE"];

/** Text without case, accents or apostrophes. Upper case has one sigma, one I, and SS for ß. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .replace(/[\p{M}'’ØŁĐĦŦÆŒ]/gu, (letter) => UNSTROKED[STROKED.indexOf(letter)] ?? "");

/** Reads "4", "2–6" or "2+". A game with no figure fits any. */
export function span(text = "0+"): Span {
  const [low, high = low] = text.split(/\D/);
  return [Number(low), Number(high) || Infinity];
}

/** The test that `filters` amount to. A number that is missing or mangled filters nothing. */
export function fitting(filters: URLSearchParams): (game: Facts) => boolean {
  const [players, minutes, age] = ["players", "minutes", "age"].map((name) =>
    Math.max(0, Number(filters.get(name))),
  );
  const kind = filters.get("kind");
  const modes = filters.getAll("mode");
  const withoutAccount = filters.has("account");
  const words = fold(filters.get("search") ?? "").split(/\s+/);
  return (game) =>
    (!kind || game.kind === kind) &&
    (!players || (game.players[0] <= players && players <= game.players[1])) &&
    (!minutes || game.minutes[0] <= minutes) &&
    (!age || game.age[0] <= age) &&
    !(modes[0] && game.modes[0] && !game.modes.some((mode) => modes.includes(mode))) &&
    !(withoutAccount && game.account) &&
    words.every((word) => game.words.includes(word));
}
