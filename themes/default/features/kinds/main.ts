// Many kinds stand in one row that scrolls, until its button unfolds them.

import { find, onPress } from "../../scripts/shared/dom";
import { part } from "../picker/part";

const row = find("#kinds");
row.append(...find("#later-kinds").children);

part((picker) => {
  const button = find("#unfold");
  const isUnfolded = () => button.ariaExpanded === "true";
  let shownKind: string | null = null;

  function showChosen(): void {
    const chip = find("[aria-pressed=true]", row);
    row.scrollLeft = chip.offsetLeft + (chip.offsetWidth - row.offsetWidth) / 2;
  }

  function unfold(isWanted: boolean): void {
    button.ariaExpanded = `${isWanted}`;
    showChosen();
  }

  new ResizeObserver(() => {
    button.style.visibility = isUnfolded() || row.scrollWidth > row.clientWidth ? "" : "hidden";
  }).observe(row);
  onPress(button, () => unfold(!isUnfolded()));
  onPress(row, ({ target }) => {
    if (target === row || !isUnfolded()) return;
    unfold(false);
    row.scrollIntoView({ block: "nearest" });
  });
  picker.on("refresh", (filters) => {
    if (filters.get("kind") !== shownKind) requestAnimationFrame(showChosen);
    shownKind = filters.get("kind");
  });
});
