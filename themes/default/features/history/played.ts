// "Played" under the winner, and the winner's link, which also records a play.
import { find, maybe, onSinglePress } from "../../scripts/shared/dom";
import { dayNumber } from "../../scripts/shared/random";
import { load, save } from "../../scripts/shared/storage";
import { LONG_ABSENCE_MS, type Picker } from "../picker/part";
import type { Play } from "./plays";

export interface History {
  /** The plays that no new round has put behind it. */
  current(): Play[];
  record(id: string): void;
  erase(play: Play): void;
}

export function wirePlayed(picker: Picker, history: History): void {
  const button = find("#played");

  /** This evening's play of the winner. An evening goes on past midnight. */
  function winnersPlay(): Play | undefined {
    const evening = dayNumber(new Date(Date.now() - LONG_ABSENCE_MS));
    return history.current().findLast(([id, day]) => id === picker.target?.id && day >= evening);
  }

  /** Only then does the button offer to undo. Whoever followed the link may not know of its play. */
  const isConfirmed = (play?: Play): play is Play => load("confirmed") === `${play}`;

  function show(): void {
    const play = winnersPlay();
    button.ariaPressed = `${!!play}`;
    button.classList.toggle("confirmed", isConfirmed(play));
  }

  function recordOnce(): void {
    if (picker.target && !winnersPlay()) history.record(picker.target.id);
  }

  onSinglePress(button, () => {
    const play = winnersPlay();
    if (isConfirmed(play)) history.erase(play);
    else recordOnce();
    save("confirmed", winnersPlay()?.join() ?? "");
    show();
  });
  for (const type of ["click", "auxclick"]) {
    maybe("#play")?.addEventListener(type, (event) => {
      const isContextMenu = (event as MouseEvent).button > 1;
      // The link of a game on a shelf only leads to its website.
      if (!isContextMenu && !picker.target?.facts.where) recordOnce();
    });
  }
  picker.on("refresh", show);
  picker.on("winner", show);
}
