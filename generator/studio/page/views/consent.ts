// Says what a list would publish, remove or overwrite, and waits for a yes.
import type { Listing, Loss, Way } from "../answers";
import type { App, View } from "../app";
import { button, element, fill, find, whenChanged } from "../dom";
import { canPoint } from "../intake";
import { columnsOption, feeds } from "../pointing";
import { fieldName, type Key, language, someOf, t, tOr } from "../words";
import { allOf, columnName, readingLinks, wayLink } from "./facts";
import { changeFact } from "./report";

const VALUES_SHOWN = 3;

const inWords = (value = "") => tOr(`flag.${value}`, value);

function examples({ code, count, examples }: Loss): string[] {
  if (code === "changed" || code === "public") {
    const said = examples.map(
      ({ name, before, after }) =>
        `${name}: ${before ? `${inWords(before)} → ` : ""}${inWords(after)}`,
    );
    const rest = count - VALUES_SHOWN;
    return [...said.slice(0, VALUES_SHOWN), ...(rest > 0 ? [t("more", { count: rest })] : [])];
  }
  const names = examples.map(({ name, field }) =>
    code === "settings" ? tOr(`site.${field}`, `${field}`) : (name ?? ""),
  );
  return names.some(Boolean) ? [someOf(names.filter(Boolean), count)] : [];
}

function lossItem(loss: Loss, listing: Listing): HTMLElement {
  const field = fieldName(loss.field ?? "");
  const columns = listing.columns.filter((column) => feeds(column.field, loss.field));
  const values = { count: loss.count, field, column: allOf(columns.map(columnName)) || field };
  const details = examples(loss).map((text) => element("p", { dir: "auto" }, text));
  return element("li", {}, element("b", {}, t(`loss.${loss.code}` as Key, values)), ...details);
}

/** Reads the list again, without the columns that would become public. */
function keepingPrivate(app: App, listing: Listing): HTMLElement | false {
  const { columns, losses } = listing;
  const fields = losses.filter(({ code }) => code === "public").map(({ field }) => field);
  const shown = columns.map(({ field }) => field ?? "");
  const chosen = shown.map((field) => (fields.some((one) => feeds(field, one)) ? "" : field));
  if (!canPoint(listing) || `${chosen}` === `${shown}`) return false;
  const keep = () =>
    app.intake.choose({ columns: columnsOption(columns, shown, chosen), pointed: true });
  return button({ class: "button", id: "keep-private" }, keep, t("columns.private"));
}

/** What loses less. It is not offered for a correction, which would then be lost itself. */
function gentlerWays(app: App, { way }: Listing): Way[] {
  const { taken, earlier } = app.intake.arrival ?? {};
  return taken || earlier || way === "open" || way === "add" ? [] : ["add"];
}

function content(app: App, listing: Listing): HTMLElement {
  const { intake } = app;
  const others = listing.changes.filter(({ code }) => code === "added" || code === "typed");
  const ways = gentlerWays(app, listing).map((way) => wayLink(app, way));
  return element(
    "div",
    { class: "consent" },
    element("h2", { id: "consent-title", tabindex: -1, autofocus: true }, t("consent.title")),
    element("p", { class: "muted" }, t("consent.help", { name: intake.title })),
    element("ul", {}, ...listing.losses.map((loss) => lossItem(loss, listing))),
    others.length > 0 && element("dl", { class: "facts" }, ...others.map(changeFact)),
    element("div", { class: "line small" }, ...ways, ...readingLinks(app, listing)),
    element(
      "footer",
      { class: "line" },
      button({ class: "button primary", id: "agree" }, () => intake.consent(), t("consent.yes")),
      keepingPrivate(app, listing),
      button({ class: "button", id: "decline" }, () => intake.decline(), t("cancel")),
    ),
  );
}

export function consentView(app: App): View {
  const dialog = find<HTMLDialogElement>("#consent");
  dialog.addEventListener("close", () => {
    if (app.intake.proposal && !dialog.open) app.intake.decline();
  });
  const show = whenChanged((listing: Listing | undefined, _language: string) => {
    fill(dialog, listing && content(app, listing));
    if (!listing) dialog.close();
    else if (!dialog.open) dialog.showModal();
  });
  return { update: () => show(app.intake.proposal, language()) };
}
