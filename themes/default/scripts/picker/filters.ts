// The filter controls. Their state is a query string, which is also how a link carries it.
import { find, findAll } from "../shared/dom";

const form = find<HTMLFormElement>("form");
const more = find<HTMLDetailsElement>("#more");
const inputs = findAll<HTMLInputElement>("input", form);
const kinds = findAll("[data-filter]");

let kind = "";

function showKind(wanted: string | null | undefined): void {
  kind = (kinds.some((chip) => chip.dataset.filter === wanted) && wanted) || "";
  for (const chip of kinds) chip.setAttribute("aria-pressed", `${chip.dataset.filter === kind}`);
}

const isSet = (input: HTMLInputElement): boolean =>
  input.type === "checkbox"
    ? input.checked
    : input.value.trim() !== "" && !input.validity.rangeUnderflow;

export function readFilters(): URLSearchParams {
  const active = inputs.filter(isSet).map((input) => [input.name, input.value]);
  return new URLSearchParams(kind ? [["kind", kind], ...active] : active);
}

/** Sets every control. What no control can hold is dropped. */
export function setFilters(filters = new URLSearchParams()): void {
  showKind(filters.get("kind"));
  for (const input of inputs) {
    if (input.type === "checkbox") input.checked = filters.getAll(input.name).includes(input.value);
    else input.value = filters.get(input.name) ?? "";
  }
  more.open ||= inputs.some(isSet);
}

export function showTally(remaining: number, shown: number, skipped: boolean): void {
  const active = inputs.filter(isSet).length;
  find("summary b").textContent = `${active || ""}`;
  for (const number of findAll("#tally b")) number.textContent = `${remaining}`;
  find("#reset").hidden = !(active || kind);
  find("#restore").hidden = !skipped;
  find(".bar").classList.toggle("empty", !shown);
}

export function wireFilters(onChange: () => void): void {
  form.oninput = onChange;
  form.onsubmit = (event) => event.preventDefault();
  for (const chip of kinds) {
    chip.onclick = () => {
      showKind(chip.dataset.filter);
      onChange();
    };
  }
  find("#reset").onclick = () => {
    setFilters();
    onChange();
    find("summary").focus(); // the button is gone now
  };
  addEventListener("keydown", (event) => {
    const isTyping = (event.target as HTMLElement).id === "search";
    if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping) return;
    event.preventDefault();
    more.open = true;
    find("#search").focus();
  });
}
