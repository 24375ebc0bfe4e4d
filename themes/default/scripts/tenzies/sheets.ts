// Opens and closes the help and the statistics.
import { find, findAll } from "../shared/dom";
import { showTransfer } from "./transfer";

function isOutside({ x, y }: MouseEvent, sheet: Element): boolean {
  const { left, right, top, bottom } = sheet.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

export function wireSheets(onToggle: () => void): void {
  for (const opener of findAll("[data-opens]")) {
    const sheet = find<HTMLDialogElement>(`#${opener.dataset.opens}`);
    opener.addEventListener("click", () => {
      showTransfer();
      sheet.showModal();
      onToggle();
    });
    sheet.addEventListener("close", onToggle);
    // A press on the backdrop has the sheet as its target.
    sheet.addEventListener("click", (event) => {
      if (event.target === sheet && isOutside(event, sheet)) sheet.close();
    });
  }
}
