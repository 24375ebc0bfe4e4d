// What the import is unsure of, with the first games as it would read them.
import type { Listing, Question } from "../answers";
import type { App } from "../app";
import { button, element } from "../dom";
import { anyText } from "../values";
import { fieldName, isKey, language, someOf, t } from "../words";
import { allOf, columnName, readingFacts, readingLinks, sheetChoice } from "./facts";

const GAMES_SHOWN = 5;
const FIELDS_SHOWN = 5;

export function questionText({ code, message, columns, examples }: Question, listing: Listing) {
  const key = `ask.${code}`;
  if (!isKey(key)) return element("p", { class: "problem warning", lang: "en" }, message);
  const meant = listing.columns.filter(({ number }) => columns.includes(number));
  const values = { columns: allOf(meant.map(columnName)), examples: someOf(examples) };
  return element("p", { class: "problem warning" }, t(key, values));
}

function firstGames({ games }: Listing): HTMLElement {
  const first = games.slice(0, GAMES_SHOWN);
  const fields = [...new Set(first.flatMap(Object.keys))].slice(0, FIELDS_SHOWN);
  const headings = fields.map((field) => element("th", { scope: "col" }, fieldName(field)));
  const rows = first.map((game) => {
    const texts = fields.map((field) => anyText(game[field], language()));
    return element("tr", {}, ...texts.map((text) => element("td", { dir: "auto" }, text)));
  });
  return element(
    "table",
    { class: "first-games" },
    element("caption", {}, t("ask.games", { count: games.length })),
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...rows),
  );
}

/** The first is the reading that is shown, which the yes accepts. */
function otherChoices(app: App, { choices }: Question): HTMLElement[] {
  return choices.slice(1).map(({ code, label, subject, columns, sheet }) => {
    const read = () => app.intake.choose({ ...(columns && { columns }), ...(sheet && { sheet }) });
    const key = `answer.${code}`;
    return button({ class: "button" }, read, isKey(key) ? t(key, { subject }) : label);
  });
}

export function questionForm(app: App, listing: Listing): HTMLElement {
  const { intake } = app;
  const name = intake.title;
  const cancel = button({ class: "button" }, () => intake.decline(), t("cancel"));
  if (listing.needs === "sheet") {
    const heading = element("h2", { tabindex: -1 }, t("list.sheet", { name }));
    const footer = element("footer", {}, cancel);
    return element("div", { class: "pointer asking" }, heading, sheetChoice(app, listing), footer);
  }
  const accept = () => intake.choose({ yes: true });
  const canAccept = listing.games.length > 0;
  return element(
    "div",
    { class: "pointer asking" },
    element("h2", { tabindex: -1 }, t("ask.title", { name })),
    ...listing.questions.map((question) => questionText(question, listing)),
    canAccept && firstGames(listing),
    element("dl", { class: "facts" }, ...readingFacts(app, listing)),
    element("div", { class: "line small" }, ...readingLinks(app, listing)),
    element(
      "footer",
      {},
      canAccept && button({ class: "button primary", id: "accept" }, accept, t("ask.yes")),
      ...listing.questions.flatMap((question) => otherChoices(app, question)),
      cancel,
    ),
  );
}
