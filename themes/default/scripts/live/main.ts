// `gamereel serve` adds this to every page: it reloads when the page is no longer the one served.

/** Sends the stamps of all pages, on connecting and after every build. */
const EVENTS = "/.gamereel/events";

let events: EventSource | undefined;

function disconnect(): void {
  events?.close();
}

// A browser opens only six connections to a server, so tabs out of sight give theirs back.
function connect(): void {
  disconnect();
  if (document.hidden || !navigator.onLine) return;
  events = new EventSource(EVENTS);
  events.onmessage = ({ data }: MessageEvent<string>) => {
    if (!data.split(" ").some((stamp) => document.getElementById(stamp))) location.reload();
  };
}

for (const type of ["pageshow", "visibilitychange", "online"]) addEventListener(type, connect);
addEventListener("pagehide", disconnect);

export {};
