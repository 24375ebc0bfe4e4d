// A grid that holds only the rows near the screen. Its padding stands in for the others.
import { arrange } from "../cards/shelves";
import type { Game, Shelves } from "../picker/part";

/** How far past each end of the screen there are cards, for scrolling and for the next Tab. */
const MARGIN_PX = 300;

/** So many stand in until the grid is measured, which the start does not wait for. */
const ROWS_TO_MEASURE = 12;

const topOf = (element: Element): number => element.getBoundingClientRect().top;

export function createWindow(grid: HTMLElement, onShown: (game: Game) => void): Shelves {
  let games: Game[] = [];
  let columns = 1;
  let widthPx = 0;
  let gapPx = 0;
  /** The heights of the rows that have been laid out, each with its gap, and a guess for the rest. */
  let heights: number[] = [];
  let usualPx = 0;
  let marginPx = MARGIN_PX;
  let shown: Game[] = [];

  const heightOf = (row: number): number => heights[row] ?? usualPx;

  function heightOfRows(first: number, end: number): number {
    let sum = 0;
    for (let row = first; row < end; row++) sum += heightOf(row);
    return sum;
  }

  /** Learns the grid's shape from the cards that are in it. */
  function measureGrid(): void {
    const { gridTemplateColumns, rowGap, paddingTop, paddingBottom } = getComputedStyle(grid);
    const rows = () => Math.ceil(grid.children.length / columns);
    widthPx = grid.offsetWidth;
    if (!widthPx || !rows()) return;
    const padding = Number.parseFloat(paddingTop) + Number.parseFloat(paddingBottom);
    columns = gridTemplateColumns.split(" ").length;
    gapPx = Number.parseFloat(rowGap) || 0;
    usualPx = (grid.getBoundingClientRect().height - padding + gapPx) / rows();
    heights = [];
  }

  /** At least one row, so that the keyboard can enter a list that is off screen. */
  function rowsNearScreen(rows: number): [first: number, end: number] {
    let first = 0;
    let y = topOf(grid);
    while (first < rows - 1 && y + heightOf(first) < -marginPx) y += heightOf(first++);
    let end = first;
    do y += heightOf(end++);
    while (end < rows && y < innerHeight + marginPx);
    return [first, end];
  }

  function stock(): void {
    const rows = Math.ceil(games.length / columns);
    const [first, end] = usualPx ? rowsNearScreen(rows) : [0, ROWS_TO_MEASURE];
    shown = games.slice(first * columns, end * columns);
    const cards = shown.map((game) => game.card());
    const wanted = new Set<Element>(cards);
    for (const card of [...grid.children]) {
      if (!wanted.has(card)) card.remove();
    }
    arrange(grid, cards);
    shown.forEach(onShown);
    grid.style.paddingBlock = `${heightOfRows(0, first)}px ${heightOfRows(end, rows)}px`;
    for (const [at, card] of cards.entries()) {
      card.ariaPosInSet = `${first * columns + at + 1}`;
      card.ariaSetSize = `${games.length}`;
    }
    for (let at = 0; usualPx && cards[at]; at += columns) {
      heights[first + at / columns] = (cards[at] as Element).getBoundingClientRect().height + gapPx;
    }
  }

  /** A row that comes in above may not be as high as guessed. What is on screen must stay put. */
  function follow(): void {
    const anchor = shown.find((game) => topOf(game.card()) >= 0)?.card();
    const top = anchor ? topOf(anchor) : 0;
    stock();
    const slip = anchor?.isConnected ? topOf(anchor) - top : 0;
    if (Math.abs(slip) >= 1) scrollBy(0, slip);
  }

  function scrollTo(game: Game, top: number): void {
    if (!usualPx) {
      measureGrid();
      stock();
    }
    const row = Math.floor(games.indexOf(game) / columns);
    scrollBy(0, topOf(grid) + heightOfRows(0, row) - top);
    stock();
    if (game.card().isConnected) scrollBy(0, topOf(game.card()) - top);
  }

  function reshape(): void {
    const anchor = shown.find((game) => topOf(game.card()) >= 0);
    const top = anchor ? topOf(anchor.card()) : 0;
    const isWithin = topOf(grid) < 0;
    measureGrid();
    stock(); // so that the page is as long as it will be
    if (anchor && isWithin) scrollTo(anchor, top);
  }

  function reach(px: number): void {
    if (!usualPx) measureGrid();
    marginPx = px;
    stock();
  }

  new ResizeObserver(() => {
    if (grid.offsetWidth !== widthPx) requestAnimationFrame(reshape);
  }).observe(grid);
  // The filters' panel moves the list as it folds.
  addEventListener("toggle", follow, true);
  addEventListener("scroll", follow);
  addEventListener("resize", follow);
  addEventListener("beforeprint", () => reach(Infinity));
  addEventListener("afterprint", () => reach(MARGIN_PX));
  // Keys can come faster than scroll events.
  grid.addEventListener("keydown", follow);

  return {
    show(listed) {
      if (listed.length !== games.length || listed.some((game, at) => game !== games[at])) {
        heights = [];
      }
      games = listed;
      stock();
      if (!usualPx && widthPx) reshape();
    },
    scrollTo,
  };
}
