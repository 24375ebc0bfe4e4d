// The 404 page is shown at any depth, so it has to look for the list that it belongs to.
import { find } from "../shared/dom";

/** How many folders from the domain's root a site is looked for. */
const MAX_DEPTH = 8;

async function holdsSite(folder: URL): Promise<boolean> {
  const response = await fetch(new URL("manifest.webmanifest", folder), { method: "HEAD" });
  // Some hosts answer every address with a page.
  return response.ok && !response.headers.get("content-type")?.includes("html");
}

async function findSite(link: HTMLAnchorElement): Promise<void> {
  const folders = location.pathname
    .split("/")
    .slice(0, -1)
    .slice(0, MAX_DEPTH + 1);
  // The deepest first, as one site may lie inside another.
  for (; folders.length; folders.pop()) {
    const folder = new URL(`${location.origin}${folders.join("/")}/`);
    if (await holdsSite(folder)) {
      link.href = folder.href;
      return;
    }
  }
}

const back = find<HTMLAnchorElement>("#back");
if (location.protocol === "file:") back.href = "index.html";
else {
  const search = findSite(back).catch(() => {}); // the link keeps the build's guess
  back.onclick = (click) => {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    search.then(() => location.assign(back.href));
  };
}
