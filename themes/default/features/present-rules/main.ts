// The winner's rules in the projector view.
import { contentOf, findAll, maybe, showIf } from "../../scripts/shared/dom";
import { part } from "../picker/part";

/** Rules are set at the first of these sizes at which they fit, or else large, in pages. */
const SCALES = ["1", "0.9", "0.8", "0.7", "1"];
/** Scroll positions are fractions of a pixel. */
const SLACK_PX = 2;

part((picker) => {
  const rules = maybe("#present-rules");
  if (!rules) return; // the page has no projector view
  const hasMore = () => rules.scrollHeight - rules.clientHeight - rules.scrollTop > SLACK_PX;
  const showSign = () => showIf(maybe("#present-more"), hasMore());

  const fit = () => {
    if (!maybe("[data-present]")) return; // measuring takes a layout, which the list can do without
    for (const scale of SCALES) {
      rules.style.setProperty("--scale", scale);
      if (rules.scrollHeight <= rules.clientHeight) break;
    }
    showSign();
  };

  picker.on("winner", (game) => {
    const source = findAll("[data-rules]").find((one) => one.dataset.rules === game?.id);
    rules.replaceChildren(...contentOf(source ?? null));
    rules.scrollTop = 0;
    fit();
  });
  rules.addEventListener("scroll", showSign);
  new ResizeObserver(fit).observe(rules);
  picker.on("refresh", fit); // the language may have changed
});
