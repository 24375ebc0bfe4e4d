// The page's text: messages in the current language, and the line under the dice.
import { find } from "../shared/dom";
import type { Hint } from "./hint";
import { averageRolls, percentBeaten } from "./odds";
import { aim, type Game } from "./rules";
import { compose, type Messages, type Values } from "./words";

const messages: Record<string, Messages> = JSON.parse(find("#words").textContent as string);

export function say(key: string, n = 0, values?: Values): string {
  const { lang } = document.documentElement;
  return compose(messages[lang] as Messages, lang, key, { n, ...values });
}

/** Leaves unchanged text alone, which spares a layout and a repeat from the screen reader. */
export function write(selector: string, text: string | number): void {
  const element = find(selector);
  if (element.textContent !== `${text}`) element.textContent = `${text}`;
}

export function showHint(hint: Hint, game: Game): void {
  const values = {
    face: say("face", aim(game) || 1),
    percent: percentBeaten(game.rolls),
    average: (Math.round(averageRolls() * 10) / 10).toLocaleString(document.documentElement.lang),
  };
  const [headline, detail] = hint.map(([key, n]) => say(key, n, values)) as [string, string];
  const box = find("#hint");
  if (box.textContent === `${headline} ${detail}`) return;
  // New elements each time: old ones would slide as the centred text changes its length.
  const line = document.createElement("span");
  const bold = document.createElement("b");
  bold.append(headline);
  line.append(bold, ` ${detail}`);
  box.replaceChildren(line);
}
