// Copying a link to a draw.
import { maybe, onPress } from "../../scripts/shared/dom";
import type { Picker } from "../picker/part";
import { copy, linkTo } from "./copy";

export function wireShare(picker: Picker): void {
  const button = maybe("#share");
  if (!button) return;
  onPress(button, () =>
    copy(button, linkTo([["game", picker.target?.id ?? ""], ...picker.filters])),
  );
  picker.on("winner", () => button.classList.remove("copied"));
}
