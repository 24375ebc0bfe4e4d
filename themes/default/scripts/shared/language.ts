import { maybe, root } from "./dom";
import { load, save } from "./storage";

type Language = [code: string, direction: string, title: string];

const languages: Language[] = JSON.parse(root.dataset.languages as string);

function show(language: Language | undefined): void {
  if (language) [root.lang, root.dir, document.title] = language;
}

/** The remembered language, or else the browser's favourite of those that the site has. */
export function chooseLanguage(): void {
  const family = (code: string) => code.split("-")[0];
  for (const wanted of [load("language") ?? "", ...navigator.languages]) {
    const match =
      languages.find(([code]) => code === wanted) ??
      languages.find(([code]) => family(code) === family(wanted));
    show(match);
    if (match) return;
  }
}

/** The switch is a menu, or a button that steps to the next language. */
export function wireLanguageSwitch(onChange?: () => void): void {
  const control = maybe<HTMLSelectElement>("#language");
  if (!control) return;
  const take = (code: string | null | undefined) => {
    // Setting even the same language makes the browser style the whole page again.
    const other = languages.find((language) => language[0] === code && code !== root.lang);
    show(other);
    control.value = root.lang;
    if (other) onChange?.();
  };
  control.addEventListener(control.options ? "change" : "click", () => {
    const next = languages[languages.findIndex(([code]) => code === root.lang) + 1] ?? languages[0];
    take(control.options ? control.value : next?.[0]);
    save("language", root.lang);
  });
  // Another page of the site may have switched while this one was in the history or out of sight.
  for (const event of ["pageshow", "storage"])
    addEventListener(event, () => take(load("language")));
  take(root.lang);
}
