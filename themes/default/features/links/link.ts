// What a link asks for: #game=ID, and any filters. A fragment never reaches a server.
import { fold } from "../filters/search";

/** What a sentence or a chat app leaves at the end of a link. */
const TRAILING = /[\s).,;:!?'"\]>*]+$/;

/** The keys of a query and a fragment, which wins. One without keys points at a place instead. */
export function readLink(query: string, fragment: string): URLSearchParams {
  const keysOf = (text: string) =>
    [...new URLSearchParams(text.slice(1).replaceAll("&amp;", "&"))].map((pair) =>
      pair.map((word) => word.replace(TRAILING, "")),
    );
  const own = /=|^#spin\W*$/.test(fragment) ? keysOf(fragment) : [];
  const others = keysOf(query).filter(([key]) => !own.some(([named]) => named === key));
  return new URLSearchParams([...own, ...others]);
}

/** The game with this id, or else the one whose id it is but for case and punctuation. */
export function named<T extends { id: string }>(games: T[], id: string | null): T | undefined {
  const plain = (text: string) => fold(text).replaceAll(" ", "");
  if (!id) return;
  return games.find((game) => game.id === id) ?? games.find((game) => plain(game.id) === plain(id));
}
