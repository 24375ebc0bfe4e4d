// The service worker. It keeps one complete, checked version of the site, and answers from that.
declare const self: ServiceWorkerGlobalScope;

/** The build puts this in front of the script. Addresses are relative to the site. */
declare const SITE: {
  version: string;
  /** Each page's stamp. A host may add to a page, so its bytes cannot be compared. */
  pages: Record<string, string>;
  /** Each other file's integrity hash, or "" for a picture, which a host may re-encode. */
  files: Record<string, string>;
  /** The stamp of the 404 page. */
  missing: string;
  /** Set by `gamereel serve`, where the cache is only for being offline. */
  networkFirst?: boolean;
};

const MISSING = "./404.html";

const { scope } = self.registration;
// Caches belong to the origin. An address holds no space, so no other site's names start like this.
const family = `gamereel ${scope} `;
const cacheName = family + SITE.version;
const paths = Object.keys({ ...SITE.pages, ...SITE.files });

/** An address as SITE spells it. One outside the site stays absolute, and so matches nothing. */
const pathOf = (url: string): string =>
  url
    .replace(/[?#].*/, "")
    .replace(/\/index\.html$/, "/")
    .replace(scope, "./");

/** A header left from the previous upload would block the page's own script or style. */
function isBlocked(html: string, policy: string | null): boolean | undefined {
  const hashes = html.match(/'sha256-.{44}'(?=[^<>]*require-trusted)/g);
  return policy?.includes("'sha256-") && hashes?.some((hash) => !policy.includes(hash));
}

async function download(path: string, stamp = SITE.pages[path]): Promise<[string, Response]> {
  const response = await fetch(path, { cache: "reload", integrity: SITE.files[path] });
  const body = await response.blob();
  const text = await body.text();
  const policy = response.headers.get("content-security-policy");
  const isFound = response.ok || path === MISSING;
  if (!isFound || (stamp && (!text.includes(stamp) || isBlocked(text, policy)))) {
    throw new Error(`${path} is not of this version`);
  }
  // A copy, because a page cannot be opened from a response that was redirected, and a 206 cannot
  // be stored. Some servers send whole files as one, and the stamp or the hash shows that it is.
  const status = path === MISSING ? 404 : 200;
  return [path, new Response(body, { status, headers: response.headers })];
}

/** Stores every file or none. After a failure, the browser tries again at its next check. */
async function store(): Promise<void> {
  const downloads = await Promise.all([
    ...paths.map((path) => download(path)),
    // A host may put a 404 page of its own there, and the site can do without.
    download(MISSING, SITE.missing).catch(() => {}),
  ]);
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map((entry) => entry && cache.put(...entry)));
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) {
    const stamp = SITE.pages[pathOf(client.url)];
    if (stamp) client.postMessage(stamp);
  }
}

const findStored = (path: string) => caches.match(path, { cacheName }).catch(() => {});

async function answer(event: FetchEvent, path: string): Promise<Response> {
  const stored = await findStored(path);
  if (stored) return SITE.networkFirst ? fetch(event.request).catch(() => stored) : stored;
  // Another site on the origin may have cleared every cache.
  event.waitUntil(store().catch(() => {}));
  return fetch(event.request);
}

/** The owner may have added files, so only the host knows that an address leads nowhere. */
function answerUnknown(request: Request, path: string): Response | Promise<Response> {
  if (SITE.pages[`${path}/`]) return Response.redirect(request.url.replace(/[?#]|$/, "/$&"));
  return fetch(request).catch(async () => (await findStored(MISSING)) ?? Response.error());
}

function main(): void {
  // An open page needs no further file, so a new worker need not wait for it to close.
  self.addEventListener("install", (event) =>
    event.waitUntil(store().then(() => self.skipWaiting())),
  );
  self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
  self.addEventListener("fetch", (event) => {
    const { request } = event;
    const path = pathOf(request.url);
    if (request.method !== "GET") return;
    if (paths.includes(path)) event.respondWith(answer(event, path));
    else if (request.mode === "navigate") event.respondWith(answerUnknown(request, path));
  });
}

main();

export {};
