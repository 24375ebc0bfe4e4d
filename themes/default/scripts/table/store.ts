// Where the group is kept. Every change starts from what is stored, so tabs do not undo each other.
import { load, parsed, save } from "../shared/storage";
import { GROUP_VERSION, type Group, readGroup } from "./group";

const KEY = "table";

/** The group of this visit, while storage holds a later version's, which must stay as it is. */
let standIn: Group | undefined;

const stored = (): unknown => parsed(load(KEY));

export const loadGroup = (): Group => standIn ?? readGroup(stored());

/** Tells whether the group will outlast this visit. */
export function saveGroup(group: Group): boolean {
  standIn = Object(stored()).version > GROUP_VERSION ? group : undefined;
  return !standIn && save(KEY, JSON.stringify({ version: GROUP_VERSION, ...group }));
}

/** Clears the names, in whatever version they are. */
export function forgetGroup(): void {
  standIn = undefined;
  save(KEY, "");
}

export function isStorageBlocked(): boolean {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}
