// What the page's cards share: words, names, notices, and the one way to change the group.
import { create, find, prefersStill, root } from "../shared/dom";
import { dayNumber } from "../shared/random";
import { compose, type Messages, type Values } from "../shared/words";
import type { Group, Person } from "./group";
import { namesakeNumbers } from "./names";

export interface Table {
  /** Stores a change and shows it. With a `notice`, it offers to undo it. */
  change(rule: (group: Group) => Partial<Group>, notice?: string): void;
  notify(notice: string): void;
}

/** Shows a group. Each card's wiring returns one. */
export type View = (group: Group) => void;

const DAY_MS = 864e5;
const DEAL_MS = 700;
const LANDING_MS = 350;

const words: Record<string, Messages> = JSON.parse(find("#words").textContent as string);

export function say(key: string, values: Values = {}): string {
  return compose(words[root.lang] as Messages, root.lang, key, values);
}

export function onPress(selector: string, act: () => void): void {
  find(selector).addEventListener("click", act);
}

/** The second click of a double click would repeat the first, or hit what that has put there. */
export function ignoreSecondClick(click: MouseEvent): void {
  const isCounting = (click.target as Element).closest(".stepper,#timer-more");
  if (click.detail > 1 && !isCounting) click.stopPropagation();
}

export const today = (): number => dayNumber(new Date());

/** Says when something was set, unless that was today. */
export function dated(day: number): string {
  if (day === today()) return "";
  const style = { day: "numeric", month: "short", timeZone: "UTC" } as const;
  return say("dated", { date: new Date(day * DAY_MS).toLocaleDateString(root.lang, style) });
}

/** Makes elements whose text is a person's name. The styles add a namesake's number. */
export function nameTags(people: Person[]): (person: Person) => HTMLElement {
  const names = people.map((person, at) => person.name || `${at + 1}`);
  const numbers = namesakeNumbers(names);
  return (person) => {
    const at = people.indexOf(person);
    const tag = create("bdi", names[at] as string);
    if (numbers[at]) tag.dataset.namesake = ` (${numbers[at]})`;
    return tag;
  };
}

/** Lets elements drop into their places, one after another. */
export function deal(elements: Element[]): void {
  if (prefersStill()) return;
  for (const [at, element] of elements.entries()) {
    element.animate([{ opacity: 0, translate: "0 -1em", offset: 0 }], {
      delay: (DEAL_MS * at) / elements.length,
      duration: LANDING_MS,
      easing: "cubic-bezier(.3,1.6,.6,1)",
      fill: "backwards",
    });
  }
}

/** Sets a field, unless someone is typing in it. */
export function fill(input: HTMLInputElement, value: number | string): void {
  if (input !== document.activeElement) input.value = `${value}`;
}

/** A number field with its − and + buttons. `take` gets only values within the field's limits. */
export function stepper(selector: string, take: (value: number) => void): HTMLInputElement {
  const input = find<HTMLInputElement>(selector);
  const typed = () => {
    if (input.value && input.validity.valid) take(input.valueAsNumber);
  };
  const step = (by: number) => {
    (document.activeElement as HTMLElement).blur(); // on an iPhone, another field keeps the focus
    const value = Math.round(Number.parseFloat(input.value || input.placeholder) || 0) + by;
    input.value = `${Math.min(Math.max(value, Math.ceil(+input.min)), +input.max)}`;
    typed();
  };
  input.addEventListener("input", typed);
  input.addEventListener("change", () => {
    input.reportValidity();
  });
  input.previousElementSibling?.addEventListener("click", () => step(-1));
  input.nextElementSibling?.addEventListener("click", () => step(1));
  return input;
}
