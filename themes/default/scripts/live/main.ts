// `gamereel serve` adds this to every page: it reloads when the page is no longer the one served.
import { find, maybe } from "../shared/dom";

/** Sends the stamp of what is served at a path, on connecting and after every build. */
const EVENTS = "/.gamereel/events";
const RECONNECT_MS = 500;
/** One failure may be the page itself leaving. */
const FAILURES_UNTIL_STOPPED = 2;
const FOLDED_WARNINGS = "gamereel:folded-warnings";

/** The event tells the page that its visitor did not ask for this, so it keeps search and filters. */
function reloadInPlace(): void {
  dispatchEvent(new Event("rebuilt"));
  location.reload();
}

function followServer(showStopped: (isStopped: boolean) => void): void {
  let events: EventSource | undefined;
  let retry: number | undefined;
  let failures = 0;

  const disconnect = () => {
    events?.close();
    clearTimeout(retry);
  };
  // `navigator.onLine` is no guide here: the server is usually on this very computer.
  const connect = () => {
    disconnect();
    // A browser opens only six connections to a server, so tabs out of sight give theirs back.
    if (document.hidden) return;
    events = new EventSource(`${EVENTS}?${location.pathname}`);
    events.addEventListener("message", ({ data }: MessageEvent<string>) => {
      failures = 0;
      showStopped(false);
      if (!document.getElementById(data)) reloadInPlace();
    });
    // Not every browser tries again by itself.
    events.addEventListener("error", () => {
      disconnect();
      showStopped(++failures >= FAILURES_UNTIL_STOPPED);
      retry = setTimeout(connect, RECONNECT_MS);
    });
  };
  for (const type of ["pageshow", "visibilitychange"]) addEventListener(type, connect);
  addEventListener("pagehide", disconnect);
}

/** Warnings that were folded away stay so, until there are others. */
function rememberFolding(warnings: HTMLDetailsElement): void {
  const text = `${warnings.textContent}`;
  try {
    warnings.open = sessionStorage.getItem(FOLDED_WARNINGS) !== text;
    warnings.addEventListener("toggle", () => {
      sessionStorage.setItem(FOLDED_WARNINGS, warnings.open ? "" : text);
    });
  } catch {} // storage is blocked
}

function main(): void {
  // Where a browser hides that the server takes visits, they would go to the real counter.
  maybe("[name=counter]")?.remove();
  const warnings = maybe<HTMLDetailsElement>("#warnings");
  if (warnings) rememberFolding(warnings);
  followServer((isStopped) => {
    find("#stopped").hidden = !isStopped;
  });
}

main();
