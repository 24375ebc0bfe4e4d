// A long list. All but its first cards travel as text, and become elements as they near the screen.
import { create, find, maybe, root } from "../../scripts/shared/dom";
import { factsIn, textIn } from "../cards/markup";
import { type Game, part } from "../picker/part";
import { createWindow } from "./window";

const CARD = /<li data-game.*?<\/li>/gs;
const HEADING = /<h2.*?<\/h2>/s;

// The text is the page's own markup, which the build has escaped.
const asItIs = { createHTML: (markup: string) => markup };
const policy = self.trustedTypes?.createPolicy("cards", asItIs) ?? asItIs;

function gameFrom(markup: string): Game {
  const facts = factsIn(markup);
  let card: HTMLElement | undefined;
  return {
    id: facts.game as string,
    markup,
    facts,
    name: () => nameIn(markup),
    card() {
      card ??= elementFrom(markup);
      return card;
    },
  };
}

function elementFrom(markup: string): HTMLElement {
  const holder = create("ul");
  holder.innerHTML = policy.createHTML(markup);
  return find("li", holder);
}

function nameIn(markup: string): string {
  const heading = markup.match(HEADING)?.[0] ?? "";
  const own = heading.match(`<span lang="?${root.lang}[" >].*?</span>`);
  return textIn(own?.[0] ?? heading).trim();
}

part((picker) => {
  const rest = maybe("#games noscript");
  if (!rest) return; // a theme's own cards are all in the page
  for (const markup of rest.textContent?.match(CARD) ?? []) picker.games.push(gameFrom(markup));
  rest.remove();
  picker.shelves = createWindow(find("#games ul"), (game) => picker.emit("card", game));
});
