// Keeps the draft in IndexedDB, which has room for a long list and a logo.
import { type Earlier, earlierFrom, fromSaved, type Saved } from "./saved";
import { isSameDraft } from "./timeline";

const DATABASE = "gamereel-studio";
const DRAFTS = "drafts";
const OPEN_WITHIN_MS = 4000;
/** Storage belongs to the origin, so the key keeps two studios on one host apart. */
const KEY = new URL("./", location.href).pathname;
const EARLIER_KEY = `${KEY} earlier`;
const MOST_EARLIER = 10;
const LANGUAGE_KEY = `${DATABASE}:language`;

export type StorageState = "working" | "blocked" | "newer";

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

export class DraftStorage {
  state: StorageState = "working";
  /** The newest first. */
  earlier: Earlier[] = [];
  /** Another tab has saved a draft. */
  onNews = (_: Saved) => {};
  private database?: IDBDatabase;
  private channel?: BroadcastChannel;

  async open(): Promise<Saved | undefined> {
    try {
      const opening = indexedDB.open(DATABASE);
      opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore(DRAFTS));
      const tooLate = new Promise<never>((_, reject) => setTimeout(reject, OPEN_WITHIN_MS));
      this.database = await Promise.race([resultOf(opening), tooLate]);
      this.channel = new BroadcastChannel(`${DATABASE}:${KEY}`);
      this.channel.addEventListener("message", async () => {
        const saved = await this.load();
        if (saved) this.onNews(saved);
      });
      return await this.load();
    } catch {
      this.database = undefined;
      this.state = "blocked";
      return undefined;
    }
  }

  /** A draft from a newer studio is never written over. */
  async save(saved: Saved, isNews: boolean): Promise<void> {
    if (!this.database || this.state === "newer") return;
    try {
      await this.put(KEY, saved);
      this.state = "working";
      if (isNews) this.channel?.postMessage(null);
    } catch {
      this.state = "blocked"; // or full
    }
  }

  keepEarlier(version: Earlier): void {
    const others = this.earlier.filter((one) => !isSameDraft(one, version));
    this.setEarlier([version, ...others].slice(0, MOST_EARLIER));
  }

  async setEarlier(versions: Earlier[]): Promise<void> {
    this.earlier = versions;
    if (!this.database || this.state === "newer") return;
    try {
      await this.put(EARLIER_KEY, versions);
    } catch {
      this.state = "blocked";
    }
  }

  private async load(): Promise<Saved | undefined> {
    const drafts = this.database?.transaction(DRAFTS).objectStore(DRAFTS);
    if (!drafts) return undefined;
    const [stored, earlier] = await Promise.all(
      [KEY, EARLIER_KEY].map((key) => resultOf(drafts.get(key))),
    );
    this.earlier = earlierFrom(earlier);
    const saved = stored === undefined ? undefined : fromSaved(stored);
    if (saved === "newer") this.state = "newer";
    else if (saved === "damaged") await this.put(`${KEY} damaged`, stored);
    else return saved;
    return undefined;
  }

  private put(key: string, value: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const transaction = (this.database as IDBDatabase).transaction(DRAFTS, "readwrite");
      transaction.objectStore(DRAFTS).put(value, key);
      transaction.addEventListener("complete", resolve);
      transaction.addEventListener("abort", reject);
      transaction.commit(); // at once, since the tab may be closing
    });
  }
}

export function rememberedLanguage(): string {
  try {
    return localStorage.getItem(LANGUAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

export function rememberLanguage(code: string): void {
  try {
    localStorage.setItem(LANGUAGE_KEY, code);
  } catch {
    // It lasts for this visit.
  }
}
