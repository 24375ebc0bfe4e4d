// The panel shows the most used tags and those that are ticked, until its button unfolds the rest.
import { find, maybe, onPress } from "../../scripts/shared/dom";

const button = maybe("#all-tags");

button?.before(...find("#later-tags").children);
onPress(button, () => {
  button?.remove();
  for (const label of find("#tags").children) label.className = "";
  find("#tags input").focus({ preventScroll: true });
});
