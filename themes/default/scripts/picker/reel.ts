// The window, its strip, and the winner's buttons.
import { find, prefersStill } from "../shared/dom";
import { aim, coloursOf, type Game, nameLength, portrait } from "./cards";

const SPIN_MS = 2100;
const OVERSHOOT_PX = 14;
/** The share of the spin after which the strip is furthest past the winner. */
const TURNING_POINT = 0.87;
/** The last rows pass slowly enough to be read. */
const SLOW_ROWS = 3;
/** Longer names are set smaller, in two steps. */
const LONG_NAME_CHARACTERS = 18;
const LONGEST_NAME_CHARACTERS = 52;

/** A row of the reel: a game, or the question mark. */
export type Row = Game | undefined;

export const reel = find("#reel");
const stage = find("#stage");
const play = find<HTMLAnchorElement>("#play");
const question = find(".row");

let spin: Animation | undefined;

export const isSpinning = (): boolean => spin !== undefined;

/** A row that only flies past does without its second line, which halves the strip's layout. */
function rowOf(game: Row, isFleeting = false): Node {
  if (!game) return question.cloneNode(true);
  const row = document.createElement("div");
  const length = nameLength(game);
  row.className = "row";
  row.classList.toggle("long", length >= LONG_NAME_CHARACTERS);
  row.classList.toggle("longest", length >= LONGEST_NAME_CHARACTERS);
  row.append(...portrait(game).slice(0, isFleeting ? 2 : 3));
  return row;
}

/** Puts `content` in the window, with no winner. */
function clear(content: Node): void {
  spin?.cancel();
  spin = undefined;
  reel.replaceChildren(content);
  delete reel.dataset.winner;
  play.removeAttribute("href");
  play.hidden = true;
  find("#said").replaceChildren();
  find("#share").className = "";
}

export function showQuestion(): void {
  clear(rowOf(undefined));
  delete stage.dataset.state;
}

export function showWinner(winner: Game): void {
  clear(rowOf(winner));
  reel.dataset.winner = winner.id;
  stage.dataset.state = "landed";
  coloursOf(winner.card).forEach((colour, index) => {
    stage.style.setProperty(`--${["light", "deep", "ink", "button"][index]}`, colour);
  });
  const link = find("a", winner.card)?.getAttribute("href");
  if (link) {
    play.href = link;
    play.hidden = false;
    aim(play);
  }
  find("#said").append(portrait(winner)[1]);
}

/** Slides `rows` through the window, and lands on the last. */
export function spinThrough(rows: Row[], onLanding: () => void): void {
  const land = () => {
    showWinner(rows.at(-1) as Game);
    onLanding();
  };
  reel.scrollIntoView({ block: "nearest", behavior: prefersStill() ? "auto" : "smooth" });
  if (prefersStill()) {
    land();
    return;
  }
  const distance = reel.getBoundingClientRect().height * (rows.length - 1);
  const up = (pixels: number) => `translateY(${-pixels}px)`;
  const strip = document.createElement("div");
  strip.append(...rows.map((row, at) => rowOf(row, at > 0 && at < rows.length - SLOW_ROWS)));
  clear(strip);
  stage.dataset.state = "spinning";
  spin = strip.animate(
    [
      { transform: up(0), easing: "cubic-bezier(.2,.5,.3,1)" },
      { transform: up(distance + OVERSHOOT_PX), offset: TURNING_POINT, easing: "ease-in-out" },
      { transform: up(distance) },
    ],
    { duration: SPIN_MS, fill: "forwards" },
  );
  // This fires before the last frame is painted, so the single row takes over without a jump.
  spin.onfinish = land;
}
