// The cards stand on shelves, and the browser lays out only the shelves near the screen.
import { find, findAll } from "../shared/dom";

/** A guess at a row's height, which stands in until its shelf is laid out. */
const ROW_REM = 8;
/** No row is lower than this. */
const LOWEST_ROW_PX = 100;
/** A longer list answers a filter with the rows on screen, and adds the rest in steps. */
const SHORT_LIST_CARDS = 150;
const STEP_MS = 40;

const list = find("#games");
const shelves = findAll("ul", list);
const homes = shelves.map((shelf) => [...shelf.children] as HTMLElement[]);
const allCards = homes.flat();

let shown = new Set(allCards);
let columns = 1;
/** The work of the latest filter. An earlier one's stops when it sees this change. */
let stocking: Generator | undefined;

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

/**
 * Fills the shelves, pausing after `rows` rows and then after twice as many each time. A shelf
 * hands the cards of an unfinished last row on to the next, so that no gap shows.
 */
function* stock(rows: number): Generator {
  let carried: HTMLElement[] = [];
  let placed = 0;
  for (const [at, shelf] of shelves.entries()) {
    if (placed >= rows * columns) {
      for (const later of shelves.slice(at)) later.toggleAttribute("hidden", true);
      rows *= 2;
      yield;
    }
    const own = homes[at] as HTMLElement[];
    const cards = [
      ...carried,
      ...own.filter((card) => !card.toggleAttribute("hidden", !shown.has(card))),
    ];
    carried = shelves[at + 1] ? cards.splice(cards.length - (cards.length % columns)) : [];
    placed += cards.length;
    arrange(shelf, cards);
  }
}

function restock(firstRows: number): void {
  const work = stock(firstRows);
  const step = () => {
    if (stocking !== work || work.next().done) return;
    requestAnimationFrame(() => setTimeout(step, STEP_MS));
  };
  stocking = work;
  step();
}

/** Shows `cards` and hides the rest. */
export function showOnly(cards: HTMLElement[]): void {
  if (cards.length === shown.size && cards.every((card) => shown.has(card))) return;
  shown = new Set(cards);
  const rowsOnScreen = (innerHeight - list.getBoundingClientRect().top) / LOWEST_ROW_PX;
  restock(allCards.length > SHORT_LIST_CARDS ? Math.max(1, rowsOnScreen) : Infinity);
}

export function wireShelves(): void {
  if (shelves.length < 2) return;
  const countColumns = () => {
    const before = stocking && columns;
    columns = getComputedStyle(list).gridTemplateColumns.split(" ").length;
    if (columns !== before) restock(Infinity);
  };
  addEventListener("resize", countColumns);
  countColumns();
}
