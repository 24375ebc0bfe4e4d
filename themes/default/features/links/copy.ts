const COPIED_MS = 4000;

let timer = 0;

/** The page's address with these keys. Commas need no escaping, and read better without. */
export const linkTo = (keys: string[][]): string =>
  `${location.href.split(/[?#]/)[0]}#${`${new URLSearchParams(keys)}`.replaceAll("%2C", ",")}`;

/** For a while after it has copied `text`, the button has the class `copied`. */
export async function copy(button: Element, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    button.classList.add("copied");
    clearTimeout(timer);
    timer = setTimeout(() => button.classList.remove("copied"), COPIED_MS);
  } catch {
    // Plain http has no clipboard, and a browser may refuse it.
    prompt("", text);
  }
}
