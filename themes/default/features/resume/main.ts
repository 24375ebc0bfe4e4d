// Takes a visit up where it left off: after Tenzies, Back, a reload or an update.

import { findAll, maybe } from "../../scripts/shared/dom";
import { part, REBUILT, STARTED } from "../picker/part";
import { loadVisit, saveVisit, type Visit } from "./visit";

part((picker) => {
  const panel = maybe<HTMLDetailsElement>("#more");
  const withId = (id?: string) => picker.games.find((game) => game.id === id);
  const byId = (id?: string) => document.getElementById(id as string);
  let visit = loadVisit();
  let pressOnReturn: string | undefined;

  function placeOnScreen(): Visit[1] {
    const topOf = (card: Element) => card.getBoundingClientRect().top;
    const card = findAll("[data-game]").find((one) => topOf(one) > 0);
    return card && scrollY ? [card.dataset.game as string, topOf(card)] : undefined;
  }

  function resume([winner, place, filters, isPanelOpen, focus, press, choices]: Visit): void {
    const anchor = withId(place?.[0]);
    picker.filterBy([...picker.filters, ...new URLSearchParams(filters)]);
    if (panel && isPanelOpen) panel.open = true;
    picker.putBack(withId(winner));
    picker.choices = choices;
    byId(focus)?.focus({ preventScroll: true });
    if (place && anchor && picker.listed.includes(anchor))
      picker.shelves.scrollTo(anchor, place[1]);
    addEventListener(STARTED, () => byId(press)?.click());
  }

  picker.on("link", (link) => {
    if (visit && !`${link}`) resume(visit);
    visit = undefined;
  });
  addEventListener(REBUILT, (event) => {
    pressOnReturn = (event as CustomEvent).detail ?? "";
  });
  addEventListener("pagehide", () =>
    saveVisit([
      picker.target?.id,
      placeOnScreen(),
      `${picker.filters}`,
      panel?.open,
      document.activeElement?.id,
      pressOnReturn,
      picker.choices,
    ]),
  );
  // A browser's own offset goes wrong in a list whose far rows are not laid out.
  history.scrollRestoration = "manual";
});
