// Keeps the draft in IndexedDB, which has room for a long list and a logo.
import { fromSaved, type Saved } from "./saved";

const DATABASE = "gamereel-studio";
const DRAFTS = "drafts";
const OPEN_WITHIN_MS = 4000;
/** Storage belongs to the origin, so the key keeps two studios on one host apart. */
const KEY = new URL("./", location.href).pathname;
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

  private async load(): Promise<Saved | undefined> {
    const drafts = this.database?.transaction(DRAFTS).objectStore(DRAFTS);
    const stored = drafts && (await resultOf(drafts.get(KEY)));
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
