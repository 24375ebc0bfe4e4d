// The rows of the dialog.

import {
  create,
  find,
  findAll,
  onSinglePress,
  root,
  showIf,
  spoken,
} from "../../scripts/shared/dom";
import type { Game, Picker } from "../picker/part";
import { isAlias } from "./link";
import type { Play } from "./plays";

export const DAY_MS = 864e5;

export const dateOf = (day: number): string =>
  new Date(day * DAY_MS).toLocaleDateString(root.lang, { dateStyle: "medium", timeZone: "UTC" });

/** Newest first. A game that has left the list shows its id, and those with no name are counted. */
export function listPlays(picker: Picker, plays: Play[], remove: (play: Play) => void): void {
  const list = find("#plays ol");
  const unlisted = plays.filter(([id]) => isAlias(id)).length;
  showIf(find("#unlisted"), unlisted);
  for (const count of findAll("#unlisted b")) count.textContent = `${unlisted}`;
  list.replaceChildren();
  for (const play of plays) {
    const [id, day] = play;
    if (!id || isAlias(id)) continue;
    const game = picker.games.find((one) => one.id === id);
    const [tile, name] = game ? picker.portrait(game) : ["", create("b", id)];
    const button = create("button", "×");
    button.title = button.ariaLabel = `${spoken(find("#remove-play"))}: ${spoken(name)}`;
    onSinglePress(button, () => remove(play));
    list.prepend(create("li", tile, create("p", name, create("small", dateOf(day))), button));
  }
}

export function offerGames(games: Game[], select: HTMLSelectElement): void {
  const options = games.map((game) => new Option(game.name(), game.id));
  select.replaceChildren(...options.sort((one, other) => one.text.localeCompare(other.text)));
}
