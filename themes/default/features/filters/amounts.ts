// Numbers as cards give them and as people type them.
import type { Facts } from "../cards/markup";

export type Span = readonly [low: number, high: number];

/** What comes before and after the last colon or word for "hour", told by how that begins. */
const HOURS = /(.*\p{N})\s*(?:[:hsgч時小시س]|or[ae]|uu)(.*)/iu;
/** As in "1/2" and "1 1/2". */
const FRACTION = /(?:(\d+) +)?(\d)[/⁄]([2-4])/g;

/** Reads the first "4", "2–6" or "2+" in a fact. */
export function span(fact: string): Span {
  const [, low = 0, high = low] = fact.match(/(\d+)(?:[–+-](\d*))?/) ?? [];
  return [+low, +high || Infinity];
}

/** What a timer starts from: the time by which the filter goes too, or 0. */
export const shortestTime = (facts?: Facts): number => span(facts?.minutes ?? "")[0];

/** With wide, Arabic and Persian digits as Western ones, and "1½" as "1 1⁄2". */
export const inPlainDigits = (text: string): string =>
  text
    .replace(/[¼-¾]/g, " $&")
    .normalize("NFKD")
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);

/** The least and the most that "6" or "6-8" can mean; both are 0 where there is no number. */
export function typedSpan(text: string): Span {
  const numbers = inPlainDigits(text)
    .replace(/^\s*-.*/, "")
    .replace(/[,٫]/g, ".")
    .match(/\d*\.?\d+/g);
  const [low = 0, high = low] = (numbers ?? []).map(Number).sort((one, other) => one - other);
  return [low, high];
}

/** Whether the first range in a fact holds all that is typed. */
export function holds(fact: string, typed: string): boolean {
  const [low, high] = span(fact);
  const [fewest, most] = typedSpan(typed);
  return low <= fewest && most <= high;
}

/** The most minutes that "45", "30-60", "1h", "½ h", "1-2 h" or "1:30" can mean, or else 0. */
export function typedMinutes(text: string): number {
  const [, hours = "", minutes = text] = text.match(HOURS) ?? [];
  const decimal = inPlainDigits(hours).replace(
    FRACTION,
    (_, whole = 0, above, below) => `${+whole + above / below}`,
  );
  return Math.round(typedSpan(decimal)[1] * 60) + typedSpan(minutes)[1];
}
