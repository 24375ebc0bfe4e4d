// A problem in the studio's own words. gamereel's are English, and speak of the catalogue.
import type { Problem } from "../answers";
import type { App } from "../app";
import { element, fill } from "../dom";
import { anyText } from "../values";
import { isKey, type Key, language, t, tOr } from "../words";

export function missingLogo(app: App): string {
  const name = anyText(app.valueAt(["site", "logo"]), "");
  return name in app.timeline.step.files ? "" : name;
}

function keyOf(app: App, { path, severity, code }: Problem): Key {
  const [section, first, second] = path;
  const field = section === "site" ? first : second;
  const known = (...keys: string[]) => keys.find(isKey);
  if (severity === "warning") return known(`note.${code}`, `note.${field}`) ?? "note.other";
  if (section === "games" && !app.form?.games.length) return "how.games";
  if (section === "games" && (!second || second === "name")) {
    const isNamed = ["name", "builtin"].some((key) => app.valueAt([section, first ?? 0, key]));
    return isNamed ? "how.other" : "how.name";
  }
  if (field === "logo" && missingLogo(app)) return "logo.missing";
  return known(`how.${field}`) ?? "how.other";
}

/** `isApart`: it does not stand right below its field, so it names that. */
export function problemText(app: App, problem: Problem, isApart = false): HTMLElement {
  const field = isApart && problem.path.length > 2 && tOr(`field.${problem.path[2]}`, "");
  return element(
    "p",
    { class: `problem ${problem.severity}` },
    field && element("b", {}, `${field} `),
    t(keyOf(app, problem), { name: missingLogo(app), line: `${problem.line ?? 1}` }),
  );
}

/** Of a list or a download. In English, gamereel's message comes first, since it is more exact. */
export function listProblem({ severity, line, message, code }: Problem): HTMLElement {
  const key = `trouble.${code}`;
  const isEnglish = language() === "en";
  const original = element("span", { lang: "en" }, message);
  const folded = element("details", {}, element("summary", {}, t("trouble.original")), original);
  return element(
    "div",
    { class: `problem ${severity}` },
    line !== null && element("b", {}, `${t("yaml.line", { line: `${line}` })} `),
    isEnglish && `${message} `,
    t(isKey(key) ? key : `trouble.${severity}`),
    !isEnglish && !isKey(key) && folded,
  );
}

/** Redraws only for other words, since a screen reader speaks each change. */
export function showProblems(holder: HTMLElement, texts: HTMLElement[]): void {
  if (holder.textContent !== texts.map((text) => text.textContent).join("")) fill(holder, ...texts);
}
