// The fields of a game that have no column in the table, and its place in the list.
import type { About } from "../answers";
import type { App } from "../app";
import { element } from "../dom";
import { anyText } from "../values";
import { t, tOr, worded } from "../words";
import { group, type Part, problemsOf, textField, toggle } from "./fields";
import type { RowActions } from "./game-row";

export const COLUMNS = ["name", "players", "minutes", "kind"];
/** The long ones go first and last, and the short ones side by side between them. */
const FIRST = ["available", "text", "url", "video", "tags", "where", "age", "best", "weight"];
const YES = /^(y|yes|true|on|ja|1)$/i;

function modes(app: App, about: About, index: () => number): Part {
  const path = () => ["games", index(), "mode"];
  const chosen = () => anyText(app.valueAt(path()), "").toLowerCase();
  const chips = about.modes.map((mode) =>
    toggle("chip", {
      label: () => tOr(`mode.${mode}`, mode),
      isOn: () => chosen().includes(mode),
      turn(isOn) {
        const next = about.modes.filter((one) => (one === mode ? isOn : chosen().includes(one)));
        app.set(path(), next.length > 1 ? next : (next[0] ?? null));
      },
    }),
  );
  const fieldset = element("fieldset", { class: "wide" }, worded("legend", "field.mode"));
  return group(
    fieldset,
    group(element("div", { class: "chips" }), ...chips),
    problemsOf(app, path),
  );
}

function flag(app: App, key: string, isOnByDefault: boolean, index: () => number): Part {
  const path = () => ["games", index(), key];
  const control = toggle("switch", {
    label: () => tOr(`field.${key}`, key),
    isOn() {
      const typed = anyText(app.valueAt(path()), "");
      return typed ? YES.test(typed) : isOnByDefault;
    },
    turn(isOn) {
      const word = isOn ? "yes" : "no";
      app.set(path(), isOn === isOnByDefault ? null : word);
    },
  });
  return group(element("div", { class: "wide" }), control, problemsOf(app, path));
}

function place(app: App, index: () => number, actions: RowActions): Part {
  const position = element("input", { type: "number", min: 1, class: "position" });
  position.addEventListener("change", () => {
    if (position.value) actions.move(index(), Math.round(+position.value) - 1, ".position");
  });
  return {
    element: element(
      "label",
      { class: "line wide small" },
      worded("span", "games.position"),
      position,
    ),
    update() {
      position.max = `${app.form?.games.length}`;
      if (position !== document.activeElement) position.value = `${index() + 1}`;
    },
  };
}

export function gameDetails(
  app: App,
  about: About,
  index: () => number,
  actions: RowActions,
): Part {
  const rank = (key: string) => (FIRST.includes(key) ? FIRST.indexOf(key) : FIRST.length);
  const fields = about.fields
    .filter(({ key }) => !COLUMNS.includes(key))
    .sort((one, other) => rank(one.key) - rank(other.key))
    .map(({ key, holds, isOnByDefault }) => {
      if (holds === "MODES") return modes(app, about, index);
      if (holds === "FLAG") return flag(app, key, isOnByDefault, index);
      const example = () => tOr(`example.${key}`, "");
      return textField(app, { path: () => ["games", index(), key], holds, example });
    });
  const holder = element("div", {
    class: "details",
    role: "group",
    "aria-label": t("games.details"),
  });
  return group(holder, ...fields, place(app, index, actions));
}
