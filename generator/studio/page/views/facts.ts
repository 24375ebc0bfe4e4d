// The import's report as terms and facts, and the links that ask for another reading.
import type { Column, Listing, Tally, Way } from "../answers";
import type { App } from "../app";
import { button, element } from "../dom";
import { canPoint } from "../intake";
import { fieldOf } from "../pointing";
import { fieldName, type Key, language, someOf, t, tOr } from "../words";

const COLUMNS_SHOWN = 10;

export const columnName = ({ heading, number }: Column): string =>
  heading || t("columns.number", { number });

export const fact = (term: string, ...said: (string | Node)[]): HTMLElement =>
  element("div", {}, element("dt", {}, term), element("dd", { dir: "auto" }, ...said));

export const link = (key: Key, act: () => void): HTMLElement =>
  button({ class: "link" }, act, t(key));

export const wayLink = (app: App, way: Way): HTMLElement =>
  link(`way.${way}` as Key, () => app.intake.useAs(way));

export const allOf = (names: string[]): string =>
  new Intl.ListFormat(language()).format(new Set(names));

export function tally(term: string, { count, names }: Tally, unit = "row"): HTMLElement {
  const numbered = (line: number) =>
    t(unit === "line" ? "yaml.line" : "report.row", { line: `${line}` });
  const said = names.map((name) => (typeof name === "number" ? numbered(name) : name));
  return fact(`${term} (${count.toLocaleString(language())})`, someOf(said, count));
}

/** A collection's export has some forty private columns, so the long form is folded. */
function columnNames(columns: Column[]): string | Node {
  const names = columns.map(columnName);
  if (columns.length > 1 && columns.every(({ heading }) => !heading)) {
    return t("report.numbers", { numbers: allOf(columns.map(({ number }) => `${number}`)) });
  }
  if (names.length <= COLUMNS_SHOWN) return allOf(names);
  return element("details", {}, element("summary", {}, someOf(names)), allOf(names));
}

function chips(labels: Record<string, string>, chosen: string | null, pick: (key: string) => void) {
  const chip = ([key, label]: [string, string]) =>
    button({ class: "button", "aria-pressed": `${key === chosen}` }, () => pick(key), label);
  return element("div", { class: "chips" }, ...Object.entries(labels).map(chip));
}

export function sheetChoice(app: App, { sheets, sheet, ok }: Listing): HTMLElement {
  const read = (name: string) =>
    app.intake.choose({ sheet: name, columns: undefined, pointed: false, yes: false });
  return chips(Object.fromEntries(sheets.map((name) => [name, name])), ok ? sheet : null, read);
}

/** Nobody knows their file's encoding, but everybody knows how their games are spelt. */
function spellingChoice(app: App, { spellings, encoding }: Listing): HTMLElement {
  const values = { name: encoding?.name ?? "", example: encoding?.example ?? "" };
  const summary = element("summary", {}, t("report.spelt", values));
  const read = (name: string) => app.intake.choose({ encoding: name });
  return element("details", {}, summary, chips(spellings, encoding?.name ?? null, read));
}

export function readingFacts(app: App, listing: Listing): HTMLElement[] {
  const { columns, skipped, unread, hidden, missing, sheets, encoding, unit } = listing;
  const isHidden = ({ number }: Column) => hidden.columns.includes(number);
  const used = columns.flatMap((column) => fieldOf(column, listing) ?? []).map(fieldName);
  const unused = columns.filter((column) => !fieldOf(column, listing) && !isHidden(column));
  const loans = columns.filter((column) => fieldOf(column, listing) === "available");
  const why = ({ code, reason }: Listing["skipped"][number]) => tOr(`skip.${code}`, reason);
  const leftEmpty = (one: Tally) => t("report.unread", { field: fieldName(one.field ?? "") });
  const facts = [
    ...skipped.map((one) => tally(t("report.skipped", { why: why(one) }), one, unit)),
    ...unread.map((one) => tally(leftEmpty(one), one, unit)),
    columns.length > 1 && used.length > 0 && fact(t("report.used"), allOf(used)),
    unused.length > 0 && fact(t("report.private"), columnNames(unused)),
    loans.length > 0 && fact(t("report.yes-no"), columnNames(loans)),
    columns.some(isHidden) && fact(t("report.hidden"), columnNames(columns.filter(isHidden))),
    missing.length > 0 && fact(t("report.missing"), allOf(missing.map(fieldName))),
    sheets.length > 1 && fact(t("report.sheet"), sheetChoice(app, listing)),
    encoding?.example && fact(t("report.encoding"), spellingChoice(app, listing)),
  ];
  return facts.filter((one) => !!one);
}

export function readingLinks(app: App, listing: Listing): HTMLElement[] {
  const { intake } = app;
  const hasHidden = listing.hidden.rows > 0 || listing.hidden.columns.length > 0;
  const links = [
    canPoint(listing) && link("report.columns", () => intake.point()),
    hasHidden && link("report.unhide", () => intake.choose({ hidden: true })),
  ];
  return links.filter((one) => !!one);
}
