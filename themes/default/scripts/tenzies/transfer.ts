// Export and import of the statistics.
import { create, find } from "../shared/dom";
import { parsed } from "../shared/storage";
import { today } from "./dates";
import { afterImport, type Ledger, merge, replace } from "./ledger";
import { hide, say, write } from "./page";
import { onPress } from "./presses";
import { decodeLedger, encodeLedger, isLaterLedger } from "./saves";
import { figuresOf, fill } from "./scoreboard";
import { mayOverlap, totalsOf } from "./stats";
import { canUndoImport, loadLedger, loadLedgers, saveLedgers } from "./store";

/** Twice what a browser stores. A video that was chosen by mistake is not read. */
const LARGEST_FILE_BYTES = 1e7;

function exportStats(): void {
  const link = create("a");
  link.href = `data:application/json,${encodeURIComponent(encodeLedger(loadLedger()))}`;
  link.download = "tenzies.json";
  link.click();
}

async function textOf(file?: File): Promise<string> {
  return file && file.size <= LARGEST_FILE_BYTES ? file.text().catch(() => "") : "";
}

/** Shows the sheet without a comparison, with the message of `key` if there is one. */
export function showTransfer(key?: string): void {
  hide("#compare", true);
  hide("#restore", !canUndoImport());
  write("#note", key ? say(key) : "");
}

/** `refresh` shows the page with the statistics as they then are. */
export function wireTransfer(refresh: () => void): void {
  let offered: Ledger;

  function finish(key?: string): void {
    showTransfer(key);
    refresh();
    // The button that was pressed has gone, and would take the keyboard's place with it.
    find("#import").focus();
  }

  function take(next: Ledger, key: string): void {
    const isKept = saveLedgers(afterImport(loadLedgers(), next));
    finish(isKept ? key : "unkept");
  }

  function takeBoth(): void {
    const device = loadLedger();
    take(merge(device, offered), mayOverlap(device, offered) ? "added" : "imported");
  }

  function compare(): void {
    const device = loadLedger();
    fill("#compare th+td", figuresOf(device));
    fill("#compare td+td", figuresOf(offered));
    write("#merging", say(mayOverlap(device, offered) ? "added" : "both"));
    hide("#compare", false);
    find("#merge").focus();
  }

  const chooser = find<HTMLInputElement>("#file");
  chooser.addEventListener("change", async () => {
    const text = await textOf(chooser.files?.[0]);
    const ledger = decodeLedger(text);
    // Otherwise choosing the same file again would go unnoticed.
    chooser.value = "";
    if (!ledger) {
      finish(isLaterLedger(parsed(text)) ? "newer" : "refused");
      return;
    }
    offered = ledger;
    if (totalsOf(loadLedger()).played) compare();
    else takeBoth();
  });
  onPress("#export", exportStats);
  onPress("#import", () => chooser.click());
  onPress("#merge", takeBoth);
  onPress("#replace", () => take(replace(loadLedger(), offered, today()), "imported"));
  onPress("#cancel", () => finish());
  onPress("#restore", () => {
    const earlier = loadLedgers().slice(0, -1);
    // Another tab may have undone it already.
    saveLedgers(earlier.length ? earlier : [loadLedger()]);
    finish();
  });
}
