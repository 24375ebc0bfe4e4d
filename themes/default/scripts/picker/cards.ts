// The list in the HTML is the script's only source of data.
import { find, findAll } from "../shared/dom";
import { type Facts, fold, span } from "./fit";

export interface Game extends Facts {
  id: string;
  card: HTMLElement;
  skipButton: HTMLButtonElement;
  /** Out of the draw for this visit. */
  skipped?: boolean;
}

export type Colours = [light: string, deep: string, ink: string, button: string];

export function readGames(): Game[] {
  return findAll("[data-game]").map((card) => {
    const facts: Record<string, string[]> = {};
    let words = "";
    for (const part of card.querySelectorAll("h2,p,i")) {
      const { name, value } = part.attributes[0] ?? {};
      if (name) facts[name] = [...(facts[name] ?? []), value as string];
      if (part.localName === "i" && name !== "data-kind") continue;
      // There is a node for each language, and their words must not run together.
      for (const text of (find("a", part) ?? part).childNodes) words += ` ${text.textContent}`;
    }
    const skipButton = card.appendChild(document.createElement("button"));
    skipButton.className = "skip";
    return {
      id: card.dataset.game as string,
      card,
      skipButton,
      kind: facts["data-kind"]?.[0],
      modes: facts["data-mode"] ?? [],
      players: span(facts["data-players"]?.[0]),
      minutes: span(facts["data-minutes"]?.[0]),
      age: span(facts["data-age"]?.[0]),
      account: "data-account" in facts,
      words: fold(words),
    };
  });
}

/** An element's text in the current language, whether or not it is on screen. */
const spoken = (element: Element): string | null =>
  (find(`[lang=${document.documentElement.lang}]`, element) ?? element).textContent;

export function labelSkipButtons(games: Game[]): void {
  const label = spoken(find("#skip"));
  for (const { card, skipButton } of games) {
    skipButton.title = `${label}: ${spoken(find("h2", card))}`;
  }
}

export function setSkipped(game: Game, skipped: boolean): void {
  game.skipped = skipped;
  game.card.classList.toggle("skipped", skipped);
  game.skipButton.setAttribute("aria-pressed", `${skipped}`);
}

/** Lets a link to another site open beside the list, so that the draw is still there after. */
export function aim(link: HTMLAnchorElement | null): void {
  if (link) link.target = link.host === location.host ? "" : "_blank";
}

export function coloursOf(card: Element): Colours {
  const attribute = (selector: string, name: string, within: ParentNode = card) =>
    find(selector, within).getAttribute(name) as string;
  const ground = find(attribute("rect", "fill").slice("url(".length, -1));
  return [
    attribute("stop", "stop-color", ground),
    attribute("[offset]", "stop-color", ground),
    attribute("svg", "color"),
    ground.dataset.button as string,
  ];
}

/** A new element with a copy of what `source` says, running the same way. */
function copyInto(tag: string, source: HTMLElement): HTMLElement {
  const copy = document.createElement(tag);
  copy.append(...(find("a", source) ?? source).cloneNode(true).childNodes);
  if (source.dir) copy.dir = source.dir;
  return copy;
}

/** Copies of a game's tile, its name, and its sentence or else its figures. */
export const portrait = ({ card }: Game): [tile: Node, name: HTMLElement, about: HTMLElement] => [
  find("svg", card).cloneNode(true),
  copyInto("b", find("h2", card)),
  copyInto("p", find("p", card) ?? find("div+div", card)),
];

export const nameLength = ({ card }: Game): number => spoken(find("h2", card))?.length ?? 0;
