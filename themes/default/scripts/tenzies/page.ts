// The page's text: messages in the current language, and the line under the dice.
import { create, find, findAll, root } from "../shared/dom";
import { compose, type Messages, type Values } from "../shared/words";
import type { Hint } from "./hint";
import { AVERAGE_ROLLS, percentBeaten } from "./odds";
import { collected, type Game, statusOf } from "./rules";

const messages: Record<string, Messages> = JSON.parse(find("#words").textContent as string);

export function say(key: string, n = 0, values?: Values): string {
  return compose(messages[root.lang] as Messages, root.lang, key, { n, ...values });
}

/** Leaves unchanged text alone, which spares a layout and a repeat from the screen reader. */
export function write(selector: string, text: string | number): void {
  for (const element of findAll(selector)) {
    if (element.textContent !== `${text}`) element.textContent = `${text}`;
  }
}

export function hide(selector: string, hidden: boolean): void {
  for (const element of findAll(selector)) element.hidden = hidden;
}

export const isSheetOpen = () => findAll("dialog[open]").length > 0;

const odds = ({ rolls }: Game): Values => ({
  percent: percentBeaten(rolls),
  average: AVERAGE_ROLLS.toLocaleString(root.lang),
});

export function showHint(hint: Hint, game: Game): void {
  // Only a win formats a number: the first time, that takes the browser tens of milliseconds.
  const values =
    statusOf(game) === "won" ? odds(game) : { face: say("face", collected(game) || 1) };
  const [headline, detail] = hint.map(([key, n]) => say(key, n, values)) as [string, string];
  const box = find("#hint");
  if (box.textContent === `${headline} ${detail}`) return;
  // New elements each time: old ones would slide as the centred text changes its length.
  box.replaceChildren(create("span", create("b", headline), ` ${detail}`));
}
