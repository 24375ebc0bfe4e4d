// Days, which are local calendar dates counted from 1970, and their texts.
import { root } from "../shared/dom";
import { dayNumber } from "../shared/random";
import { say } from "./page";

const DAY_MS = 864e5;
export const MINUTE_MS = 60_000;

export const today = () => dayNumber(new Date());

export const isMorning = () => new Date().getHours() < 12;

/** Its date in UTC is the day's. */
export const dateOf = (day: number) => new Date(day * DAY_MS);

export const dateText = (
  day: number,
  parts: Intl.DateTimeFormatOptions = { weekday: "short", day: "numeric", month: "short" },
) => dateOf(day).toLocaleDateString(root.lang, { timeZone: "UTC", ...parts });

export function nextBoardText(): string {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE_MS);
  return say("next", Math.floor(minutes / 60), { value: minutes % 60 });
}
