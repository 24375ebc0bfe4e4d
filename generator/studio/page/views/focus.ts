// Many controls go from view when they are pressed. The focus then goes to the open tab.
import type { View } from "../app";
import { find } from "../dom";

export function focusView(): View {
  let last: Element | undefined;
  addEventListener("focusin", ({ target }) => {
    last = target as Element;
  });
  return {
    update() {
      if (!last || ![last, document.body].includes(document.activeElement as Element)) return;
      const isGone = !last.getClientRects().length || last.ariaSelected === "false";
      if (isGone) find("[role=tab][aria-selected=true]").focus({ preventScroll: true });
    },
  };
}
