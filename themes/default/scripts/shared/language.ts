import { find, root } from "./dom";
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

export function wireLanguageSwitch(onChange?: () => void): void {
  find<HTMLElement>("#language")?.addEventListener("click", () => {
    show(languages[languages.findIndex(([code]) => code === root.lang) + 1] ?? languages[0]);
    save("language", root.lang);
    onChange?.();
  });
}
