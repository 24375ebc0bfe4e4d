// The panel and the kinds, and the line that shows what is chosen and how many games remain.
import {
  create,
  findAll,
  maybe,
  onPress,
  onSinglePress,
  showIf,
  spoken,
} from "../../scripts/shared/dom";
import type { Picker } from "../picker/part";
import { chooseKind, chosenKind, inputs, isChoice, isSet, isUnread, kindButtons } from "./controls";

export function wireFilters(picker: Picker): void {
  const panel = maybe("#more");

  function filterBy(keys: string[][]): void {
    picker.filterBy(keys);
    maybe("#more summary")?.focus({ preventScroll: true }); // the pressed button is gone
  }

  /** A button that names a filter and takes it off. */
  function chip(words: string, key: string, value?: string): HTMLElement {
    const button = create("button", words);
    button.type = "button";
    button.ariaLabel = `${spoken(maybe("#remove"))} ${words}`;
    onSinglePress(button, () =>
      filterBy([...picker.filters].filter((pair) => pair[0] !== key || pair[1] !== value)),
    );
    return button;
  }

  function showChosen(): void {
    const kind = chosenKind();
    const set = inputs().filter(isSet);
    const chips = set.map((input) => {
      const label = spoken(input.closest("label"));
      return chip(isChoice(input) ? label : `${label} ${input.value}`, input.name, input.value);
    });
    if (kind) chips.unshift(chip(spoken(kind), "kind", kind.dataset.filter));
    maybe("#chosen")?.replaceChildren(...chips);
    maybe("#more>summary b")?.replaceChildren(`${set.length || ""}`);
    showIf(maybe("#reset"), chips.length);
  }

  picker.on("refresh", (filters) => {
    showChosen();
    for (const asker of findAll("[data-asks]")) {
      asker.dataset.answer = filters.get(asker.dataset.asks as string) ?? "";
    }
    for (const input of findAll<HTMLInputElement>("[inputmode=numeric]")) {
      input.ariaInvalid = `${isUnread(input)}`;
    }
    for (const count of findAll("#tally b")) count.textContent = `${picker.pool.length}`;
    maybe("#none")?.parentElement?.classList.toggle("empty", !picker.listed.length);
  });
  panel?.addEventListener("input", picker.refilter);
  // A panel that unfolds below the screen's edge looks like one that did not.
  onPress(maybe("#more summary"), ({ target }) => {
    if ((target as Element).closest("[data-asks]")) return;
    requestAnimationFrame(() => panel?.scrollIntoView({ block: "nearest" }));
  });
  addEventListener("change", ({ target }) => {
    if (isUnread(target as HTMLInputElement)) picker.notify(maybe("#unread"));
  });
  for (const button of kindButtons()) {
    onPress(button, () => {
      chooseKind(button.dataset.filter);
      picker.refilter();
    });
  }
  onPress(maybe("#reset"), () => filterBy([]));
}
