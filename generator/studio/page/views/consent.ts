// Says what a list would remove or overwrite, and waits for a yes.
import type { Listing, Loss, Way } from "../answers";
import type { App, View } from "../app";
import { button, element, fill, find, whenChanged } from "../dom";
import { fieldName, type Key, language, someOf, t, tOr } from "../words";
import { readingLinks, wayLink } from "./facts";
import { changeFact } from "./report";

const VALUES_SHOWN = 3;

const inWords = (value = "") => tOr(`flag.${value}`, value);

function examples({ code, count, examples }: Loss): string[] {
  if (code === "changed") {
    const said = examples.map(
      ({ name, before, after }) => `${name}: ${inWords(before)} → ${inWords(after)}`,
    );
    const rest = count - VALUES_SHOWN;
    return [...said.slice(0, VALUES_SHOWN), ...(rest > 0 ? [t("more", { count: rest })] : [])];
  }
  const names = examples.map(({ name, field }) =>
    code === "settings" ? tOr(`site.${field}`, `${field}`) : (name ?? ""),
  );
  return names.some(Boolean) ? [someOf(names.filter(Boolean), count)] : [];
}

function lossItem(loss: Loss): HTMLElement {
  const values = { count: loss.count, field: fieldName(loss.field ?? "") };
  const details = examples(loss).map((text) => element("p", { dir: "auto" }, text));
  return element("li", {}, element("b", {}, t(`loss.${loss.code}` as Key, values)), ...details);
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
    element("ul", {}, ...listing.losses.map(lossItem)),
    others.length > 0 && element("dl", { class: "facts" }, ...others.map(changeFact)),
    element("div", { class: "line small" }, ...ways, ...readingLinks(app, listing)),
    element(
      "footer",
      { class: "line" },
      button({ class: "button primary", id: "agree" }, () => intake.consent(), t("consent.yes")),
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
