// The cards in the page, and copies of what they show.
import { contentOf, create, findAll, maybe, spoken } from "../../scripts/shared/dom";
import type { Game, Portrait } from "../picker/part";
import { factsIn } from "./markup";

/** What a group needs to know of a game before it starts. */
const FIGURES = "[data-players],[data-minutes],[data-mode=teams],[data-where]";

const headingOf = (card: Element): HTMLElement | null =>
  maybe("[data-name]", card) ?? maybe("h1,h2,h3,h4,h5,h6", card);

export function linkOf(card: Element): HTMLAnchorElement | null {
  const heading = headingOf(card);
  return heading && (maybe<HTMLAnchorElement>("[href]", heading) ?? heading.closest("a"));
}

export const readGames = (): Game[] =>
  findAll("[data-game]").map((card) => ({
    id: card.dataset.game as string,
    markup: card.outerHTML,
    facts: factsIn(card.outerHTML),
    name: () => spoken(headingOf(card)),
    card: () => card,
  }));

/** A new element with a copy of what `source` says, running the same way. */
function copyInto(tag: "b" | "p" | "i", source: HTMLElement | null): HTMLElement {
  const copy = create(tag, ...contentOf(source?.querySelector("a") ?? source));
  if (source?.dir) copy.dir = source.dir;
  return copy;
}

export function portrait(game: Game): Portrait {
  const card = game.card();
  const figures = create("p");
  figures.className = "figures";
  for (const figure of findAll(FIGURES, card)) {
    figures.appendChild(copyInto("i", figure)).classList.add(...Object.keys(figure.dataset));
  }
  return [
    maybe("svg", card)?.cloneNode(true) ?? "",
    copyInto("b", headingOf(card)),
    figures,
    copyInto("p", maybe("p", card)),
  ];
}

/** Puts a tab with these words on a card or the reel, or takes it off. */
export function putTab(holder: Element, words: string): void {
  const tab = maybe(".remark", holder);
  if (words === spoken(tab)) return;
  tab?.remove();
  if (words) holder.appendChild(create("small", words)).className = "remark";
}

/** Lets a link to another site open beside the list, so that the draw is still there after. */
export function openBeside(link: HTMLAnchorElement | null): void {
  if (link) link.target = link.host === location.host ? "" : "_blank";
}
