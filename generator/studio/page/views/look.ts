// The site's own settings: its words, languages, colours, pictures and parts.
import type { About } from "../answers";
import type { App, Tab, View } from "../app";
import { button, element, fill, find, pictureUrl, setAttributes, whenChanged } from "../dom";
import { isFields, type Path } from "../model";
import { anyText } from "../values";
import { type Key, languageName, t, tOr, worded } from "../words";
import { bringIntoView, fieldFor, group, type Part, problemsOf, textField, toggle } from "./fields";
import { logoField } from "./logo";
import { swatches } from "./swatches";
import type { TileDialog } from "./tile-dialog";

const TENZIES = "tenzies";

const fieldset = (legend: Key) => element("fieldset", {}, worded("legend", legend));

function wordsField(app: App, key: "title" | "description"): Part {
  const example = () => app.builder.site?.[key][app.textLanguage] ?? "";
  const path = () => ["site", key];
  const isStandIn = () => app.textLanguage === app.languages[0] && app.isFromSample(path());
  return textField(app, { path, holds: "TEXT", example, isStandIn });
}

function languages(app: App, about: About): Part {
  const path = ["site", "languages"];
  const chips = [...new Set([...about.languages, ...app.languages])].map((code) =>
    toggle("chip", {
      label: () => languageName(code),
      isOn: () => app.languages.includes(code),
      turn(isOn) {
        const next = isOn ? [...app.languages, code] : app.languages.filter((one) => one !== code);
        if (next.length) app.set(path, next);
        else app.say({ key: "toast.language" });
      },
    }),
  );
  const first = element("select", { "data-key": "languages" });
  first.addEventListener("change", () =>
    app.set(path, [...new Set([first.value, ...app.languages])]),
  );
  const label = element("label", { class: "line" }, worded("span", "site.first"), first);
  const offer = whenChanged((codes: string) => {
    fill(
      first,
      ...codes.split(" ").map((value) => element("option", { value }, languageName(value))),
    );
    label.hidden = first.length < 2;
  });
  return group(
    fieldset("site.languages"),
    group(element("div", { class: "chips" }), ...chips),
    { element: label, update: () => offer(app.languages.join(" ")) },
    problemsOf(app, () => path),
  );
}

function colour(app: App, token: "accent" | "page", colours: string[]): Part {
  const path = ["site", "colors", token];
  const row = swatches({
    name: `colors.${token}`,
    legend: `site.${token}`,
    colours,
    current() {
      const value = app.valueAt(path);
      return anyText(isFields(value) ? value.light : value, "") || undefined;
    },
    pick(picked, isSliding) {
      const others = Object.keys(app.valueAt(["site", "colors"]) ?? {}).some(
        (key) => key !== token,
      );
      app.set(picked || others ? path : ["site", "colors"], picked, isSliding);
    },
  });
  return group(
    element("div"),
    row,
    problemsOf(app, () => path),
  );
}

function appIcon(app: App, tiles: TileDialog): Part {
  const picture = element("img", { alt: "", class: "icon" });
  const choose = button(
    { class: "button", "data-key": "icon" },
    () => tiles.open(),
    worded("span", "icon.choose"),
  );
  const update = () => {
    const svg = app.builder.site?.icon;
    setAttributes(picture, { src: svg && pictureUrl(svg), hidden: !svg });
  };
  const row = { element: element("div", { class: "line" }, picture, choose), update };
  return group(
    fieldset("site.icon"),
    row,
    problemsOf(app, () => ["site", "icon"]),
  );
}

function parts(app: App, about: About): Part {
  const position = () => app.form?.games.findIndex((game) => game.builtin === TENZIES) ?? -1;
  const tenzies = toggle("switch", {
    label: () => t("site.tenzies"),
    isOn: () => position() >= 0,
    turn: (isOn) =>
      app.rearrange(
        isOn ? { op: "add", values: { builtin: TENZIES } } : { op: "remove", index: position() },
      ),
  });
  const path = ["site", "extras"];
  const has = (extra: string) =>
    anyText(app.valueAt(path) ?? extra, "")
      .toLowerCase()
      .includes(extra);
  const extras = about.extras.map((extra) =>
    toggle("switch", {
      label: () => tOr(`extra.${extra}`, extra),
      isOn: () => has(extra),
      turn(isOn) {
        const next = about.extras.filter((one) => (one === extra ? isOn : has(one)));
        app.set(path, next.length === about.extras.length ? null : next);
      },
    }),
  );
  return group(
    fieldset("site.parts"),
    tenzies,
    ...extras,
    problemsOf(app, () => path),
  );
}

/** Its fields are made once gamereel has said what there is to choose from. */
export function settingsView(app: App, tab: Tab, make: (about: About) => Part[]): View {
  const holder = find(`#panel-${tab} .settings`);
  let fields: Part | undefined;
  const made = () => {
    if (app.about && app.form) fields ??= group(holder, ...make(app.about));
    return app.form && fields;
  };
  return {
    update() {
      if (app.tab === tab) made()?.update();
    },
    reveal([section, ...keys]: Path) {
      const field = section === "site" && made() && fieldFor(holder, keys);
      if (!field) return false;
      app.show(tab);
      bringIntoView(field);
      return true;
    },
  };
}

export function lookView(app: App, tiles: TileDialog): View {
  const pair = (...both: Part[]) => group(element("div", { class: "pair" }), ...both);
  const example = () => "club@example.org";
  return settingsView(app, "look", (about) => [
    wordsField(app, "title"),
    wordsField(app, "description"),
    pair(colour(app, "accent", about.accents), colour(app, "page", about.grounds)),
    pair(logoField(app), appIcon(app, tiles)),
    languages(app, about),
    parts(app, about),
    textField(app, { path: () => ["site", "suggest"], holds: "LINK", example }),
  ]);
}

export function onlineView(app: App): View {
  const example = () => "https://…";
  return settingsView(app, "online", () => [
    textField(app, { path: () => ["site", "url"], holds: "LINK", example }),
  ]);
}
