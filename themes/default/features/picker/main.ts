// Wires the picker to its page. Parts that only some sites have join at SET_UP.
import { keepFresh } from "../../scripts/shared/app";
import { find, maybe, onPress } from "../../scripts/shared/dom";
import { wireLanguageSwitch } from "../../scripts/shared/language";
import { wireMenu } from "../app-menu/menu";
import { wireScheme } from "../app-menu/scheme";
import { linkOf, openBeside } from "../cards/cards";
import { wireDaily } from "../daily/daily";
import { wireFilters } from "../filters/filters";
import { followLink } from "../links/arrival";
import { wireShare } from "../links/share";
import { wireAside } from "../not-today/aside";
import { wireQuestions } from "../two-questions/questions";
import { SET_UP, STARTED } from "./part";
import { createPicker } from "./picker";

const picker = createPicker();
const drawButton = find<HTMLButtonElement>("#draw");

onPress(drawButton, () => picker.draw());
picker.on("refresh", () => {
  drawButton.disabled = !picker.pool.length;
});
for (const wire of [wireQuestions, wireFilters, wireAside, wireDaily, wireShare]) wire(picker);
wireMenu();
wireScheme();
wireLanguageSwitch(picker.refresh);
// Before the press takes effect, which may be a new notice.
for (const input of ["pointerdown", "keydown"]) {
  addEventListener(input, () => picker.notify(null), true);
}
addEventListener("click", ({ target }) => {
  const card = (target as Element).closest("[data-game]");
  if (card) openBeside(linkOf(card));
});
addEventListener("hashchange", () => followLink(picker));
keepFresh(() => !!(picker.target || `${picker.filters}` || maybe("[open],body :focus")));

dispatchEvent(new CustomEvent(SET_UP, { detail: picker }));
picker.refresh();
followLink(picker, [...picker.filters]);
dispatchEvent(new Event(STARTED));
// A spin that began while the list was loading has nowhere to land if nothing fits.
if (!picker.target && maybe("#stage[data-state]")) picker.putBack();
