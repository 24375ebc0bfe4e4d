// The picker's state, and what changes it: the filters and the draw.
import { contentOf, maybe } from "../../scripts/shared/dom";
import { cryptoRandom } from "../../scripts/shared/random";
import { portrait, putTab, readGames } from "../cards/cards";
import { createShelves } from "../cards/shelves";
import { readFilters, setFilters } from "../filters/controls";
import { type Filter, sift } from "../filters/fit";
import { named } from "../links/link";
import { pick, strip } from "../reel/draw";
import { createReel } from "../reel/reel";
import type { Events, Game, Picker } from "./part";

/** The build puts the table of filters in front of the script. */
declare const PICKER_FILTERS: Filter[];

export function createPicker(): Picker {
  const games = readGames();
  const reel = createReel();
  const handlers: [keyof Events, (detail: never) => void][] = [];
  /** The games that the filters let a draw land on, before any sieve. */
  let allowed: Game[] = [];
  let previousWinner: Game | undefined;
  /** A winner that the filters have taken off the reel. On the way to 10 players, one types 1. */
  let displaced: Game | undefined;

  function remarkOnWinner(): void {
    const { target, isSpinning } = picker;
    if (target && !isSpinning) putTab(reel.element, picker.remarksOn(target, "winner"));
  }

  const picker: Picker = {
    games,
    filters: readFilters(),
    listed: [],
    unknown: new Set(),
    pool: [],
    sieves: [],
    orders: {},
    remarks: [],
    shelves: createShelves(games, (game) => picker.emit("card", game)),
    named: (id) => named(games, id),
    portrait,
    remarksOn: (game, place) =>
      picker.remarks
        .map((remarkOn) => remarkOn(game, place))
        .filter(Boolean)
        .join(" · "),

    on(name, handle) {
      handlers.push([name, handle]);
    },
    emit(name, detail) {
      for (const [wanted, handle] of handlers) {
        if (wanted === name) handle(detail as never);
      }
    },
    notify(source) {
      maybe("#notice")?.replaceChildren(...contentOf(source));
    },

    refresh() {
      const filters = readFilters();
      const ordered = picker.orders[filters.get("sort") ?? ""]?.() ?? games;
      const [fitting, unknown] = sift(ordered, filters, PICKER_FILTERS);
      picker.filters = filters;
      picker.listed = fitting.concat(unknown);
      picker.unknown = new Set(unknown);
      const isSure = fitting.some((game) => !game.isOut) && !filters.has("unknown");
      allowed = isSure ? fitting : picker.listed;
      picker.pool = picker.sieves.reduce((left, sieve) => sieve(left), allowed);
      picker.emit("refresh", filters);
      remarkOnWinner();
      picker.shelves.show(picker.listed);
    },
    refilter() {
      const { target, isSpinning } = picker;
      picker.refresh();
      if (target && !allowed.includes(target)) {
        picker.putBack();
        // A spin goes on to another game, so that it still ends in a winner.
        if (isSpinning) picker.draw(target);
        else displaced = target;
      } else if (displaced && allowed.includes(displaced)) picker.putBack(displaced);
    },
    filterBy(keys) {
      setFilters(new URLSearchParams(keys));
      picker.refilter();
    },

    putBack(winner) {
      picker.target = winner;
      picker.isSpinning = false;
      previousWinner = winner ?? previousWinner;
      displaced = undefined;
      reel.rest(winner);
      remarkOnWinner();
      picker.emit("winner", winner);
    },
    crown(winner) {
      picker.putBack(winner);
      picker.emit("land", winner);
    },
    spinTo(winner, start = picker.target) {
      reel.reveal();
      picker.putBack();
      const spin = reel.slide(strip(start, winner, picker.pool, undefined, cryptoRandom));
      if (spin) {
        picker.target = winner;
        picker.isSpinning = true;
        // This fires before the last frame is painted, so the single row takes over without a jump.
        spin.addEventListener("finish", () => picker.crown(winner));
        picker.emit("spin", spin);
      } else picker.crown(winner);
    },
    draw(start) {
      if (picker.pool.length && !picker.isSpinning) {
        picker.spinTo(pick(picker.pool, previousWinner, cryptoRandom), start);
      }
    },
  };
  picker.on("card", (game) => putTab(game.card(), picker.remarksOn(game, "card")));
  return picker;
}
