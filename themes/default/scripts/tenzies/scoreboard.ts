// The statistics sheet.
import { find, findAll } from "../shared/dom";
import { showCalendar } from "./calendar";
import { clockText } from "./clock";
import { today } from "./dates";
import type { Ledger } from "./ledger";
import { say, write } from "./page";
import { dailyStreak, totalsOf } from "./stats";
import { loadLedger } from "./store";

const NONE = "–";
/** The least that the chart's full height stands for. */
const CHART_ROLLS = 20;

/** In the order of the template's labels. */
export function figuresOf(ledger: Ledger): (string | number)[] {
  const { played, won, streak, fewest, fastest } = totalsOf(ledger);
  const records = won ? [fewest, clockText(fastest)] : [NONE, NONE];
  return [played, won, streak, ...records, dailyStreak(ledger.days, today())];
}

export function fill(selector: string, figures: (string | number)[]): void {
  findAll(selector).forEach((cell, i) => {
    cell.textContent = `${figures[i]}`;
  });
}

export function showStats(): void {
  const ledger = loadLedger();
  const { won, fewest, recent } = totalsOf(ledger);
  const tallest = Math.max(CHART_ROLLS, ...recent.map((result) => result.rolls));
  write("#best", won ? fewest : NONE);
  fill("#stats dd", figuresOf(ledger));
  // Only on demand: a browser takes tens of milliseconds to write its first date.
  if (find<HTMLDialogElement>("#stats").open) showCalendar(ledger.days);
  findAll("#recent li").forEach((bar, i) => {
    const result = recent[i];
    bar.hidden = !result;
    if (!result) return;
    bar.className = result.won ? "" : "lost";
    bar.textContent = result.won ? `${result.rolls}` : "×";
    bar.ariaLabel = say(result.won ? "won" : "lost", result.rolls);
    bar.style.setProperty("--share", `${result.won ? result.rolls / tallest : 0}`);
  });
}
