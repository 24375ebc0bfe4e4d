// Counts a page view, in GoatCounter's /count protocol. Only sites with a counter get this script.
import { maybe } from "../shared/dom";
import { siteUrl } from "../shared/site";

/** The path that a host forwards, and the Server-Timing entry by which it says so. */
const BEACON = "count";

function isForwarded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return !!visit?.serverTiming?.some(({ name }) => name === BEACON);
}

function count(): void {
  const address = isForwarded() ? BEACON : maybe<HTMLMetaElement>("[name=counter]")?.content;
  if (!address) return; // a site's own base template left it out
  const url = new URL(address, siteUrl);
  url.search = `${new URLSearchParams({
    p: location.pathname.replace(/\/index\.html$/, "/"),
    t: document.title,
    r: document.referrer,
    s: `${screen.width},${screen.height},${devicePixelRatio}`,
  })}`;
  // Unlike sendBeacon, this neither sends nor accepts cookies.
  fetch(url, { method: "POST", mode: "no-cors", credentials: "omit", keepalive: true }).catch(
    () => {},
  );
}

function main(): void {
  const { globalPrivacyControl } = navigator as { globalPrivacyControl?: boolean };
  if (!globalPrivacyControl && navigator.onLine && siteUrl.protocol !== "file:") {
    addEventListener("load", count);
  }
}

main();
