export const root = document.documentElement;

/** An element that a theme may leave out, or that only some sites have. */
export const maybe = <T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T | null => within.querySelector<T>(selector);

/** An element that the script cannot do without. */
export function find<T extends Element = HTMLElement>(selector: string, within?: ParentNode): T {
  const element = maybe<T>(selector, within);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

export const findAll = <T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T[] => [...within.querySelectorAll<T>(selector)];

export const prefersStill = (): boolean => matchMedia("(prefers-reduced-motion)").matches;

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...content);
  return element;
}

/** Copies of what an element holds. */
export const contentOf = (element: Element | null): Node[] => [
  ...(element?.cloneNode(true).childNodes ?? []),
];

/** An element's text in the current language, whether or not it is on screen. */
export const spoken = (element: Element | null): string =>
  (element?.querySelector(`[lang=${root.lang}]`) ?? element)?.textContent ?? "";

export function onPress(element: Element | null, act: (press: MouseEvent) => void): void {
  element?.addEventListener("click", act as EventListener);
}

/** The second click of a double click would hit what the first has put there, or undo the first. */
export function onSinglePress(element: Element | null, act: () => void): void {
  onPress(element, ({ detail }) => {
    if (detail < 2) act();
  });
}

export function showIf(element: Element | null, isShown: unknown): void {
  element?.toggleAttribute("hidden", !isShown);
}
