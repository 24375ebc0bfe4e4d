// Asks which column holds what. Each shows some of its cells, and all others stay private.
import type { Column, Listing } from "../answers";
import type { App } from "../app";
import { button, element, setText } from "../dom";
import { t, tOr, worded } from "../words";

/** An import that is not told otherwise goes on skipping rows by these. */
const FILTERS = ["own", "expansion", "base"];

export const columnName = ({ heading, number }: Column): string =>
  heading || t("columns.number", { number });

/** "players" says what "min-players" and "max-players" say together. */
const wholeOf = (field: string) => field.replace(/^(min|max)-/, "");
const clashes = (one: string, other: string) =>
  one === other || wholeOf(one) === other || one === wholeOf(other);

function card(column: Column, fields: string[], chosen: string) {
  const options = fields.map((value) => element("option", { value }, tOr(`field.${value}`, value)));
  const unused = element("option", { value: "" }, t("columns.private"));
  const select = element("select", { "data-column": column.number }, unused, ...options);
  select.value = chosen;
  const samples = column.samples.map((sample) => element("li", { dir: "auto" }, sample));
  const label = element("label", {}, element("b", { dir: "auto" }, columnName(column)), select);
  return { select, element: element("li", {}, label, element("ul", {}, ...samples)) };
}

export function columnPointer(app: App, listing: Listing): HTMLElement {
  const fields = app.about?.columnFields ?? [];
  // Where a game is may be who has it, so that is published only when a person says so.
  const guess = ({ guess }: Column) => (listing.ok || guess === "where" ? null : guess);
  const cards = listing.columns.map((one) => card(one, fields, one.field ?? guess(one) ?? ""));
  const grid = element("ul", { class: "columns" }, ...cards.map((one) => one.element));
  const problem = element("p", { class: "problem error", role: "alert" });
  const mark = () => {
    for (const one of cards) one.element.classList.toggle("used", !!one.select.value);
  };
  grid.addEventListener("change", ({ target }) => {
    const { value } = target as HTMLSelectElement;
    for (const { select } of cards)
      if (select !== target && clashes(select.value, value)) select.value = "";
    setText(problem, "");
    mark();
  });
  mark();

  function confirm(): void {
    const used = cards.filter(({ select }) => select.value);
    const answer = Object.fromEntries(
      used.map(({ select }) => [select.value, select.dataset.column]),
    );
    setText(problem, answer.name ? "" : t("columns.name"));
    if (!answer.name) return;
    const wishes = { ...Object.fromEntries(FILTERS.map((field) => [field, ""])), ...answer };
    app.intake.choose({
      withdraws: listing.ok,
      columns: Object.entries(wishes)
        .map((wish) => wish.join("="))
        .join(),
    });
  }

  return element(
    "div",
    { class: "pointer" },
    element("h2", { tabindex: -1 }, t("columns.title")),
    element("p", { class: "muted" }, t("columns.help", { name: app.intake.title })),
    grid,
    element(
      "footer",
      {},
      button(
        { class: "button primary", id: "use-columns" },
        confirm,
        worded("span", "columns.use"),
      ),
      button({ class: "button" }, () => app.intake.point(false), worded("span", "cancel")),
      problem,
    ),
  );
}
