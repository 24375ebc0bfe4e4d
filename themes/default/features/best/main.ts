// "Best with this many" needs a headcount, and asks for one.
import { find, maybe } from "../../scripts/shared/dom";

const box = find<HTMLInputElement>("#more [name=best]");
const players = maybe<HTMLInputElement>("#players");

box.addEventListener("change", () => {
  if (box.checked && !players?.value) players?.focus();
});
