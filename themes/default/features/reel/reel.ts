// The window, its strip, and the winner's buttons.
import {
  create,
  find,
  findAll,
  maybe,
  prefersStill,
  showIf,
  spoken,
} from "../../scripts/shared/dom";
import { coloursOf } from "../../scripts/shared/tile";
import { linkOf, openBeside, portrait } from "../cards/cards";
import type { Game } from "../picker/part";

const SPIN_MS = 2100;
const OVERSHOOT_PX = 14;
/** The share of the spin after which the strip is furthest past the winner. */
const TURNING_POINT = 0.87;
/** The last rows pass slowly enough to be read. */
const SLOW_ROWS = 3;
/** Longer names are set smaller, in two steps. */
const LONG_NAME_CHARACTERS = 18;
const LONGEST_NAME_CHARACTERS = 52;
/** A word that a phone would break, in a script that has no other place to break. */
const LONG_WORD = /\p{LC}{12}/u;

/** A row of the reel: a game, or the question mark. */
export type Row = Game | undefined;

export interface Reel {
  element: HTMLElement;
  /** Shows one row at rest. */
  rest(row: Row): void;
  /** Scrolls to the reel. Before anything has changed, that needs no layout. */
  reveal(): void;
  /** Slides `rows` through the window, unless the visitor prefers less motion. */
  slide(rows: Row[]): Animation | undefined;
}

export function createReel(): Reel {
  const reel = find("#reel");
  const stage = maybe("#stage");
  const play = maybe<HTMLAnchorElement>("#play");
  // The early script may have put it at the end of a strip.
  const question = findAll(".row", reel).pop() ?? maybe("*", reel);
  let spin: Animation | undefined;

  /** A row that only flies past does without its small print, which halves the strip's layout. */
  function rowOf(game: Row, isFleeting?: boolean): Node {
    if (!game) return question?.cloneNode(true) ?? create("div");
    const [tile, name, figures, text] = portrait(game);
    const words = spoken(name);
    const row = create("div", tile, name, ...(isFleeting ? [] : [text, figures]));
    row.className = "row";
    row.classList.toggle("fleeting", !!isFleeting);
    row.classList.toggle("long-word", LONG_WORD.test(words));
    row.classList.toggle("long", words.length >= LONG_NAME_CHARACTERS);
    row.classList.toggle("longest", words.length >= LONGEST_NAME_CHARACTERS);
    return row;
  }

  /** Puts `content` in the window, and sets all that goes with having a winner or none. */
  function show(content: Node, winner?: Game): void {
    const link = winner && linkOf(winner.card())?.getAttribute("href");
    spin?.cancel();
    reel.replaceChildren(content);
    maybe("#said")?.replaceChildren(winner ? portrait(winner)[1] : "");
    showIf(play, link);
    play?.removeAttribute("href");
    stage?.removeAttribute("data-state");
    delete reel.dataset.winner;
    if (!winner) return;
    if (link) play?.setAttribute("href", link);
    openBeside(play);
    reel.dataset.winner = winner.id;
    stage?.setAttribute("data-state", "landed");
    coloursOf(winner.card())?.forEach((colour, at) => {
      stage?.style.setProperty(`--${["light", "deep", "ink", "button"][at]}`, colour);
    });
  }

  return {
    element: reel,
    rest: (row) => show(rowOf(row), row),
    reveal: () =>
      reel.scrollIntoView({ block: "nearest", behavior: prefersStill() ? "auto" : "smooth" }),
    slide(rows) {
      if (prefersStill()) return;
      // In rows rather than pixels, since the window may change its size meanwhile.
      const distance = (100 * (rows.length - 1)) / rows.length;
      const strip = create(
        "div",
        ...rows.map((row, at) => rowOf(row, at > 0 && at < rows.length - SLOW_ROWS)),
      );
      show(strip);
      stage?.setAttribute("data-state", "spinning");
      spin = strip.animate(
        [
          { transform: "none", easing: "cubic-bezier(.2,.5,.3,1)" },
          {
            transform: `translateY(calc(-${distance}% - ${OVERSHOOT_PX}px))`,
            offset: TURNING_POINT,
            easing: "ease-in-out",
          },
          { transform: `translateY(-${distance}%)` },
        ],
        { duration: SPIN_MS, fill: "forwards" },
      );
      return spin;
    },
  };
}
