// The history of this site in this browser.
import { load, save } from "../../scripts/shared/storage";
import { aliasOf } from "./link";
import { type Play, parse, serialise } from "./plays";

const KEY = "history";

export function createStore(ids: string[]) {
  let byAlias: Map<string, string> | undefined;
  /** A long list's aliases take a while to work out, and most histories have none. */
  const idOf = (alias: string): string | undefined => {
    byAlias ??= new Map([...ids, ""].map((id) => [aliasOf(id), id]));
    return byAlias.get(alias);
  };
  /** Gives back their ids to plays that came by link, once their games are in the list. */
  const resolve = (plays: Play[]): Play[] =>
    plays.map(([id, day, opensRound]) => [
      id === aliasOf(id) ? (idOf(id) ?? id) : id,
      day,
      opensRound,
    ]);
  /** Stands in for a history of a later version. */
  let spare: Play[] = [];
  const read = (): Play[] => resolve(parse(load(KEY)) ?? spare);

  /** Starts from what is stored, which another tab may have changed. Tells whether it will last. */
  function change(edit: (plays: Play[]) => Play[]): boolean {
    spare = edit(read());
    if (spare.length) navigator.storage?.persist?.().catch(() => {});
    return !!parse(load(KEY)) && save(KEY, serialise(spare));
  }

  return [read, change, resolve] as const;
}
