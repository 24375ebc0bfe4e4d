// A history as part of a link. It has only letters, digits and hyphens, which chat apps leave alone.
import { isPlay, type Play, VERSION } from "./plays";

const BASE = 36;
const DIGEST_LETTERS = 6;
const FNV_PRIME = 16777619;
/** Stands before a digest that is kept in place of an id, since no listed game has that digest. */
const UNKNOWN = "#";

function digest(text: string): string {
  let hash = 0;
  for (const letter of text) hash = Math.imul(hash ^ (letter.codePointAt(0) as number), FNV_PRIME);
  return ((hash >>> 0) + BASE ** (DIGEST_LETTERS + 1)).toString(BASE).slice(-DIGEST_LETTERS);
}

export const isAlias = (id: string): boolean => id[0] === UNKNOWN;

/** What a link calls a game. It is equally short for any id. */
export const aliasOf = (id: string): string => (isAlias(id) ? id : UNKNOWN + digest(id));

/** The version, the plays and a checksum. */
export function encode(plays: readonly Play[]): string {
  const parts = plays.map(
    ([id, day, opensRound]) => aliasOf(id).slice(1) + (day * 2 + +!!opensRound).toString(BASE),
  );
  const text = [VERSION, ...parts].join("-");
  return `${text}-${digest(text)}`;
}

/** The plays, each under its game's alias, or nothing if the text is damaged. */
export function decode(text: string): Play[] | undefined {
  const plays = text
    .split("-")
    .slice(1, -1)
    .map((part): Play => {
      const number = Number.parseInt(part.slice(DIGEST_LETTERS), BASE);
      return [UNKNOWN + part.slice(0, DIGEST_LETTERS), number >> 1, number & 1];
    });
  return plays.every(isPlay) && text === encode(plays) ? plays : undefined;
}
