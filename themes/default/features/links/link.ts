// What a link asks for: #game=ID, and any filters. A fragment never reaches a server.
import type { Entry } from "../filters/fit";
import { fold } from "../filters/search";

/** A tracker may start its own keys with "?". Before anything but a key, these signs are text. */
const SEPARATOR = /(?:&amp;|[&?#])(?=\w+=|spin\b)/i;
/** But for the joiners, which belong to words. */
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}/gu;
/** What a sentence or a chat app leaves at the end of a link. */
const TRAILING = /[\s\p{P}>]+$/u;
const AFTER_THE_ID = /[^\p{L}\p{M}\p{N}_-].*/su;
const LAST_WORD = /[^\p{L}\p{M}\p{N}_-]?[\p{L}\p{M}\p{N}_-]*$/u;
/** An amount has one word at a time, as in "1 hour 30". */
const AFTER_THE_AMOUNT = /\s\p{L}+\s\p{L}.*/su;

/** Each app that passes a link on may have encoded it once more. */
function decoded(text: string): string {
  try {
    const plain = decodeURIComponent(text);
    return plain === text ? text : decoded(plain);
  } catch {
    return text;
  }
}

/** A value without the rest of the message, which is often taken for part of the link. */
function trimmed(key: string, text: string): string {
  if (/^(players|minutes|age)$/.test(key)) {
    return text.replace(AFTER_THE_AMOUNT, "").replace(TRAILING, "");
  }
  // An id may hold any sign, so `named` finds where it ends.
  const isText = /^(search|game|about|three|kind|tag)$/.test(key);
  return text.replace(isText ? TRAILING : AFTER_THE_ID, "");
}

function keysOf(text: string): string[][] {
  const parts = decoded(text.slice(1).replaceAll("+", " ")).replace(INVISIBLE, "").split(SEPARATOR);
  return parts.flatMap((part) => {
    const [, typed, value = ""] = part.match(/^(\w+(?==)|spin\b)(?:=(.*))?/is) ?? [];
    const key = typed?.toLowerCase();
    return key ? [[key, trimmed(key, value)]] : [];
  });
}

/** The keys of a query and a fragment, which wins. One without keys points at a place instead. */
export function readLink(query: string, fragment: string): URLSearchParams {
  const own = keysOf(fragment);
  const others = keysOf(query).filter(([key]) => !own.some(([named]) => named === key));
  return new URLSearchParams([...own, ...others]);
}

type Named = Partial<Entry> & { id: string };

/** Its ids in other languages. Reading the facts of all of a long list would take a while. */
const otherIds = (game: Named): string[] =>
  (game.markup?.includes(" data-aka") && game.facts?.aka?.split(" ")) || [];

/** Each id with its game. Their own come last, and so win in a map. */
export const allIds = <T extends Named>(games: T[]): [string, T][] => [
  ...games.flatMap((game) => otherIds(game).map((id): [string, T] => [id, game])),
  ...games.map((game): [string, T] => [game.id, game]),
];

/** The game with this id, or else with one that it is but for case, punctuation and further words. */
export function named<T extends Named>(games: T[], wanted: string | null): T | undefined {
  const exact = games.find((game) => game.id === wanted);
  if (exact || !wanted) return exact;
  const plain = (text: string) => fold(text).replaceAll(" ", "");
  const byId = new Map(allIds(games).map(([id, game]) => [plain(id), game]));
  for (let text = wanted; text; text = text.replace(LAST_WORD, "")) {
    const game = byId.get(plain(text));
    if (game) return game;
  }
}
