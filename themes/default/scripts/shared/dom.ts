export const root = document.documentElement;

/** An element that the page's template always has. */
export const find = <T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T => within.querySelector(selector) as T;

export const findAll = <T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T[] => [...within.querySelectorAll<T>(selector)];

export const prefersStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
