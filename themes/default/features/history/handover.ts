// One link for the next host: the history, the filters and, if the host says so, the people.
import { find, maybe, onPress, showIf } from "../../scripts/shared/dom";
import { load, parsed } from "../../scripts/shared/storage";
import { peopleIn } from "../../scripts/table/here";
import { peopleToLink } from "../../scripts/table/link";
import { copy, linkTo } from "../links/copy";
import type { Picker } from "../picker/part";
import { encode } from "./link";
import type { Play } from "./plays";

/** Where the table page asks about a link's people, if it has any and the site has that page. */
export function peoplesPage(link: URLSearchParams): string | undefined {
  const page = maybe("#with-people")?.dataset.page;
  return page && link.has("people") ? `${page}#people=${link.get("people")}` : undefined;
}

/** Returns what sets it back for a new hand-over, to which names are never added unasked. */
export function wireHandover(picker: Picker, plays: () => Play[]): () => void {
  const button = find("#hand-over");
  const withPeople = maybe<HTMLInputElement>("#with-people");
  const people = () => peopleToLink(peopleIn(parsed(load("table"))));
  const dropCopy = () => button.classList.remove("copied");

  onPress(button, () => {
    const keys = [["history", encode(plays())], ...picker.filters];
    if (withPeople?.checked) keys.push(["people", people()]);
    copy(button, linkTo(keys));
  });
  onPress(withPeople, dropCopy);
  return () => {
    dropCopy();
    if (!withPeople) return;
    withPeople.checked = false;
    showIf(withPeople.parentElement, people());
  };
}
