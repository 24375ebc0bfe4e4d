// The way back to the draw from far down the list.
import { find, onPress } from "../../scripts/shared/dom";

onPress(find("#to-draw button"), () => {
  scrollTo(0, 0);
  find("#draw").focus();
});
