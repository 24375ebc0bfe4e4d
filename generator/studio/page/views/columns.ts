// Asks which column holds what. Each shows some of its cells, and all others stay private.
import type { Column, Listing } from "../answers";
import type { App } from "../app";
import { button, element, setText } from "../dom";
import { clashes, columnsOption, fieldOf, isName } from "../pointing";
import { fieldName, languageName, t } from "../words";
import { columnName } from "./facts";
import { questionText } from "./question";

const option = (value: string) => element("option", { value }, fieldName(value));

/** The fields, and then the texts in each language, those of this list and this site first. */
function menu(app: App, shown: string[]): HTMLSelectElement {
  const { columnFields = [], translatable = [], languages = [] } = app.about ?? {};
  const inList = shown.flatMap((field) => field.split(".").slice(1));
  const groups = [...new Set([...inList, ...app.languages, ...languages])].map((code) => {
    const options = translatable.map((field) => option(`${field}.${code}`));
    return element("optgroup", { label: languageName(code) }, ...options);
  });
  const unused = element("option", { value: "" }, t("columns.private"));
  return element("select", {}, unused, ...columnFields.map(option), ...groups);
}

function card(column: Column, template: HTMLSelectElement, field: string) {
  const select = template.cloneNode(true) as HTMLSelectElement;
  select.dataset.column = `${column.number}`;
  select.value = field;
  const samples = column.samples.map((sample) => element("li", { dir: "auto" }, sample));
  const label = element("label", {}, element("b", { dir: "auto" }, columnName(column)), select);
  return { select, element: element("li", {}, label, element("ul", {}, ...samples)) };
}

export function columnPointer(app: App, listing: Listing): HTMLElement {
  const { intake } = app;
  const columns = listing.columns.filter(({ number }) => !listing.hidden.columns.includes(number));
  const shown = columns.map((column) => fieldOf(column, listing) ?? "");
  // What has taken a remembered column's place is published only when a person says so.
  const moved = listing.questions.flatMap((one) =>
    one.code === "columns-moved" ? one.columns : [],
  );
  const template = menu(app, shown);
  const cards = columns.map((column, at) =>
    card(column, template, moved.includes(column.number) ? "" : (shown[at] ?? "")),
  );
  const grid = element("ul", { class: "columns" }, ...cards.map((one) => one.element));
  const problem = element("p", { class: "problem error", role: "alert" });
  const mark = () => {
    for (const one of cards) one.element.classList.toggle("used", !!one.select.value);
  };
  grid.addEventListener("change", ({ target }) => {
    const { value } = target as HTMLSelectElement;
    for (const { select } of cards) {
      if (select !== target && clashes(select.value, value)) select.value = "";
    }
    setText(problem, "");
    mark();
  });
  mark();

  function use(): void {
    const chosen = cards.map(({ select }) => select.value);
    if (!chosen.some(isName)) {
      setText(problem, t("columns.name"));
      return;
    }
    const { earlier } = intake.arrival ?? {};
    const before = earlier ? earlier.columns.map((one) => fieldOf(one, earlier) ?? "") : [];
    const answer = {
      columns: columnsOption(columns, [...before, ...shown], chosen),
      pointed: true,
    };
    // The questions stand above the menus, so this answers them.
    intake.choose(listing.needs ? { ...answer, yes: true } : answer);
  }

  return element(
    "div",
    { class: "pointer" },
    element("h2", { tabindex: -1 }, t("columns.title")),
    element("p", { class: "muted" }, t("columns.help", { name: intake.title })),
    ...listing.questions.map((question) => questionText(question, listing)),
    grid,
    element(
      "footer",
      {},
      button({ class: "button primary", id: "use-columns" }, use, t("columns.use")),
      button({ class: "button" }, () => intake.decline(), t("cancel")),
      problem,
    ),
  );
}
