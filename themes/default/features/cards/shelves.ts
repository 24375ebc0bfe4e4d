// A list whose cards are all in the page. A filter hides some, and an order moves them.
import { showIf } from "../../scripts/shared/dom";
import type { Game, Shelves } from "../picker/part";

/** Puts `cards` on a shelf in this order. Moving a card is slow and takes the focus from it. */
export function arrange(shelf: Element, cards: Element[]): void {
  const wanted = new Set(cards);
  const standing = new Set([...shelf.children].filter((card) => wanted.has(card)));
  for (const card of cards) {
    const [next = null] = standing;
    if (card !== next) shelf.insertBefore(card, next);
    standing.delete(card);
  }
}

export function createShelves(games: Game[], onShown: (game: Game) => void): Shelves {
  const shelves = new Set(games.map((game) => game.card().parentElement as Element));
  // Shelves that touch become one. Where a theme puts headings between, a card stays under its own.
  for (const shelf of shelves) {
    const before = shelf.previousElementSibling as Element;
    if (!shelves.has(before)) continue;
    before.append(...shelf.children);
    shelf.remove();
    shelves.delete(shelf);
  }

  return {
    show(listed) {
      const cards = listed.map((game) => game.card());
      const isListed = new Set(listed);
      for (const game of games) showIf(game.card(), isListed.has(game));
      for (const shelf of shelves) {
        const own = cards.filter((card) => card.parentNode === shelf);
        arrange(shelf, own);
      }
      listed.forEach(onShown);
    },
    scrollTo(game, top) {
      const align = () => scrollBy(0, game.card().getBoundingClientRect().top - top);
      align();
      // In a theme's long list, the cards have a guessed height until they were painted.
      requestAnimationFrame(() => setTimeout(align));
    },
  };
}
