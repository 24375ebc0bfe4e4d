// Copying a link to a draw.
import { maybe, onPress } from "../../scripts/shared/dom";
import type { Picker } from "../picker/part";
import { copyLink } from "./copy";

export function wireShare(picker: Picker): void {
  const button = maybe("#share");
  if (!button) return;
  onPress(button, () => copyLink(button, [["game", picker.target?.id ?? ""], ...picker.filters]));
  picker.on("winner", () => button.classList.remove("copied"));
}
