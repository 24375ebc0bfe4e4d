// The cards stand on shelves, and the browser lays out only the shelves near the screen.
import { find, findAll } from "../shared/dom";

/** A guess at a row's height, which stands in until its shelf is laid out. */
const ROW_REM = 8;

const shelves = findAll("#games ul");
const homes = shelves.map((shelf) => [...shelf.children] as HTMLElement[]);

let columns = 1;

/** Puts `cards` on `shelf` in this order. Moving a card is slow, so only those out of place move. */
function arrange(shelf: HTMLElement, cards: HTMLElement[]): void {
  shelf.hidden = !cards.length;
  shelf.style.containIntrinsicBlockSize = `auto ${(cards.length / columns) * ROW_REM}rem`;
  let next: HTMLElement | null = null;
  for (const card of cards.reverse()) {
    const isLate = next && card.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_PRECEDING;
    if (card.parentNode !== shelf || isLate) shelf.insertBefore(card, next);
    next = card;
  }
}

/** Hands the cards of a shelf's unfinished last row on to the next shelf, so that no gap shows. */
export function closeRanks(): void {
  let carried: HTMLElement[] = [];
  shelves.forEach((shelf, at) => {
    const cards = [...carried, ...(homes[at] as HTMLElement[]).filter((card) => !card.hidden)];
    carried = shelves[at + 1] ? cards.splice(cards.length - (cards.length % columns)) : [];
    arrange(shelf, cards);
  });
}

export function wireShelves(): void {
  if (shelves.length < 2) return;
  const countColumns = () => {
    columns = getComputedStyle(find("#games")).gridTemplateColumns.split(" ").length;
    closeRanks();
  };
  addEventListener("resize", countColumns);
  countColumns();
}
