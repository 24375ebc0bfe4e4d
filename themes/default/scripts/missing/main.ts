// The 404 page is shown at any depth, so it has to look for the list that it belongs to.
import { find, maybe, onPress, root } from "../shared/dom";
import { chooseLanguage } from "../shared/language";
import { siteUrl } from "../shared/site";
import { load } from "../shared/storage";

/** How many folders from the domain's root a site is looked for. */
const MAX_DEPTH = 8;

/** The deepest first, as one site may lie inside another. */
function foldersAbove(): string[] {
  const names = location.pathname
    .split("/")
    .slice(0, -1)
    .slice(0, MAX_DEPTH + 1);
  return names.map((_, depth) => `${names.slice(0, depth + 1).join("/")}/`).reverse();
}

/** Offline, only the site's own worker answers, and only to a GET. */
async function holdsSite(folder: string): Promise<boolean> {
  const response = await fetch(`${location.origin}${folder}manifest.webmanifest`).catch(() => {});
  // Some hosts answer every address with a page.
  return !!response?.ok && !response.headers.get("content-type")?.includes("html");
}

/** Shows the page as the visitor has set up the site in `folder`. Tells whether they have. */
function takeChoices(folder: string): boolean {
  siteUrl.pathname = folder; // by which storage keeps sites apart
  const scheme = load("scheme");
  if (scheme) root.dataset.scheme = scheme;
  else delete root.dataset.scheme;
  chooseLanguage();
  maybe("[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
  return !!(scheme || load("language"));
}

async function findSite(link: HTMLAnchorElement): Promise<void> {
  for (const folder of foldersAbove()) {
    if (await holdsSite(folder)) {
      link.href = location.origin + folder;
      takeChoices(folder);
      return;
    }
  }
}

function main(): void {
  const back = find<HTMLAnchorElement>("#back");
  // A good guess for the first paint, since asking the host takes a while.
  foldersAbove().some(takeChoices);
  if (location.protocol === "file:") {
    back.href = "index.html";
    return;
  }
  const search = findSite(back); // if that finds none, the link keeps the build's guess
  onPress(back, (click) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    search.then(() => location.assign(back.href));
  });
}

main();
