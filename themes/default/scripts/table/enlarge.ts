// One card on the whole screen, in type as large as fits, for the back of a room.
import { find, findAll, root } from "../shared/dom";

const SMALLEST_PX = 11;
const SHRINK = 0.93;
/** Type starts at this share of the screen's height. */
const LARGEST_SHARE = 0.12;

const isWideEnough = (box: Element): boolean => box.scrollWidth <= box.clientWidth;

/** Call this whenever a card's content has changed. */
export function fitResult(): void {
  for (const result of findAll(".result")) {
    result.style.fontSize = "";
    if (!result.closest(".large")) continue;
    for (let size = innerHeight * LARGEST_SHARE; size > SMALLEST_PX; size *= SHRINK) {
      result.style.fontSize = `${size}px`;
      const isHighEnough = result.scrollHeight <= result.clientHeight;
      if (isHighEnough && [...result.children].every(isWideEnough)) break;
    }
  }
}

export function wireEnlarging(): void {
  let large: HTMLElement | undefined;

  function enlarge(card?: HTMLElement): void {
    large?.classList.remove("large");
    large = card;
    card?.classList.add("large");
    fitResult();
    if (card) {
      root.requestFullscreen?.().catch(() => {});
      find(".lead", card).focus();
    } else if (document.fullscreenElement) document.exitFullscreen();
  }

  for (const button of findAll(".enlarge")) {
    const card = button.closest("section") as HTMLElement;
    button.addEventListener("click", () => enlarge(large ? undefined : card));
  }
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") enlarge();
  });
  addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) enlarge();
  });
  addEventListener("resize", fitResult);
}
