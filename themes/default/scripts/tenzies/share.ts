// Sends a result to the share sheet, or else to the clipboard.
import { DAILY_HASH, pageAddress } from "./address";
import { clockText } from "./clock";
import { dateOf } from "./dates";
import { winOf } from "./hint";
import { say } from "./page";
import { boardOf, type Game, statusOf } from "./rules";
import { dailyStreak } from "./stats";
import { loadLedger } from "./store";

function resultText(game: Game): string {
  const outcome = statusOf(game) === "won" ? say(...winOf(game)) : "❌";
  const line = `🎲 ${outcome} ⏱ ${clockText(game.ms)}\n`;
  if (boardOf(game) !== "daily") return line + pageAddress();
  const date = dateOf(game.day).toISOString().slice(0, 10);
  const streak = dailyStreak(loadLedger().days, game.day);
  return `${line}${say("daily")} ${date}${streak > 1 ? ` 🔥 ${streak}` : ""}\n${pageAddress()}${DAILY_HASH}`;
}

/** `tell` gets the key of a message about the clipboard. */
export async function share(game: Game, tell: (key: string) => void): Promise<void> {
  const text = resultText(game);
  try {
    await navigator.share({ text });
  } catch (error) {
    // Closing the share sheet is an answer. Any other failure, or no sheet, means the clipboard.
    if ((error as Error).name === "AbortError") return;
    try {
      await navigator.clipboard.writeText(text);
      tell("copied");
    } catch {
      tell("uncopied");
    }
  }
}
