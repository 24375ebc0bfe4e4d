// The studio's own interface, in four languages.
import { de } from "../locales/de";
import { en, type Key, type Strings } from "../locales/en";
import { es } from "../locales/es";
import { fr } from "../locales/fr";
import { element, findAll, setAttributes, setText } from "./dom";

export type { Key };

export const STRINGS: Record<string, Strings> = { en, de, fr, es };
const NAMES_SHOWN = 5;
const root = document.documentElement;

export const language = (): string => root.lang;
export const isKey = (key: string): key is Key => key in en;

/** A string with two forms takes the one for `count`. */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  const forms = (STRINGS[root.lang] ?? en)[key];
  const isOne = () => new Intl.PluralRules(root.lang).select(values.count as number) === "one";
  const text = typeof forms === "string" ? forms : forms[isOne() ? 0 : 1];
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]?.toLocaleString(root.lang) ?? "");
}

/** For keys that come from gamereel's tables, which may grow before these strings do. */
export const tOr = (key: string, fallback: string): string => (isKey(key) ? t(key) : fallback);

/** An element whose text follows the language. */
export function worded<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, key: Key) {
  return element(tag, { "data-t": key }, t(key));
}

/** The attributes of a control that shows only a picture. */
export const named = (key: Key) => ({ "data-t-name": key, "aria-label": t(key), title: t(key) });

export function someOf(names: string[], count = names.length): string {
  const shown = names.slice(0, NAMES_SHOWN);
  const rest = count - shown.length;
  if (shown.length && rest) shown.push(t("more", { count: rest }));
  return new Intl.ListFormat(root.lang).format(shown);
}

/** As its speakers call it. */
export function languageName(code: string): string {
  try {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
  } catch {
    return code;
  }
}

/** For "players", or for "rules.de", which is a field in one language. */
export function fieldName(field: string): string {
  const [key = "", code] = field.split(".");
  const name = tOr(`field.${key}`, key);
  return code ? `${name} (${languageName(code)})` : name;
}

/** Takes the first of `wishes` that the studio speaks. */
export function speak(wishes: readonly string[]): void {
  const families = wishes.map((code) => code.slice(0, 2));
  root.lang = families.find((code) => code in STRINGS) ?? "en";
  for (const one of findAll("[data-t]")) setText(one, t(one.dataset.t as Key));
  for (const one of findAll("[data-t-name]")) setAttributes(one, named(one.dataset.tName as Key));
  for (const one of findAll("[data-t-example]")) {
    setAttributes(one, { placeholder: t(one.dataset.tExample as Key) });
  }
}
