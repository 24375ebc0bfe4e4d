// Games and statistics in storage, which is read each time, as another tab may write at any time.
import { load, save } from "../shared/storage";
import { today } from "./dates";
import { EMPTY, type Ledger } from "./ledger";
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
  const text = read("stats");
  if (text !== decoded.text) decoded = { text, ledger: decodeLedger(text) ?? EMPTY };
  return decoded.ledger;
}

export const canUndoImport = () => read("replaced") !== "";

/** The statistics from before each import that can be undone, and last those that are shown. */
export const loadLedgers = () => [...readList("replaced", decodeLedger), loadLedger()];

function keepLedgers(ledgers: Ledger[]): boolean[] {
  const lines = ledgers.map(encodeLedger);
  return [keep("replaced", lines.slice(0, -1).join("\n")), keep("stats", lines.at(-1) as string)];
}

/** Changes the earlier statistics too, so that undoing an import loses no game played since. */
export function updateLedgers(change: (ledger: Ledger) => Ledger): void {
  keepLedgers(loadLedgers().map(change));
}

/** Stores all of them or, where storage is blocked or full, none. Tells which. */
export function saveLedgers(ledgers: Ledger[]): boolean {
  const [replaced, stats] = [read("replaced"), read("stats")];
  if (keepLedgers(ledgers).every(Boolean)) return true;
  // Emptied first, so that there is room for what was there.
  keep("replaced", "");
  keep("stats", stats);
  keep("replaced", replaced);
  return false;
}
