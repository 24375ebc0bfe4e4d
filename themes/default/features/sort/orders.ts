/** The same as a tile's initial passes over. Names come in any language, whatever the site's. */
const ARTICLE =
  /^((the|an?|der|die|das|eine?|les?|la|une?|el|los|las|una|il|lo|gli|o|uma?|de|het|een)\s+|l['’])/i;

export const withoutArticle = (name: string): string => name.replace(ARTICLE, "");

/** The lowest rank first. Games of one rank keep their order. */
export const sortedBy = <T>(games: T[], rankOf: (game: T) => number): T[] =>
  games
    .map((game) => [rankOf(game), game] as const)
    .sort(([one], [other]) => one - other)
    .map(([, game]) => game);
