// What makes a page an app: its service worker, and taking up new versions.
import { maybe } from "./dom";
import { siteUrl } from "./site";

declare global {
  var trustedTypes: { createPolicy<Rules>(name: string, rules: Rules): Rules } | undefined;
}

/** How often a page that stays in view looks for a new version. */
const CHECK_EVERY_MS = 3_600_000;

/** A folder on disk has no index page, and a browser refuses to read a manifest from there. */
function runFromDisk(): void {
  maybe("[rel=manifest]")?.remove();
  for (const link of document.links) link.href = link.href.replace(/^file:.*\/$/, "$&index.html");
}

/** Registers the service worker, and takes up a new version when the page is not busy. */
export function keepFresh(isBusy: () => boolean): void {
  const workers = navigator.serviceWorker;
  if (siteUrl.protocol === "file:") runFromDisk();
  else if (workers) {
    const rules = { createScriptURL: (_: string) => `${siteUrl}sw.js` };
    const script = (self.trustedTypes?.createPolicy("sw", rules) ?? rules).createScriptURL("");
    let isStale = false;

    const check = () => {
      if (document.hidden) return;
      if (isStale && !isBusy()) location.reload();
      workers
        .register(script)
        .then((registration) => registration.update())
        .catch(() => {}); // offline, or storage is blocked
    };
    // A worker that takes over names the stamp that this page has in its version.
    workers.addEventListener("message", ({ data }) => {
      isStale = !document.getElementById(data);
      check();
    });
    for (const event of ["pageshow", "visibilitychange", "hashchange"]) {
      addEventListener(event, check);
    }
    setInterval(check, CHECK_EVERY_MS);
  }
}
