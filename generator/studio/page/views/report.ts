// What became of a list: what was read, what was skipped and why, and what stays private.
import type { Listing, Problem, Tally, Way } from "../answers";
import type { App, View } from "../app";
import { button, element, fill, find, whenChanged } from "../dom";
import { icon } from "../icons";
import type { Edit } from "../model";
import { fieldName, language, named, t, tOr } from "../words";
import { link, readingFacts, readingLinks, tally, wayLink } from "./facts";
import { listProblem } from "./problem-text";

const NOTES_SHOWN = 50;
const OTHER_WAYS: Record<Listing["way"], Way[]> = {
  update: ["replace"],
  add: ["replace"],
  replace: [],
  prune: [],
  open: [],
};
const REMOVING_WAYS: Record<string, Way> = { left: "prune", unlisted: "trim" };

export function changeFact(change: Tally): HTMLElement {
  const field = fieldName(change.field ?? "");
  const term = change.code === "typed" ? t("change.typed", { field }) : undefined;
  return tally(term ?? tOr(`change.${change.code}`, change.code), change);
}

/** For values that were typed into a field whose column has become private. */
function clearingLink(app: App, field: string): HTMLElement {
  const clear = () => {
    const paths = (app.form?.games ?? []).map((_, at) => ["games", at, ...field.split(".")]);
    const filled = paths.filter((path) => app.valueAt(path));
    app.intake.dismiss();
    app.timeline.edit(filled.map((path): Edit => ({ op: "set", path, value: null })));
    app.say({ key: "toast.removed", values: { name: fieldName(field) }, offersUndo: true });
  };
  return button({ class: "link" }, clear, t("report.clear", { field: fieldName(field) }));
}

function actions(app: App, listing: Listing, isLatest: boolean): HTMLElement[] {
  const { met, basis } = app.intake.arrival ?? {};
  const removals = listing.changes.flatMap(({ code }) => REMOVING_WAYS[code] ?? []);
  const typed = listing.changes.filter(({ code }) => code === "typed");
  const canUndo = isLatest && !basis?.isSample && listing.text !== basis?.text;
  return [
    ...readingLinks(app, listing),
    ...typed.map(({ field }) => clearingLink(app, field ?? "")),
    ...removals.map((way) => wayLink(app, way)),
    ...(met?.isSample ? [] : OTHER_WAYS[listing.way].map((way) => wayLink(app, way))),
    ...(canUndo ? [link("undo", () => app.travel("undo"))] : []),
  ];
}

function notes(problems: Problem[]): HTMLElement {
  const summary = element("summary", {}, t("report.notes", { count: problems.length }));
  return element("details", {}, summary, ...problems.slice(0, NOTES_SHOWN).map(listProblem));
}

export function reportView(app: App): View {
  const holder = find("#report");
  const close = () => {
    app.intake.dismiss();
    app.update();
  };
  const show = whenChanged((listing: Listing | undefined, isLatest: boolean, _language: string) => {
    holder.hidden = !listing;
    if (!listing) return;
    const values = { name: app.intake.title, count: listing.games.length };
    const opened = listing.isReadBack ? "report.read-back" : "report.opened";
    const heading = t(listing.way === "open" ? opened : "report.read", values);
    const isSame = listing.way === "update" && !listing.changes.length && !listing.losses.length;
    const facts = [...listing.changes.map(changeFact), ...readingFacts(app, listing)];
    fill(
      holder,
      element("h2", { tabindex: -1 }, heading),
      button({ class: "round", ...named("close") }, close, icon("close")),
      isSame && element("p", {}, t("report.same")),
      !!listing.isReadBack && element("p", {}, t("report.lacking")),
      element("dl", { class: "facts" }, ...facts),
      listing.problems.length > 0 && notes(listing.problems),
      element("div", { class: "line" }, ...actions(app, listing, isLatest)),
    );
  });
  // The control that brought the list has gone from view, and the focus must not go with it.
  const announce = whenChanged((_lists: number) => holder.querySelector("h2")?.focus());
  return {
    update() {
      const { taken, listing: latest } = app.intake.arrival ?? {};
      const listing = latest === taken?.listing ? latest : undefined;
      const { text, edits } = app.timeline.step;
      show(listing, text === listing?.text && !edits.length, language());
      if (app.form && !holder.hidden) announce(app.intake.accepted);
    },
  };
}
