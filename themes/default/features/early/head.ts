// Runs in the head, so that the picker answers while its list and script are still on their way.

import { contentOf, create, find, findAll, maybe, prefersStill } from "../../scripts/shared/dom";
import { STARTED } from "../picker/part";

const ROW_MS = 70;
const MOST_ROWS = 12;
const CARD_PX = 130;
const WIDE_PX = 768;

/** Turns the reel through any cards so far. The draw itself waits for all, so that it is fair. */
function spinMeanwhile(): void {
  const stage = maybe("#stage:not([data-state])");
  if (!stage) return;
  stage.dataset.state = "spinning";
  if (prefersStill()) return;
  const rows = findAll("[data-game]")
    .slice(0, MOST_ROWS)
    .map((card) => {
      const name = maybe("h2 a", card) ?? maybe("h2", card);
      const tile = maybe("svg", card)?.cloneNode(true) ?? "";
      const row = create("div", tile, create("b", ...contentOf(name)));
      row.className = "row fleeting";
      return row;
    });
  const reel = find("#reel");
  const strip = create("div", ...rows, ...reel.children);
  reel.append(strip);
  strip.animate(
    { transform: ["none", "translateY(-100%)"] },
    { duration: strip.children.length * ROW_MS, iterations: Infinity },
  );
}

/** Opens the panel at one of its inputs. */
function ask(name: string): void {
  maybe("#more")?.setAttribute("open", "");
  maybe(`#${name}`)?.focus();
}

/** Brings the first hits into view: on a phone those of a search, which its keyboard would cover. */
function showHits(event: Event): void {
  const input = event.target as HTMLInputElement;
  const list = maybe("#games");
  if (!list || !input.matches("#more :read-write")) return;
  const below = list.getBoundingClientRect().top + CARD_PX - innerHeight;
  if (innerWidth >= WIDE_PX) scrollBy(0, Math.max(0, below));
  else if (input.id === "search") input.scrollIntoView();
}

function start(): void {
  let held: HTMLElement[] | undefined = [];
  addEventListener(STARTED, () => {
    const presses = held as HTMLElement[];
    held = undefined;
    for (const button of presses) button.click();
  });
  addEventListener("click", (event) => {
    const target = event.target as Element;
    const button = target.closest<HTMLElement>(":is(body>header,#stage,#ask) button");
    const asked = target.closest<HTMLElement>("[data-asks]")?.dataset.asks;
    if (button && held) {
      held.push(button);
      if (button.id === "draw") spinMeanwhile();
    }
    if (!asked) return;
    event.preventDefault();
    ask(asked);
  });
  addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).closest("input,textarea,[contenteditable],dialog");
    if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping) return;
    event.preventDefault();
    ask("search");
  });
  addEventListener("submit", (event) => {
    if (maybe("#more", event.target as Element)) event.preventDefault();
  });
  addEventListener("input", showHits, true);
}

start();
