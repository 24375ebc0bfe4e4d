// The versions that a list or a fresh start has replaced.
import type { App, View } from "../app";
import { button, element, fill, find, whenChanged } from "../dom";
import type { Earlier } from "../saved";
import { language, t } from "../words";

function row(app: App, version: Earlier): HTMLElement {
  const region = navigator.languages.find((code) => code.startsWith(language()));
  const when = new Date(version.until).toLocaleString(region ?? language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const said = t("earlier.version", { count: version.games, when });
  const name = { class: "link", "aria-label": `${t("earlier.restore")}: ${said}` };
  const restore = button(name, () => app.restore(version), t("earlier.restore"));
  return element("li", { class: "line apart" }, element("span", {}, said), restore);
}

export function earlierView(app: App): View {
  find("#forget-earlier").addEventListener("click", () => {
    app.storage.setEarlier([]);
    app.update();
    find("#choose").focus();
  });
  const holder = find("#earlier-versions");
  holder.addEventListener("toggle", () => holder.scrollIntoView({ block: "nearest" }));
  const show = whenChanged((versions: Earlier[], _language: string) => {
    holder.hidden = !versions.length;
    fill(find("#earlier-versions ul"), ...versions.map((version) => row(app, version)));
  });
  return { update: () => show(app.storage.earlier, language()) };
}
