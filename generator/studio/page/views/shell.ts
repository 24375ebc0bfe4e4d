// What stands around the panels: the tabs, Undo and Redo, the languages, and the toast.
import type { App, Tab, Toast, View } from "../app";
import { element, fill, find, findAll, setAttributes, setText, whenChanged } from "../dom";
import { rememberLanguage } from "../storage";
import { language, languageName, STRINGS, speak, t } from "../words";

const TOAST_MS = 9000;
const TAB_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const options = (codes: string[]) =>
  codes.map((code) => element("option", { value: code, lang: code }, languageName(code)));

function tabs(app: App): () => void {
  const all = findAll("[role=tab]");
  const nameOf = (tab: HTMLElement) => tab.id.replace("tab-", "") as Tab;
  for (const [at, tab] of all.entries()) {
    tab.addEventListener("click", () => app.show(nameOf(tab)));
    tab.addEventListener("keydown", ({ key }) => {
      const next = key in TAB_STEPS && all.at((at + (TAB_STEPS[key] as number)) % all.length);
      if (!next) return;
      next.click();
      next.focus();
    });
  }
  find("#to-yaml").addEventListener("click", () =>
    app.reveal({ path: [], line: app.builder.errors[0]?.line ?? 1 }),
  );
  return () => {
    const { form } = app.timeline.step;
    const isLacking = ["games", "look"].includes(app.tab) && !(form && app.about);
    for (const tab of all) {
      const isOpen = nameOf(tab) === app.tab;
      setAttributes(tab, { "aria-selected": `${isOpen}`, tabindex: isOpen ? 0 : -1 });
      setAttributes(find(`#panel-${nameOf(tab)}`), { hidden: !isOpen, "data-lacking": isLacking });
    }
    find("#no-form").hidden = !isLacking || form !== null;
    find("#form-waiting").hidden = !isLacking || form === null;
    if (form !== undefined)
      setText(find("#count"), form?.games.length.toLocaleString(language()) ?? "");
  };
}

function undoing(app: App): () => void {
  for (const undo of findAll("#undo, #toast-undo")) {
    undo.addEventListener("click", () => app.travel("undo"));
  }
  find("#redo").addEventListener("click", () => app.travel("redo"));
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    // These two hold text that is not part of the draft, so the browser's own Undo is right.
    if ((key !== "z" && key !== "y") || (event.target as Element).matches("#paste, #find")) return;
    event.preventDefault();
    app.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  return () => {
    find("#undo").ariaDisabled = `${!app.timeline.canUndo}`;
    find("#redo").ariaDisabled = `${!app.timeline.canRedo}`;
  };
}

function languages(app: App): () => void {
  const own = find<HTMLSelectElement>("#language");
  fill(own, ...options(Object.keys(STRINGS)));
  own.value = language();
  own.addEventListener("change", () => {
    rememberLanguage(own.value);
    speak([own.value]);
    app.update();
  });
  const texts = find<HTMLSelectElement>("#text-language");
  texts.addEventListener("change", () => {
    app.chosenLanguage = texts.value;
    app.update();
  });
  const offer = whenChanged((codes: string) => fill(texts, ...options(codes.split(" "))));
  return () => {
    offer(app.languages.join(" "));
    texts.value = app.textLanguage;
    find("#text-languages").hidden = texts.length < 2 || !["games", "look"].includes(app.tab);
  };
}

function toasts(app: App): () => void {
  let timer = 0;
  let saidAt = app.timeline.stepCount;
  const show = whenChanged((toast?: Toast) => {
    clearTimeout(timer);
    saidAt = app.timeline.stepCount;
    find("#toast").classList.toggle("shown", !!toast);
    setText(find("#toast-text"), toast ? t(toast.key, toast.values) : "");
    if (toast) timer = setTimeout(() => app.say(), TOAST_MS);
  });
  return () => {
    show(app.toast);
    // After a further edit, Undo would take back that one.
    find("#toast-undo").hidden = !app.toast?.offersUndo || saidAt !== app.timeline.stepCount;
  };
}

export function shellView(app: App): View {
  const updates = [tabs, undoing, languages, toasts].map((wire) => wire(app));
  return {
    update() {
      for (const update of updates) update();
    },
  };
}
