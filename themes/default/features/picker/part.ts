// What the picker offers to its parts, each of which is a script of its own.
import type { Entry } from "../filters/fit";

export interface Game extends Entry {
  id: string;
  /** It is on loan, or being repaired. */
  isOut?: boolean;
  /** In the current language. */
  name(): string;
  /** A long list makes a card when it is first asked for, so ask only for those that are shown. */
  card(): HTMLElement;
}

/** Copies from a game's card. Each is a new element, with a text for each language. */
export type Portrait = [
  tile: Node | string,
  name: HTMLElement,
  figures: HTMLElement,
  text: HTMLElement,
];

export type Place = "card" | "winner" | "details";

/** Where the cards stand. */
export interface Shelves {
  /** Shows these games in this order, and no others. */
  show(games: Game[]): void;
  /** Scrolls until a listed game's card is so far below the top of the screen. */
  scrollTo(game: Game, top: number): void;
}

export interface Events {
  /** The page was opened, or a link followed. Without a link, there are no keys. */
  link: URLSearchParams;
  /** The list, the pool and the count have been brought in line with these filters. */
  refresh: URLSearchParams;
  /** The strip starts to move. Its rows are the children of `#reel > *`. */
  spin: Animation;
  /** The reel shows this winner, or has lost the one that it showed. */
  winner: Game | undefined;
  /** A draw has ended. This follows `winner`, but not where an earlier winner is put back. */
  land: Game;
  /** A card is shown. This comes at every refresh, so a handler changes only what differs. */
  card: Game;
  /** The details are about to show this game. */
  details: Game;
}

export interface Picker {
  games: Game[];
  /** What the controls are set to. */
  filters: URLSearchParams;
  /** The games that fit the filters, and after them those that may. */
  listed: Game[];
  /** The listed games that lack a fact which a filter asks about. */
  unknown: Set<Game>;
  /** The games that a draw can land on. */
  pool: Game[];
  /** The game that the reel shows or is heading for. */
  target?: Game;
  isSpinning?: boolean;
  /** The three choices in the reel's place, as a link names them. */
  choices?: string;

  /** In turn, these make the pool from the games that fit. */
  sieves: ((games: Game[]) => Game[])[];
  /** For each value of `sort`, all games in that order. */
  orders: Record<string, () => Game[]>;
  /** Each may have a few words to say of a game. */
  remarks: ((game: Game, place: Place) => string | undefined)[];
  shelves: Shelves;

  /** Applies the filters, sieves and remarks again. The winner stays. */
  refresh(): void;
  /** Refreshes, and takes a winner that the filters leave out off the reel. */
  refilter(): void;
  /** Sets every filter's control, and refilters. */
  filterBy(keys: string[][]): void;
  draw(start?: Game): void;
  spinTo(winner: Game, start?: Game): void;
  /** Makes a game the winner at once, whether or not it is in the pool. */
  crown(game: Game): void;
  /** Shows an earlier winner with no ceremony, or leaves the reel with none. */
  putBack(winner?: Game): void;
  /** The game that a link means by this id. */
  named(id: string | null): Game | undefined;
  portrait(game: Game): Portrait;
  /** All the remarks on a game, as one line. */
  remarksOn(game: Game, place: Place): string;
  /** Shows a copy of an element's content in `#notice`, until the visitor's next press. */
  notify(source: Element | null): void;
  on<Name extends keyof Events>(name: Name, handle: (detail: Events[Name]) => void): void;
  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void;
}

export const SET_UP = "picker";
/** The picker answers to its controls from this event on. */
export const STARTED = "started";
/** Sent before the page reloads itself. Its detail may be the id of a button to press afterwards. */
export const REBUILT = "rebuilt";
/** After so long away, what was drawn belongs to an earlier evening. */
export const LONG_ABSENCE_MS = 6 * 3_600_000;

/** `setUp` runs once the list is in, before any filter is applied or link followed. */
export function part(setUp: (picker: Picker) => void): void {
  addEventListener(SET_UP, (event) => setUp((event as CustomEvent<Picker>).detail));
}
