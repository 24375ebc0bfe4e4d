const COPIED_MS = 4000;

let timer = 0;

/** Copies a link to the page with these keys. For a while, the button has the class `copied`. */
export async function copyLink(button: Element, keys: string[][]): Promise<void> {
  const link = `${location.href.split(/[?#]/)[0]}#${new URLSearchParams(keys)}`;
  try {
    await navigator.clipboard.writeText(link);
    button.classList.add("copied");
    clearTimeout(timer);
    timer = setTimeout(() => button.classList.remove("copied"), COPIED_MS);
  } catch {
    // Plain http has no clipboard, and a browser may refuse it.
    prompt("", link);
  }
}
