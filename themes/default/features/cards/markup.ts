// A card's markup is the script's only source of data. It is read as text, since a long list's
// cards are no elements until they near the screen.

/** The values of each of a card's data attributes, with spaces between them, by its name. */
export type Facts = Record<string, string | undefined>;

/** A data attribute within a tag: its name, and its value or else the first figure in the text after it. */
const ATTRIBUTE =
  / data-(\w+)(?=[^<>]*>)(?:="([^"]+)"|=([^ >"]+)|(?=[^>]*>(?:<[^>]*>|&#\d+;|[^<\d])*(\d+(?:[–+-]\d*)?)?))/g;
const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  nbsp: " ",
  quot: '"',
  "#34": '"',
  "#39": "'",
};

const unescaped = (text: string): string =>
  text.replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity);

export function factsIn(markup: string): Facts {
  const facts: Facts = {};
  for (const [, name = "", quoted, bare, figure] of markup.matchAll(ATTRIBUTE)) {
    const value = unescaped(quoted || bare || figure || "yes");
    facts[name] = facts[name] ? `${facts[name]} ${value}` : value;
  }
  return facts;
}

/** The words of two elements, such as two languages, must not run together. */
export const textIn = (markup: string): string =>
  unescaped(markup.replace(/(<svg.*?<\/svg>|<[^>]*>)+/gs, "\n"));
