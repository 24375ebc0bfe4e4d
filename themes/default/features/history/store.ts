// The history of this site in this browser.
import { load, save } from "../../scripts/shared/storage";
import { allIds } from "../links/link";
import type { Game } from "../picker/part";
import { aliasOf } from "./link";
import { type Play, parse, serialise } from "./plays";

const KEY = "history";

/** Firefox puts this to the visitor as a question, so it is asked only once. */
function askToKeep(): void {
  if (load("keep")) return;
  save("keep", "asked");
  navigator.storage?.persist?.().catch(() => {});
}

export function createStore(games: Game[]) {
  const listed = new Set(games.map((game) => game.id));
  let byAlias: Map<string, string> | undefined;

  /** The id in today's list of a game that came by link, or was played under another language's. */
  function currentId(id: string): string {
    if (listed.has(id)) return id;
    // A long list's aliases take a while to work out, and most histories need none.
    byAlias ??= new Map(allIds(games).map(([one, game]) => [aliasOf(one), game.id]));
    return aliasOf(id) === aliasOf("") ? "" : (byAlias.get(aliasOf(id)) ?? id);
  }

  const resolve = (plays: Play[]): Play[] =>
    plays.map(([id, day, opensRound]) => [id && currentId(id), day, opensRound]);
  /** Stands in for a history of a later version. */
  let spare: Play[] = [];
  const read = (): Play[] => resolve(parse(load(KEY)) ?? spare);

  /** Starts from what is stored, which another tab may have changed. Tells whether it will last. */
  function change(edit: (plays: Play[]) => Play[]): boolean {
    const before = read();
    spare = edit(before);
    if (spare.length > before.length) askToKeep();
    return !!parse(load(KEY)) && save(KEY, serialise(spare));
  }

  return [read, change, resolve] as const;
}
