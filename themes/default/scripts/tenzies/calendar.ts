// The daily boards of the last weeks.
import { findAll } from "../shared/dom";
import { dateOf, dateText, nextBoardText, today } from "./dates";
import type { Days } from "./ledger";
import { write } from "./page";

const WEEK_DAYS = 7;
const SIGNS: Record<string, string> = { won: "✓", lost: "×" };

/** Its first row names the weekdays, and its last cell is today. */
export function showCalendar(days: Days): void {
  write("#next", nextBoardText());
  findAll("#calendar li").forEach((cell, i, cells) => {
    const day = today() + 1 + i - cells.length;
    if (i < WEEK_DAYS) {
      cell.textContent = dateText(day, { weekday: "narrow" });
    } else {
      cell.className = days[day] ?? "";
      cell.textContent = SIGNS[cell.className] ?? `${dateOf(day).getUTCDate()}`;
    }
  });
}
