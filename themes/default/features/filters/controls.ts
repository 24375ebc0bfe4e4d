// The filters' controls. Their state is a query string, which is also how a link carries it.
import { findAll, maybe } from "../../scripts/shared/dom";
import { typedSpan } from "./amounts";

export const inputs = (): HTMLInputElement[] => findAll("#more input[name]");
export const kindButtons = (): HTMLElement[] => findAll("[data-filter]");
export const chosenKind = (): HTMLElement | null =>
  maybe("[data-filter][aria-pressed=true]:not([data-filter=''])");

export const isChoice = (input: HTMLInputElement): boolean => /checkbox|radio/.test(input.type);

/** Whether something is typed that should be a number, and is none. */
export const isUnread = (input: HTMLInputElement): boolean =>
  input.inputMode === "numeric" && !!input.value.trim() && !typedSpan(input.value)[1];

export const isSet = (input: HTMLInputElement): boolean =>
  !!input.value.trim() && (isChoice(input) ? input.checked : !isUnread(input));

export function chooseKind(wanted: string | null | undefined): void {
  const buttons = kindButtons();
  const kind = buttons.some(({ dataset }) => dataset.filter === wanted) ? wanted : "";
  for (const button of buttons) button.ariaPressed = `${button.dataset.filter === kind}`;
}

export function readFilters(): URLSearchParams {
  const filters = new URLSearchParams();
  const kind = chosenKind()?.dataset.filter;
  if (kind) filters.set("kind", kind);
  for (const { name, value } of inputs().filter(isSet)) filters.append(name, value);
  return filters;
}

export const namesAFilter = (link: URLSearchParams): boolean =>
  link.has("kind") || inputs().some((input) => link.has(input.name));

/** Sets every control. What none can hold is dropped. */
export function setFilters(filters: URLSearchParams): void {
  chooseKind(filters.get("kind"));
  for (const input of inputs()) {
    const values = filters.getAll(input.name);
    if (isChoice(input)) input.checked = (values[0] ? values : [""]).includes(input.value);
    else input.value = values[0] ?? "";
    if (isUnread(input)) input.value = "";
  }
}
