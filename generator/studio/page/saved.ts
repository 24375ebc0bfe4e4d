// The stored form of a draft. docs/stored-formats.md describes it.
import type { Pages } from "./answers";
import { condensed, isFields } from "./model";
import type { Draft } from "./timeline";

export const VERSION = 1;
const OPS = ["set", "add", "remove", "move"];

export interface Saved extends Draft {
  version: number;
  /** The last preview, to show before Python has started. */
  pages: Pages;
}

export function toSaved(draft: Draft, pages: Pages = {}): Saved {
  return { version: VERSION, ...draftOf(draft), edits: condensed(draft.edits), pages };
}

/** Without whatever else a step or a stored draft has. */
export function draftOf({ text, edits, files, isSample, typedOver }: Draft): Draft {
  return { text, edits, files, isSample, ...(typedOver && { typedOver }) };
}

/** A draft as it was before a list, or a fresh start, took its place. */
export interface Earlier extends Saved {
  /** When, in milliseconds since 1970. */
  until: number;
  games: number;
}

/** Whatever cannot be read is left out, since the draft itself is stored apart. */
export function earlierFrom(stored: unknown): Earlier[] {
  return (Array.isArray(stored) ? stored : []).flatMap((one) => {
    const saved = fromSaved(one);
    if (typeof saved === "string" || !Number.isFinite(one.until)) return [];
    return { ...saved, until: one.until, games: Number(one.games) || 0 };
  });
}

const isTexts = (value: unknown) =>
  isFields(value) && Object.values(value).every((text) => typeof text === "string");

/** Only the text is needed. Whatever else is damaged is left out. */
export function fromSaved(stored: unknown): Saved | "newer" | "damaged" {
  const { version, text, edits, files, isSample, typedOver, pages } = Object(stored);
  if (version > VERSION) return "newer";
  if (version !== VERSION || typeof text !== "string") return "damaged";
  return {
    version,
    text,
    edits: Array.isArray(edits) && edits.every((edit) => OPS.includes(edit?.op)) ? edits : [],
    files: isTexts(files) ? files : {},
    isSample: isSample === true,
    ...(typeof typedOver === "string" && { typedOver }),
    pages: isTexts(pages) ? pages : {},
  };
}
