// Games and statistics in storage, which is read each time, as another tab may write at any time.
import { load, save } from "../shared/storage";
import { today } from "./dates";
import { EMPTY, type Ledger, merge } from "./ledger";
import { boardOf, type Game, isOver } from "./rules";
import { decodeGame, decodeLedger, encodeGame, encodeLedger } from "./saves";

const read = (name: string) => load(`tenzies.${name}`) ?? "";
const keep = (name: string, text: string) => save(`tenzies.${name}`, text);

/** An entry with one item a line. */
const readList = <T>(name: string, decode: (line: string) => T | undefined): T[] =>
  read(name)
    .split("\n")
    .flatMap((line) => decode(line) ?? []);

/** The game that was saved last, whatever its board. */
export const loadLast = () => decodeGame(read("game"));
export const loadFree = () => decodeGame(read("free"));

/** A day's daily board, as far as it has been played. */
export const loadDaily = (day: number) =>
  [decodeGame(read("daily")), decodeGame(read("other-daily"))].find((game) => game?.day === day);

/** What is stored for the board that `game` is on. */
export const loadBoard = (game: Game) =>
  boardOf(game) === "daily" ? loadDaily(game.day) : decodeGame(read(boardOf(game)));

export function saveGame(game: Game): void {
  const board = boardOf(game);
  const before = decodeGame(read(board));
  // Around midnight there are two daily boards, and neither may overwrite the other's attempt.
  if (board === "daily" && before?.day !== game.day) keep("other-daily", read(board));
  keep(board, encodeGame(game));
  keep("game", encodeGame(game));
}

/** Today's attempt at the daily board, once it is over. */
export function loadResult(): Game | undefined {
  const attempt = loadDaily(today());
  if (attempt && isOver(attempt)) return attempt;
}

/** The boards that Undo brings back, the last one first. */
export const loadDropped = () => readList("dropped", decodeGame);

export function saveDropped(games: Game[]): void {
  keep("dropped", games.map(encodeGame).join("\n"));
}

/** Every move shows the statistics, and checking years of games each time would slow it. */
let decoded = { text: "", ledger: EMPTY };

export function loadLedger(): Ledger {
  const text = read("ledger");
  if (text !== decoded.text) decoded = { text, ledger: decodeLedger(text) ?? EMPTY };
  return decoded.ledger;
}

export const canUndoImport = () => read("earlier") !== "";

/** The statistics from before each import that can be undone, and last those that are shown. */
export const loadLedgers = () => [...readList("earlier", decodeLedger), loadLedger()];

/** Tells whether they will all outlast this visit. */
function keepLedgers(ledgers: Ledger[]): boolean {
  const lines = ledgers.map(encodeLedger);
  const areEarlierKept = keep("earlier", lines.slice(0, -1).join("\n"));
  return keep("ledger", lines.at(-1) as string) && areEarlierKept;
}

/** Changes the earlier statistics too, so that undoing an import loses no game played since. */
export function updateLedgers(change: (ledger: Ledger) => Ledger): void {
  keepLedgers(loadLedgers().map(change));
}

/** Stores all of them or, where storage is blocked or full, none. Tells which. */
export function saveLedgers(ledgers: Ledger[]): boolean {
  const [earlier, shown] = [read("earlier"), read("ledger")];
  if (keepLedgers(ledgers)) return true;
  // Emptied first, so that there is room for what was there.
  keep("earlier", "");
  keep("ledger", shown);
  keep("earlier", earlier);
  return false;
}

/**
 * Moves the statistics of version 1 out of their entries. A tab that still runs that version
 * counts its further games there from zero, so that they can be moved in turn, each once.
 */
export function moveVersion1(): void {
  const stats = decodeLedger(read("stats"));
  if (!stats) return;
  const ledgers = loadLedgers().map((ledger) => merge(ledger, stats));
  if (!keepLedgers([...readList("replaced", decodeLedger), ...ledgers])) return;
  keep("stats", "");
  keep("replaced", "");
}
