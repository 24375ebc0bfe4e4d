// Following a link, on arrival or within the page.
import { maybe } from "../../scripts/shared/dom";
import { inputs, isChoice, kindButtons, namesAFilter } from "../filters/controls";
import type { Game, Picker } from "../picker/part";
import { named, readLink } from "./link";

/** A kind, a tag or any other choice as its control spells it, if there is one. */
function spelled(key: string, value: string): string | undefined {
  const ticks = inputs().filter((input) => input.name === key && isChoice(input));
  const controls = (key === "kind" ? kindButtons() : ticks) as HTMLInputElement[];
  const options = controls.map((control) => ({ id: control.dataset.filter ?? control.value }));
  return named(options, value)?.id;
}

/** The link in the address. It leaves the address bar, so that a restored tab starts clean. */
function takeLink(): URLSearchParams {
  const link = readLink(location.search, location.hash);
  if (`${link}`) history.replaceState(null, "", location.href.split(/[?#]/)[0]);
  return link;
}

/** `typed` is what the visitor set before the script had arrived, which comes first. */
export function followLink(picker: Picker, typed: string[][] = []): void {
  const link = takeLink();
  const winner = picker.named(link.get("game"));
  const keys = [...link].map(([key, value]) => {
    const choice = spelled(key, value);
    // A printed link outlives the owner's words, and would then draw from all games unasked.
    if (value && !choice && /^(kind|tag)$/.test(key)) picker.notify(maybe("#kind-gone"));
    return [key, choice ?? value];
  });
  // A link to a game that is gone is stale as a whole. Filters that its game does not fit give way.
  if (winner || (!link.has("game") && (link.has("spin") || namesAFilter(link)))) {
    picker.filterBy([...typed, ...keys]);
  }
  if (link.has("game") && !picker.listed.includes(winner as Game)) picker.filterBy(typed);
  if (winner) picker.spinTo(winner);
  else if (link.has("game")) {
    picker.putBack();
    picker.notify(maybe("#gone"));
  } else if (link.has("spin")) picker.draw();
  picker.emit("link", link);
  // On a page without the details, the reel shows what there is to know.
  if (!link.has("about")) return;
  const subject = picker.named(link.get("about"));
  if (!subject) picker.notify(maybe("#gone"));
  else if (!maybe("#details")) picker.putBack(subject);
}
