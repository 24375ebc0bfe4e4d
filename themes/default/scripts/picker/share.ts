// A link's fragment carries a draw: #game=ID, and any filters. It never reaches a server.
import { find } from "../shared/dom";

const plainAddress = (): string => location.href.split("#")[0] as string;

/** The link that opened the page. It leaves the address bar, so that a restored tab starts clean. */
export function takeLink(): URLSearchParams | undefined {
  const fragment = location.hash.slice(1);
  // Any other fragment points at a place in the page.
  if (fragment !== "spin" && !fragment.includes("=")) return;
  history.replaceState(null, "", plainAddress());
  return new URLSearchParams(fragment);
}

export async function copyLink(id: string, filters: URLSearchParams): Promise<void> {
  const button = find("#share");
  const link = `${plainAddress()}#${new URLSearchParams([["game", id], ...filters])}`;
  try {
    await navigator.clipboard.writeText(link);
    button.className = "copied";
  } catch {
    // Plain http has no clipboard, and a browser may refuse it.
    prompt("", link);
  }
}
