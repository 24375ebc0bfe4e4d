// Inputs that show one value of the catalogue, and write each change back.
import type { App } from "../app";
import { element, setAttributes, setText } from "../dom";
import type { Path } from "../model";
import { anyText, isMultiline, saysTheSame, shown, type Wording, written } from "../values";
import { tOr } from "../words";
import { problemText, showProblems } from "./problem-text";

export interface Part<Element extends HTMLElement = HTMLElement> {
  element: Element;
  update(): void;
}

export interface Binding {
  /** A row's position changes, so the path is asked for each time. */
  path(): Path;
  holds: string;
  example?(): string;
  /** The value is only a stand-in, so its translations go with it. */
  isStandIn?(): boolean;
}

const keyOf = (path: Path) => path.slice(path[0] === "site" ? 1 : 2).join(".");
const idOf = (path: Path) => path.join("-");

export function textInput(app: App, { path, holds, example, isStandIn }: Binding): Part {
  const input = isMultiline(holds) ? element("textarea", { rows: 3 }) : element("input");
  setAttributes(input, { autocomplete: "off", dir: "auto", "data-key": keyOf(path()) });
  if (holds === "LINK") setAttributes(input, { inputmode: "url", autocapitalize: "off" });
  if (holds === "DAY") setAttributes(input, { type: "date" });
  if (holds === "KIND") setAttributes(input, { list: "kinds" });
  const wording = (): Wording => {
    return { holds, language: app.textLanguage, defaultLanguage: app.languages[0] as string };
  };
  let isBeingTyped = false;
  input.addEventListener("input", () => {
    const old = isStandIn?.() ? undefined : app.valueAt(path());
    const [below, value] = written(input.value, old, wording());
    isBeingTyped = true;
    const target = [...path(), ...below];
    if (keyOf(path()) === "name") app.rename(target, value, idOf(path()));
    else app.timeline.edit([{ op: "set", path: target, value }], idOf(path()));
    isBeingTyped = false;
  });
  return {
    element: input,
    update() {
      const value = app.valueAt(path());
      const text = shown(value, wording());
      const isUndisturbed = input === document.activeElement && saysTheSame(input.value, text);
      if (!isBeingTyped && !isUndisturbed && input.value !== text) input.value = text;
      const hasError = app.problemsAt(path()).some(({ severity }) => severity === "error");
      setAttributes(input, {
        // A text that is not translated falls back to another language.
        placeholder: anyText(value, wording().defaultLanguage) || example?.() || undefined,
        "aria-invalid": hasError && "true",
      });
    },
  };
}

/** Where the problems of the field at `path` are told. */
export function problemsOf(app: App, path: () => Path): Part {
  const holder = element("div", { class: "problems", "aria-live": "polite" });
  const texts = () => app.problemsAt(path()).map((problem) => problemText(app, problem));
  return { element: holder, update: () => showProblems(holder, texts()) };
}

/** An input with its label above it, and its problems below. */
export function textField(app: App, binding: Binding): Part {
  const input = textInput(app, binding);
  const problems = problemsOf(app, binding.path);
  const key = keyOf(binding.path());
  const name = element("span");
  const label = element("label", {}, name, input.element);
  return {
    element: element(
      "div",
      { class: "field", "data-holds": binding.holds },
      label,
      problems.element,
    ),
    update() {
      const id = `${idOf(binding.path())}-problems`;
      setText(name, tOr(`${binding.path()[0] === "site" ? "site" : "field"}.${key}`, key));
      setAttributes(problems.element, { id });
      setAttributes(input.element, { "aria-describedby": id });
      input.update();
      problems.update();
    },
  };
}

interface Toggle {
  label(): string;
  isOn(): boolean;
  turn(isOn: boolean): void;
}

/** A checkbox that looks like a chip, or like a switch. */
export function toggle(look: "chip" | "switch", { label, isOn, turn }: Toggle): Part {
  const input = element("input", { type: "checkbox", role: look === "switch" && "switch" });
  const name = element("span");
  input.addEventListener("change", () => turn(input.checked));
  return {
    element: element("label", { class: look }, input, name),
    update() {
      setText(name, label());
      input.checked = isOn();
    },
  };
}

export function group(holder: HTMLElement, ...parts: Part[]): Part {
  holder.append(...parts.map((part) => part.element));
  return {
    element: holder,
    update() {
      for (const part of parts) part.update();
    },
  };
}

/** Tells whether `within` has a field for the keys, or for the start of them. */
export function fieldFor(within: Element, keys: Path): HTMLElement | undefined {
  const wanted = `${keys.join(".")}.`;
  const fields = [...within.querySelectorAll<HTMLElement>("[data-key]")];
  return fields.find((field) => wanted.startsWith(`${field.dataset.key}.`));
}

export function bringIntoView(field: HTMLElement): void {
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: "center" });
}
