// A game whose card is still text. Each thing about it is worked out when it is first asked for.
import { create, find, root } from "../../scripts/shared/dom";
import { type Facts, factsIn, textIn } from "../cards/markup";
import type { Game } from "../picker/part";

/** An id has no spaces, quotes or brackets. */
const ID = /data-game="?([^" >]*)/;
const HEADING = /<h2.*?<\/h2>/s;

// The text is the page's own markup, which the build has escaped.
const asItIs = { createHTML: (markup: string) => markup };
const policy = self.trustedTypes?.createPolicy("cards", asItIs) ?? asItIs;

export class GameInText implements Game {
  readonly id: string;
  #facts?: Facts;
  #card?: HTMLElement;

  constructor(readonly markup: string) {
    this.id = markup.match(ID)?.[1] ?? "";
  }

  get facts(): Facts {
    this.#facts ??= factsIn(this.markup);
    return this.#facts;
  }

  name(): string {
    const heading = this.markup.match(HEADING)?.[0] ?? "";
    const own = heading.match(`<span lang="?${root.lang}[" >].*?</span>`);
    return textIn(own?.[0] ?? heading).trim();
  }

  card(): HTMLElement {
    if (!this.#card) {
      const holder = create("ul");
      holder.innerHTML = policy.createHTML(this.markup);
      this.#card = find("li", holder);
    }
    return this.#card;
  }
}
